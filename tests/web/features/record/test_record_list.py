"""The record's list of games: opening, correcting and removing one, and a result that finds storage full."""

import json

import pytest

from ilha.text import languages
from ilha_web.features.record.entry import (
    OpenResult,
    RemoveResult,
    SaveResult,
    SetResultName,
    SetResultPoints,
)
from ilha_web.features.record.screen import ShowMoreResults
from ilha_web.features.score_pad import commands as pad
from ilha_web.storage.record import ResultStore
from ilha_web.ui import routes
from web.fake_browser import FakeStorage, Tab
from web.seating import RUMBLE, TEA, game_after, go_home, notice, tab_at

RESULT_OF_0_2_0 = (
    '{"format": 1, "game": "formosa-tea", "scores": [310, 28], "names": ["Mei", ""], "bots": [],'
    ' "seats": [0, 1], "is_aided": false, "has_own_box": false, "time": 1700000000}'
)


def opened():
    tab = Tab("/record", FakeStorage({"result:a": RESULT_OF_0_2_0}))
    tab.press(OpenResult("a"))
    return tab


def listed(tab):
    return [int(score.text()) for score in tab.all("#recorded b")]


@pytest.mark.parametrize("language", languages())
def test_a_real_game_opens_with_its_points_and_a_slip_is_corrected(language):
    tab = Tab(f"/score-pad/{TEA}", language=language)
    tab.fill(pad.SetCell("in-play", 0, "310"))
    tab.fill(pad.SetCell("points-domestic", 0, "4"))
    tab.press(pad.RecordPad())
    tab.press(pad.ClearPad())
    tab.go_to("/record")
    tab.press(OpenResult)
    assert tab.text("dialog tfoot td") == "314 0"
    tab.fill(SetResultPoints("in-play", 0, " ３１"))
    tab.fill(SetResultName(0, "<b>阿美"))
    tab.submit(SaveResult())
    tab = tab.reloaded()
    assert listed(tab) == [35, 0] and "35<b>阿美" in tab.text(".best")


def test_a_result_of_0_2_0_is_corrected_and_keeps_all_else():
    tab = opened()
    tab.fill(SetResultPoints("total", 0, "-3"))
    tab.submit(SaveResult())
    expected = json.loads(RESULT_OF_0_2_0) | {
        "scores": [-3, 28],
        "sheets": [],
        "styles": [],
        "incidents": [],
        "cut_short": "",
    }
    assert json.loads(tab.read("result:a")) == expected and "2023-11-14" in tab.text("#recorded")


@pytest.mark.parametrize(
    ("text", "trouble", "words"), [("", "", "whole"), ("3l", "", "whole"), ("31", "full", "could not save")]
)
def test_a_correction_that_cannot_be_stored_says_why(text, trouble, words):
    tab = opened()
    tab.storage.trouble = trouble
    tab.fill(SetResultPoints("total", 0, text))
    tab.submit(SaveResult())
    assert words in tab.text("dialog") and tab.read("result:a") == RESULT_OF_0_2_0


def test_a_removal_can_be_undone():
    tab = opened()
    tab.press(RemoveResult())
    assert listed(tab) == []
    tab.click("#notice-deleted .primary")
    assert listed(tab) == [310, 28]


def test_a_played_game_opens_from_the_list_and_stays_out_once_removed():
    game = game_after(None, receiver=1)
    tab = tab_at(game)
    tab.go_to("/record")
    tab.press(OpenResult)
    tab.press(routes.Open)
    assert tab.game.moves == game.moves
    tab.go_to("/record")
    tab.press(OpenResult)
    tab.press(RemoveResult())
    tab.go_to(game.code())
    assert ResultStore(tab).results(RUMBLE) == []


def test_a_long_list_shows_the_latest_first_and_the_rest_when_asked():
    entry = json.loads(RESULT_OF_0_2_0)
    stored = {f"result:{n}": json.dumps(entry | {"time": n, "scores": [n, 0]}) for n in range(1, 13)}
    tab = Tab("/record", FakeStorage(stored))
    assert listed(tab)[::2] == [*range(12, 2, -1)]
    tab.press(ShowMoreResults())
    assert listed(tab)[::2] == [*range(12, 0, -1)]


def test_a_result_that_finds_storage_full_is_announced_and_added_when_there_is_room():
    finished = game_after(None)
    tab = tab_at(finished.after(-2))
    tab.storage.trouble = "full"
    tab.play(finished.moves[-1])
    go_home(tab)
    assert "not in your record" in notice(tab, "record")
    tab.storage.trouble = ""
    tab.signal(routes.Record())
    assert listed(tab) == [*finished.scores()] and not tab.app.services.background
