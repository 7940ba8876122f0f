"""The runner behind `python build.py test`."""

import sys

from ilha_tools import checks


def test_a_failed_step_is_reported_with_its_output_and_the_rest_still_run(capfd):
    fails, passes = [sys.executable, "-c", "raise SystemExit('broken')"], [sys.executable, "-c", ""]
    results = checks.run_side_by_side({"first": fails, "second": passes}, {"beside": passes})
    assert [result[:2] for result in results] == [("first", False), ("second", True), ("beside", True)]
    assert "broken" in capfd.readouterr().out
