import json

import pytest

from ilha.registry import GAMES
from ilha_tools.advice.__main__ import gather, main
from ilha_web.features.advice.screen import statistics
from ilha_web.ui import routes
from run_length import short_or_full
from web.fake_browser import Tab
from web.seating import RUMBLE

FEWER_IS_BETTER = {"water", "feeding", "passing"}


@pytest.mark.parametrize("name", GAMES)
def test_the_figures_bear_out_each_piece_of_advice(name):
    """On fresh games, so that it fails once the bots or the box no longer play as the advice says."""
    for habit, found in gather(name, short_or_full(40, 200))["habits"].items():
        strong, weak = found["means"]
        assert strong < weak if habit in FEWER_IS_BETTER else strong > weak, habit


@pytest.mark.parametrize("language", ["en", "zh-Hant"])
@pytest.mark.parametrize("name", GAMES)
def test_the_page_gives_the_sample_and_the_figures(name, language):
    tab, found = Tab(language=language), statistics(name)
    tab.signal(routes.Advice(name))
    tab = tab.reloaded()
    assert str(found["games"]) in tab.text("#evidence p")
    means = [mean for habit in found["habits"].values() for mean in habit["means"]]
    assert [float(cell.text()) for cell in tab.all(".bars td")] == pytest.approx(means, abs=0.051)


def test_the_advice_gives_reasons_and_folds_the_figures_away():
    tab = Tab("/advice/formosa-tea")
    assert "Rush small batches" in [heading.text() for heading in tab.all(".panel h2")]
    assert not tab.all(".panel .bars") and "open" not in tab.find("#evidence").attributes


def test_the_command_gathers_the_habits_that_the_page_shows(tmp_path):
    main([RUMBLE, str(tmp_path / "advice.json"), "--games", "2"])
    found = json.loads((tmp_path / "advice.json").read_text())
    assert found.keys() == statistics(RUMBLE).keys()
    assert [*found["habits"]] == [*statistics(RUMBLE)["habits"]] and found["score"]["gap"][1] > 0
