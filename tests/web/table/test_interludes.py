"""The big moments: a round's end, the last round's bell and the result. Also speech bubbles."""

from dataclasses import replace

import pytest

import ilha
from ilha.core.tags import Showing
from ilha.registry import GAMES
from ilha.text import Translator
from ilha_web.features.viewer.viewer import Autoplay, AutoplayDue
from ilha_web.table import commands as do
from ilha_web.table.interludes import EndInterlude
from ilha_web.table.table import TablePlugin
from ilha_web.ui.app_commands import Choose
from ilha_web.ui.feature_commands import TryOut
from ilha_web.ui.markup import h
from web.fake_browser import Tab
from web.seating import RUMBLE, TEA, decider, game_after, play_first, tab_at


def before(kind, name=TEA, **tags):
    """A game one decision before the first event of that kind, and the move that brings it."""
    game = game_after(None, name, 3, **tags)
    number = next(n for n, one in enumerate(game.history()) if n and any(e.kind == kind for e in one.events))
    return game.after(number - 1), game.moves[number - 1]


def tab_reaching(kind, name=TEA):
    game, move = before(kind, name)
    tab = tab_at(game)
    tab.play(move)
    return tab


def test_the_events_card_turns_with_its_name_and_history():
    tab = tab_reaching("history-happened")
    t, card = Translator("en", TEA), tab.game.view().timeline[0]
    for words in (str(card.year), t.term("history", card.name), t.say(f"text.story.{card.name}")):
        assert words in tab.text("#interlude .ft-event-card")
    assert tab.text("#interlude h2") == "Night falls on round 1"


@pytest.mark.parametrize("name", GAMES)
def test_a_round_ends_with_the_standings_while_every_move_stays_open(name):
    tab = tab_reaching("round-started", name)
    shown = [int(points.text()) for points in tab.all("#interlude .standings b")]
    assert shown == sorted(tab.game.view().scores(), reverse=True)
    assert tab.attribute("#table", "data-legal").split("|") == list(map(str, tab.game.legal_moves()))
    assert 2000 < tab.timers[EndInterlude()] <= 8000
    assert not tab.reloaded().all("#interlude")


@pytest.mark.parametrize(
    "end",
    [
        lambda tab: tab.click("#interlude [data-next]"),
        lambda tab: tab.click("#interlude"),
        lambda tab: tab.ring(EndInterlude()),
        lambda tab: tab.click("#undo"),
        play_first,
    ],
)
def test_a_tap_the_clock_an_undo_or_a_move_ends_it(end):
    tab = tab_reaching("round-started", RUMBLE)
    assert len(tab.all("#interlude .jr-feeding li")) == 3
    end(tab)
    assert not tab.all("#interlude")


def test_the_last_round_rings_its_bell():
    assert "this is the last round" in tab_reaching("end-triggered", RUMBLE).text("#interlude .jr-last-bell")


def test_the_bots_wait_for_it():
    game = ilha.new_game(TEA, 2, seed=1)
    game.play("pass")
    game.tags = replace(game.tags, bots=("novice", ""))
    tab = tab_at(game, pace="normal")
    while decider(tab) == "here":
        tab.play("pass" if "pass" in map(str, tab.game.legal_moves()) else tab.game.legal_moves()[0])
    assert tab.all("#interlude") and not tab.job
    tab.ring(EndInterlude())
    assert tab.job


def test_a_watchers_autoplay_waits_for_it_and_a_leap_shows_none():
    reached = len(before("round-started", RUMBLE)[0].moves) + 1
    game = game_after(None, RUMBLE, 3)
    game.tags = replace(game.tags, showing=Showing(opens_at=reached - 1))
    tab = tab_at(game, pace="normal")
    tab.press(Autoplay)
    tab.ring(AutoplayDue())
    assert tab.all("#interlude") and tab.app.screen.table.shown == reached
    tab.ring(EndInterlude())
    tab.ring(AutoplayDue())
    assert tab.app.screen.table.shown == reached + 1
    tab.signal(do.Show(len(game.moves) - 1))
    assert not tab.all("#interlude")


@pytest.mark.parametrize("command", [TryOut(), Choose("reader", "on")])
def test_a_scratch_board_and_the_board_as_text_have_none(command):
    game, move = before("round-started", RUMBLE)
    tab = tab_at(game)
    tab.signal(command)
    tab.play(move)
    assert tab.app.screen.scene().state.round == 2 and not tab.all("#interlude")


def test_a_table_of_bots_with_no_pauses_has_none():
    game, _ = before("round-started", RUMBLE, bots=("beginner",) * 3)
    tab = tab_at(game)
    tab.hear(12)
    tab.click("#skip")
    assert tab.game.view().round > 1 and EndInterlude() not in tab.timers


@pytest.mark.parametrize("name", GAMES)
def test_the_result_shows_the_winners_home_and_the_columns_from_first_to_last(name):
    game = game_after(None, name, 4)
    tab, scores, winner = tab_at(game), game.view().scores(), game.view().winners()[0]
    seats = [int(cell.attributes["data-seat"]) for cell in tab.all("#ending tbody tr:first-child td")]
    assert seats[0] == winner and [scores[seat] for seat in seats] == sorted(scores, reverse=True)
    assert [int(total.text()) for total in tab.all("#ending tfoot b")] == sorted(scores, reverse=True)
    assert tab.attribute("#ending .winners-home", "aria-label") == f"What Player {winner + 1} built"


def test_a_feature_can_add_to_the_result():
    class Best(TablePlugin):
        def buttons(self, place):
            return place == "ending" and h("b", "New best")

    tab = tab_at(game_after(None))
    tab.app.screen.plugin(Best)
    tab.signal(do.ShowPresent())
    assert tab.text("#ending > footer") == "New best"


def test_a_seats_words_show_as_text_by_its_face_for_a_while():
    tab = tab_at(game_after(0))
    tab.app.screen.table.speak(1, "<b>Nice</b> tiger")
    tab.signal(do.ShowPresent())
    assert "<b>Nice</b> tiger" in tab.text("#bubble-1:has(.avatar)")
    assert tab.announced[-1] == "Player 2: <b>Nice</b> tiger"
    tab.ring(do.EndSpeech(1))
    assert not tab.all(".bubble")


@pytest.mark.parametrize("name", GAMES)
def test_the_receiver_of_a_link_sees_the_rounds_end_that_happened_in_it(name):
    game, move = before("round-started", name)
    sender, sent = game.player, game.copy()
    sent.play(move)
    receiver = next(seat for seat in range(3) if seat != sender)
    link = game_after(len(sent.moves), name, 3, id="c0ffee000009", receiver=receiver)
    for seat in (receiver, sender):
        tab = Tab(link.code())
        assert not tab.all("#interlude")  # It would pass unseen behind the question of who this is.
        tab.signal(do.TakeSeat(seat))
        assert bool(tab.all("#interlude .standings")) == (seat == receiver)
        assert not (seat == receiver and tab.all("#log"))
        tab.signal(EndInterlude())
        assert tab.all("#log")
