"""In a game by link, nobody can foresee a draw or make one twice."""

from dataclasses import replace

import pytest

import ilha
from ilha_web.features.sharing.dialog import Send
from ilha_web.platform.signals import StorageChanged
from ilha_web.ui import routes
from ilha_web.ui.commands import Copy, Play
from web.fake_browser import Tab
from web.seating import TEA, game_after, notice, saved_codes, tab_at


def before_a_draw(*, is_by_link=True):
    """A seeded game, as release 0.2.0 sent it, and the move that draws the most in it."""
    whole = game_after(None, TEA)
    number = whole.steps.index(max(whole.steps, key=lambda step: len(step.partition("@")[2])))
    game = whole.after(number)
    game.tags = replace(game.tags, receiver=game.player if is_by_link else None)
    return game, whole.moves[number]


def test_a_seeded_link_goes_on_with_draws_that_its_seed_does_not_give():
    game, move = before_a_draw()
    tabs = [tab_at(game) for _ in range(8)]
    for tab in tabs:
        assert tab.game.records_draws
        tab.signal(Play(str(move)))
    assert len({tab.game.steps[-1] for tab in tabs}) > 1


def test_a_draw_is_stored_before_it_is_shown_and_neither_undo_nor_the_old_link_repeats_it():
    game, move = before_a_draw()
    tab = tab_at(game)
    tab.receive(Play(str(move)).wire())  # The frame is never reported as shown.
    drawn = tab.fragment
    assert saved_codes(tab) == [drawn] and tab.attribute("#undo", "aria-disabled") == "true"
    again = Tab(game.code(), tab.storage)
    assert again.fragment == drawn and "has been drawn" in again.text("#notices")


def test_a_second_tab_follows_the_one_that_drew():
    game, move = before_a_draw()
    tab = tab_at(game)
    other = Tab(game.code(), tab.storage)
    tab.signal(Play(str(move))), other.signal(StorageChanged()), other.ring(routes.Open(tab.fragment))
    assert other.fragment == tab.fragment


def test_a_link_that_differs_only_in_a_draw_says_so():
    game, move = before_a_draw()
    game.record_draws()
    codes = set()
    while len(codes) < 2:
        twin = game.copy()
        twin.play(move)
        codes.add(twin.code())
    tab = tab_at(ilha.load(codes.pop()))
    tab.go_to(codes.pop())
    assert "the draw came out differently" in notice(tab, "link")


@pytest.mark.parametrize("command", [Send, Copy])
def test_a_game_at_one_screen_keeps_its_seed_until_it_is_sent_to_be_played_on(command):
    tab = tab_at(before_a_draw(is_by_link=False)[0])
    tab.click("#share")
    assert ilha.load(tab.text("#share-text")).records_draws and not tab.game.records_draws
    tab.press(command)
    assert tab.game.records_draws
