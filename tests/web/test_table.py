"""Moves, undo and redo, standing orders, and looking back."""

import pytest

from ilha.formosa_tea.state import STANDING_ORDERS
from ilha.registry import GAMES
from web.seating import TEA, decider, game_after, notice, play_first, saved_codes, tab_at


def is_disabled(tab, selector):
    return tab.attribute(selector, "aria-disabled") == "true"


@pytest.mark.parametrize("name", GAMES)
def test_every_decision_reaches_the_address_and_the_save(name):
    game = game_after(0, name)
    tab = tab_at(game)
    for move in game_after(12, name).moves:
        tab.play(move)
        game.play(move)
        assert [tab.fragment] == saved_codes(tab) == [game.code()]


def test_a_move_that_has_become_illegal_is_explained_and_changes_nothing():
    game = game_after(1)
    tab = tab_at(game)
    tab.signal("do", "move", "no such move")
    assert "no such move" in notice(tab, "brief")
    assert tab.fragment == game.code()


def test_undo_and_redo_survive_a_reload():
    tab = tab_at(game_after(2))
    assert is_disabled(tab, "#redo")
    tab.click("#undo")
    tab.click("#undo")
    assert is_disabled(tab, "#undo")
    assert [tab.fragment] == saved_codes(tab) == [game_after(0).code()]
    tab = tab.reloaded()
    tab.click("#redo")
    tab.click("#redo")
    assert [tab.fragment] == saved_codes(tab) == [game_after(2).code()]


def test_another_move_ends_the_redo():
    game = game_after(1)
    tab = tab_at(game)
    tab.click("#undo")
    tab.play(next(move for move in tab.game.legal_moves() if move != game.moves[0]))
    assert is_disabled(tab, "#redo")


def test_undo_past_a_draw_asks_first():
    whole = game_after(None, TEA)
    count = next(number for number, moment in enumerate(whole.history()) if number and moment.reveals)
    tab = tab_at(whole.after(count))
    tab.click("#undo")
    tab.press("close")
    assert len(tab.game.moves) == count
    tab.click("#undo")
    tab.press("undo", "yes")
    assert len(tab.game.moves) == count - 1
    assert not tab.all("dialog")


def test_standing_orders_play_at_once_and_undo_steps_over_them():
    whole = game_after(None, TEA)
    history = whole.history()
    count = next(
        number
        for number, moment in enumerate(history)
        if moment.view.standing_move({"end"}) and moment.seat == moment.view.player and not moment.reveals
    )
    tab = tab_at(whole.after(count))
    tab.press("menu")
    tab.fill("order", "on", f"{tab.game.player} end")
    tab.press("close")
    ordered = tab.fragment
    assert [str(move) for move in tab.game.moves[count:]] == ["end"]
    tab.click("#undo")
    assert len(tab.game.moves) == count - 1
    tab.click("#redo")
    assert tab.fragment == ordered


def test_an_order_can_be_withdrawn():
    tab = tab_at(game_after(0, TEA, orders=(frozenset(STANDING_ORDERS), frozenset())))
    tab.press("menu")
    for order in STANDING_ORDERS:
        tab.fill("order", "", f"0 {order}")
    assert tab.game.tags.orders == ()


@pytest.mark.parametrize("name", GAMES)
def test_looking_back_changes_nothing(name):
    game = game_after(20, name)
    tab = tab_at(game)
    tab.click("#log-5 button")
    assert "After decision 5 of 20" in tab.text("#dock")
    assert not tab.all("[data-move]")
    tab.signal("do", "move", str(game.legal_moves()[0]))
    tab.click("#forward")
    assert "After decision 6 of 20" in tab.text("#dock")
    for _ in range(8):
        tab.signal("do", "step", "-1")
    assert "After decision 0 of 20" in tab.text("#dock")
    tab.click("#present")
    assert [tab.fragment] == saved_codes(tab) == [game.code()]
    play_first(tab)
    assert len(tab.game.moves) == 21


def test_playing_on_from_an_earlier_position_keeps_both_games():
    game = game_after(None, receiver=1)
    tab = tab_at(game)
    tab.press("whole-log")
    tab.click("#log-5 button")
    tab.click("#branch")
    assert (tab.game.moves, decider(tab)) == (game.moves[:5], "here")
    assert saved_codes(tab) == sorted([game.code(), tab.fragment])
