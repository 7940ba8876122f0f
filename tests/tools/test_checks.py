"""The runner behind `python build.py test`."""

import sys

import pytest

from ilha_tools import checks, system_packages


def test_a_failed_step_is_reported_with_its_output_and_the_rest_still_run(capfd):
    fails, passes = [sys.executable, "-c", "raise SystemExit('broken')"], [sys.executable, "-c", ""]
    results = checks.run_side_by_side({"first": fails, "second": passes}, {"beside": passes})
    assert [result[:2] for result in results] == [("first", False), ("second", True), ("beside", True)]
    assert "broken" in capfd.readouterr().out


@pytest.mark.parametrize(
    ("programs", "installs", "warns"),
    [({"cc", "apt-get"}, False, False), ({"apt-get"}, True, False), ((), False, True)],
)
def test_a_missing_c_compiler_is_installed_or_named(programs, installs, warns, monkeypatch, capsys):
    commands = []
    monkeypatch.setattr(system_packages.shutil, "which", lambda name: name in programs)
    monkeypatch.setattr(system_packages, "as_root", lambda command: not commands.append(command))
    system_packages.ensure_c_compiler()
    assert any("gcc" in command for command in commands) == installs
    assert ("named cc" in capsys.readouterr().err) == warns
