"""The turn cards in the bar, and replaying one."""

from dataclasses import replace

import pytest

import ilha
from ilha.core.tags import Showing, Tags
from ilha.registry import GAMES
from ilha_web.games.registry import view_of
from ilha_web.table import commands as do
from ilha_web.table.turn_cards import EndReplay, ReplayStep, turn_cards
from web.seating import RUMBLE, TEA, game_after, tab_at

TWO_FIELDS = ("take tiger", "send 1", "rest", "take buffalo", "field 0,1", "field 0,2")


def tab_after(name, *moves, **tags):
    game = ilha.new_game(name, seed=677)
    for move in moves:
        game.play(move)
    game.tags = Tags(**tags)
    return tab_at(game)


def pictures(tab, part):
    return [one.attributes["data-picture"].split()[0] for one in tab.all(f".turn-card {part} [data-picture]")]


def test_a_card_shows_who_did_what_and_what_it_brought():
    tab = tab_after(RUMBLE, *TWO_FIELDS)
    assert pictures(tab, ".did") == ["jr-rest", "jr-buffalo"]
    assert tab.all(".turn-card") == tab.all(".turn-card.seat-1:has(.avatar)")
    assert tab.text(".turn-card:last-child .got > span:last-child") == "2"
    assert tab.tip(".turn-card:last-child") == "Player 2 takes the buffalo. Player 2 lays a field. (×2)"


def test_a_card_explains_a_move_that_the_rules_made_for_the_viewer():
    tab = tab_after(RUMBLE, "take tiger", "send 2", "rest", "take raccoon", "send 1", bots=("", "novice"))
    assert tab.tip(".turn-card.seat-0") == "You have no cat awake. You rest, and a helper wakes."


@pytest.mark.parametrize("name", GAMES)
def test_every_action_of_a_rival_since_the_viewers_own_is_on_one_of_a_few_cards(name):
    view, history, told = view_of(name), game_after(None, name, 4).history(), 0
    since = []
    for number, moment in enumerate(history[1:], 1):
        actions = [event for event in moment.events if view.story.action(event)]
        if moment.seat == 0 and any(event.seat == 0 for event in actions):
            since = []
        since += [event for event in actions if event.seat != 0]
        cards = turn_cards(view, history[: number + 1], 0)
        shown = [
            event for card in cards if card.seat != 0 for event in card.events if view.story.action(event)
        ]
        assert len(cards) <= 4 and sorted(map(repr, shown)) == sorted(map(repr, since)), number
        told += len(shown)
    assert told > 100


def test_a_tap_replays_the_turn_and_comes_back_to_the_game():
    tab = tab_after(RUMBLE, *TWO_FIELDS)
    code, fields = tab.fragment, []
    tab.click(".turn-card:last-child")
    assert "takes the buffalo" in tab.text(".prompt")
    while ReplayStep() in tab.timers:
        fields.append(len(tab.app.screen.scene().state.villages[1].land.fields))
        tab.ring(ReplayStep())
    assert [count - fields[0] for count in fields] == [0, 0, 1, 2]
    assert tab.fragment == code and tab.all("[data-move]") and not tab.all(".turn-card[aria-current]")


def test_a_replay_ends_at_a_tap_and_gives_way_to_other_steps():
    tab = tab_after(RUMBLE, *TWO_FIELDS)
    tab.click(".turn-card:last-child")
    tab.press(EndReplay())
    assert tab.all("[data-move]")
    tab.click(".turn-card:last-child")
    tab.signal(do.Show(1))
    tab.ring(ReplayStep())
    assert tab.app.screen.table.shown == 1


def test_a_watcher_has_cards_only_up_to_the_position_shown_and_returns_to_it():
    game = game_after(60, TEA, 3)
    game.tags = replace(game.tags, showing=Showing(opens_at=20))
    tab = tab_at(game)
    firsts = [int(card.id.rpartition("-")[2]) for card in tab.all(".turn-card")]
    assert len(firsts) == 3 and max(firsts) <= 20
    tab.click(".turn-card")
    while ReplayStep() in tab.timers:
        tab.ring(ReplayStep())
    assert tab.app.screen.table.shown == 20


def test_the_seed_is_in_the_menu_and_not_in_the_bar():
    tab = tab_after(TEA)
    assert "677" not in tab.text(".bar")
    tab.click("#menu")
    assert "677" in tab.text("dialog")


def test_the_end_of_a_replay_leaves_open_a_chooser_that_was_opened_in_its_last_position():
    tab = tab_after(TEA, "pass")
    tab.click(".turn-card")
    tab.ring(ReplayStep())
    tab.click('[data-holds*="|harvest "]')
    tab.ring(ReplayStep())
    assert tab.all("#sheet")
