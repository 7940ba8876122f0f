"""A tap's result is drawn while the finger is down, and shown before Python plays the move."""

from itertools import product

import pytest
from selectolax.lexbor import LexborHTMLParser

import ilha
from ilha.registry import GAMES
from ilha_web.platform.signals import MoveTouched, OpenerTouched, Uncover
from ilha_web.table.drawing_ahead import HandOver
from ilha_web.table.interludes import EndInterlude
from ilha_web.ui import routes
from ilha_web.ui.feature_commands import TryOut
from web.fake_browser import Tab
from web.seating import game_after, tab_at

# Those on a control, or on an animal's sign, tell of a move that is offered. They may follow a frame later.
FIGURES = "[data-score], [data-count]:not(.legal *, .jr-sign *)"


def pieces_and_scores(html):
    board = LexborHTMLParser(html).css_first("#board")
    pieces = {node.attributes["data-piece"] for node in board.css("[data-piece]")}
    return pieces, [node.text() for node in board.css(FIGURES)]


def open_choosers(tab, move):
    while not tab.all(f'[data-move="{move}"]'):
        within = "#sheet " if tab.all(f'#sheet [data-holds*="|{move}|"]') else ""
        assert tab.touch(f'{within}[data-holds*="|{move}|"]') == tab.html


@pytest.mark.parametrize("name", GAMES)
def test_the_first_frame_has_every_piece_and_score_and_the_page_ends_as_after_a_click(name):
    game = game_after(70, name)
    touched = tab_at(game.after(10))
    clicked = tab_at(touched.game)
    for move in game.moves[10:]:
        open_choosers(touched, move)
        early = touched.touch(f'[data-move="{move}"]')
        assert touched.prepared and pieces_and_scores(early) == pieces_and_scores(touched.html), move
        clicked.play(move)
        for tab, timer in product((touched, clicked), (HandOver(), EndInterlude())):
            if timer in tab.timers:
                tab.ring(timer)
        assert (touched.html, touched.fragment) == (clicked.html, clicked.fragment)
    assert touched.game.moves == game.moves


def handed_over():
    """The first player has just sent a cat for food, and the second must decide."""
    tab = Tab(ilha.new_game("jungle-rumble", seed=1).code())
    tab.play("take tiger")
    tab.play("send 1", by_finger=True)
    return tab


def test_the_mover_sees_their_own_village_until_the_board_turns_but_the_game_has_gone_on():
    tab = handed_over()
    assert tab.all("#area-land-0") and not tab.all("[data-move]") and "Player 1" in tab.text("#dock")
    assert tab.game.player == 1
    assert tab.attribute("#table", "data-legal") == "|".join(map(str, tab.game.legal_moves()))
    tab.ring(HandOver())
    assert tab.all("#area-land-1") and tab.all("[data-move]") and "Player 2" in tab.text("#dock")


def test_the_board_also_waits_after_moves_that_standing_orders_made():
    orders = frozenset(ilha.new_game("formosa-tea").setup.rules.suggested_orders)
    tab, novice = tab_at(game_after(0, "formosa-tea", orders=(orders, orders))), ilha.bot("novice")
    while True:
        before = tab.game
        tab.play(novice.choose(before), by_finger=True)
        if HandOver() in tab.timers:
            assert tab.all(f"#area-plate-{before.player}") and not tab.all("[data-move]")
            if len(tab.game.moves) > len(before.moves) + 1:
                break
            tab.ring(HandOver())


def test_an_undo_before_the_board_turns_is_shown_at_once():
    tab = handed_over()
    tab.click("#undo")
    assert tab.all('[data-move="send 1"]')


def test_the_board_has_turned_after_a_visit_to_the_analysis_board_which_took_the_timers_signal():
    tab = handed_over()
    tab.click("#menu")
    tab.press(TryOut)
    tab.ring(HandOver())
    tab.signal(Uncover())
    assert not tab.app.screen.table.overlay and tab.all("#area-land-1") and tab.all("[data-move]")


def test_a_recorded_draw_is_never_shown_ahead_since_the_real_one_would_differ():
    game = game_after(200, "formosa-tea")
    number = next(number for number, moment in enumerate(game.history()[1:]) if moment.reveals)
    before = game.after(number)
    before.record_draws()
    tab = tab_at(before)
    tab.play(game.moves[number], by_finger=True)
    assert tab.prepared is None and len(tab.game.moves) == number + 1


def test_a_chapter_never_shows_ahead_the_parts_that_it_hides():
    tab = Tab(routes.Learn("formosa-tea").address())
    while not tab.all("#board .legal"):
        tab.click("[data-next]")
    tab.play(tab.attribute("#table", "data-legal").split("|")[0], by_finger=True)
    assert tab.prepared is None


def test_a_finger_that_slides_away_changes_nothing():
    game = game_after(0, "formosa-tea")
    tab = Tab(game.code())
    before = tab.html, tab.fragment, len(tab.patched), dict(tab.storage)
    first, *_, last = game.legal_moves()
    subject = tab.attribute("[data-holds]", "data-opens")
    for signal in (MoveTouched(str(first)), MoveTouched("no such move"), OpenerTouched(subject)):
        tab.receive(signal.wire())
    assert (tab.html, tab.fragment, len(tab.patched), dict(tab.storage)) == before
    tab.play(last)
    assert tab.game.moves == (last,)
