"""An unexpected error never leaves a dead board; and what the page says of its release."""

import pytest

from ilha_web.features.analysis import OpenReview, jobs
from ilha_web.platform import signals
from ilha_web.table import commands as do
from ilha_web.table import layout
from ilha_web.table.menu import Menu
from ilha_web.table.session import bot_job
from ilha_web.ui.app_commands import Update
from ilha_web.ui.commands import Close, Copy
from ilha_web.ui.feature_commands import AskHint, OpenAbout
from web.fake_browser import SITE, Tab
from web.seating import (
    decider,
    game_after,
    go_home,
    notice,
    play_first,
    saved_codes,
    say,
    tab_at,
)


def broken(*_, **__):
    raise KeyError("<b>lost</b>")


def troubled(game):
    tab = tab_at(game)
    tab.expects_trouble = True
    return tab


def report_from(tab):
    tab.press(Copy)
    assert tab.copied[-1] == tab.text("#dialog-trouble textarea")
    tab.press(Close())
    assert not tab.all("dialog")
    return tab.copied[-1]


def test_the_report_holds_the_release_the_link_and_the_error(monkeypatch):
    tab = troubled(game_after(3))
    monkeypatch.setattr(Menu, "body", broken)
    tab.press(do.OpenMenu())
    release, link, *_, error = report_from(tab).splitlines()
    assert release == "Ilha 1.2.3 (0123456789)"
    assert link == f"{SITE}?openExternalBrowser=1#{tab.fragment}"
    assert error == "KeyError: '<b>lost</b>'"
    play_first(tab)
    assert len(tab.game.moves) == 4


def test_a_board_that_cannot_be_drawn_gives_way_to_the_home_screen(monkeypatch):
    game = game_after(3)
    tab = troubled(game)
    monkeypatch.setattr(layout, "_bar", broken)
    play_first(tab)
    game.play(game.legal_moves()[0])
    assert game.code() in report_from(tab)
    assert tab.all("#home") and saved_codes(tab) == [game.code()]


def test_an_error_in_the_bots_pauses_them(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(bot_job, "thinking", broken)
        tab = troubled(game_after(0, bots=("novice", "")))
        tab.hear()
    assert "KeyError" in report_from(tab)
    assert tab.job is None
    tab.click("#pause")
    tab.hear()
    assert decider(tab) == "here"


def test_a_failure_of_ones_own_bot_shows_only_its_cause_and_is_not_called_ours():
    tab = troubled(game_after(0, bots=("novice", "")))
    tab.job = iter([("own-bot-error", "mybot:choose raised an error")])
    tab.hear()
    assert tab.text("#dialog-trouble p") == say("trouble.own-bot")
    assert report_from(tab) == "mybot:choose raised an error"
    tab.click("#pause")
    tab.hear()
    assert decider(tab) == "here"


@pytest.mark.parametrize("job", ["hint", "review"])
def test_play_goes_on_after_an_error_in_a_hint_or_a_review(monkeypatch, job):
    tab = troubled(game_after(0, bots=("", "novice")))
    monkeypatch.setitem(jobs.JOBS, job, broken)
    if job == "review":
        while decider(tab) == "here":
            play_first(tab)
        tab.press(do.OpenMenu())
    tab.press(AskHint() if job == "hint" else OpenReview())
    tab.hear()
    assert "KeyError" in report_from(tab)
    tab.hear()
    assert decider(tab) == "here"


def test_about_shows_the_version_and_the_commit():
    tab = Tab()
    tab.press(OpenAbout())
    assert tab.text("#version") == "Version 1.2.3 (0123456789)"


@pytest.mark.parametrize("state", ["saving", "ready", "failed", "unavailable"])
def test_the_home_screen_says_whether_it_works_offline(state):
    tab = Tab()
    tab.signal(signals.OfflineChanged(state))
    assert tab.text(".offline") == say(f"offline.{state}")


@pytest.mark.parametrize("state", ["update", "stale", "altered"])
def test_a_new_release_is_offered_and_does_not_interrupt(state):
    tab = tab_at(game_after(3))
    tab.signal(signals.OfflineChanged(state))
    play_first(tab)
    go_home(tab)
    assert (notice(tab, "update"), tab.updated) == (say(f"offline.{state}"), False)
    tab.press(Update())
    assert tab.updated
