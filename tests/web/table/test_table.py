"""Moves, undo and redo, standing orders, and looking back."""

import pytest

from ilha.formosa_tea.rules.orders import SUGGESTED_ORDERS
from ilha.registry import GAMES
from ilha_web.platform import signals
from ilha_web.table import commands as do
from ilha_web.ui import routes
from ilha_web.ui.commands import Close, Play
from web.seating import (
    TEA,
    decider,
    game_after,
    look_back_to,
    notice,
    play_first,
    saved_codes,
    say,
    tab_at,
)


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
    tab.signal(Play("no such move"))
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
    tab.press(Close())
    assert len(tab.game.moves) == count
    tab.click("#undo")
    tab.press(do.UndoAnyway())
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
    tab.press(do.OpenMenu())
    tab.fill(do.GiveOrder(tab.game.player, "end", True))
    tab.press(Close())
    ordered = tab.fragment
    assert [str(move) for move in tab.game.moves[count:]] == ["end"]
    tab.click("#undo")
    assert len(tab.game.moves) == count - 1
    tab.click("#redo")
    assert tab.fragment == ordered


def test_an_order_can_be_withdrawn():
    tab = tab_at(game_after(0, TEA, orders=(frozenset(SUGGESTED_ORDERS), frozenset())))
    tab.press(do.OpenMenu())
    for order in SUGGESTED_ORDERS:
        tab.fill(do.GiveOrder(0, order, False))
    assert tab.game.tags.orders == ()


@pytest.mark.parametrize("name", GAMES)
def test_looking_back_changes_nothing(name):
    game = game_after(20, name)
    tab = tab_at(game)
    look_back_to(tab, 5)
    assert "Move 5 of 20" in tab.text("#dock")
    assert not tab.all("[data-move]")
    tab.signal(Play(str(game.legal_moves()[0])))
    tab.click("#forward")
    assert "Move 6 of 20" in tab.text("#dock")
    for _ in range(8):
        tab.signal(do.Step(-1))
    assert "Move 0 of 20" in tab.text("#dock")
    tab.click("#present")
    assert [tab.fragment] == saved_codes(tab) == [game.code()]
    play_first(tab)
    assert len(tab.game.moves) == 21


def test_playing_on_from_an_earlier_position_keeps_both_games():
    game = game_after(None, receiver=1)
    tab = tab_at(game)
    look_back_to(tab, 5)
    tab.click("#branch")
    assert (tab.game.moves, decider(tab)) == (game.moves[:5], "here")
    assert saved_codes(tab) == sorted([game.code(), tab.fragment])


def test_a_move_for_a_position_that_has_gone_is_dropped():
    tab = tab_at(game_after(0))
    stale = tab.attribute("#table", "data-position")
    play_first(tab)
    tab.signal(Play(str(tab.game.legal_moves()[0]), stale))
    assert len(tab.game.moves) == 1


@pytest.mark.parametrize("name", GAMES)
def test_undo_in_a_finished_game_keeps_it_and_plays_on_in_a_branch(name):
    finished = game_after(None, name)
    tab = tab_at(finished)
    tab.click("#undo")
    assert notice(tab, "brief") == say("table.kept-finished")
    assert tab.game.moves == finished.moves[:-1]
    tab.play(next(move for move in tab.game.legal_moves() if move != finished.moves[-1]))
    assert saved_codes(tab) == sorted([finished.code(), tab.fragment])


def test_the_save_is_written_after_the_frame():
    tab = tab_at(game_after(0))
    before = tab.fragment
    tab.receive(Play(str(tab.game.legal_moves()[0])).wire())
    assert saved_codes(tab) == [before] != [tab.fragment]
    tab.receive(routes.Home().wire())  # before any frame
    assert saved_codes(tab) != [before]


def test_a_lone_player_is_you_but_not_in_what_is_sent_to_others():
    tab = tab_at(game_after(0, names=("Ana", ""), bots=("", "novice")))
    assert "Ana" not in tab.text("#table") and "You" in tab.text("#board")
    tab.click("#share")
    assert "Ana to play" in tab.text("#share-text")


def test_the_end_is_announced_with_its_winner():
    finished = game_after(None, names=("Ana", "Bo"))
    tab = tab_at(finished.after(len(finished.moves) - 1))
    tab.play(finished.moves[-1])
    (winner,) = finished.view().winners()
    assert tab.announced[-1].endswith(
        f"{finished.tags.names[winner]} wins with {max(finished.scores())} points!"
    )
    assert tab.all("#ending #verdict") and tab.all("#ending [data-next]")


def test_the_handover_is_marked_only_where_people_share_the_screen():
    assert tab_at(game_after(0)).all("#handover-0")
    assert not tab_at(game_after(0, bots=("", "novice"))).all(".handover")


@pytest.mark.parametrize("opener", ["#hint", "#open-log", "#explain", "#menu"])
def test_escape_closes_whatever_is_open(opener):
    tab = tab_at(game_after(6))
    plain = tab.html
    tab.click(opener)
    assert tab.html != plain
    tab.signal(signals.Uncover())
    assert tab.html == plain
