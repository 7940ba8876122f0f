"""The order of play: phases, turns, rounds and the end."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from ilha.core.events import GameEnded, RoundStarted, TurnStarted
from ilha.jungle_rumble.rules import events
from ilha.jungle_rumble.rules.components import CARD_FOOD, CARDS, LAST_ROUND, REST_FOOD

if TYPE_CHECKING:
    from ilha.jungle_rumble.rules.state import JungleState

WAKE: Final = "wake"
ACT: Final = "act"
FOLLOW: Final = "follow"
FEED: Final = "feed"
OVER: Final = "over"


def start_round(state: JungleState) -> None:
    """Start the next round with the start player's turn."""
    state.round += 1
    state.emit(RoundStarted, state.round, state.start_player)
    if state.round == LAST_ROUND:
        trigger_end(state, "rounds")
    _start_turn(state, state.start_player)


def _start_turn(state: JungleState, seat: int) -> None:
    state.player = state.active = state.seat = seat
    state.phase, state.card = WAKE, ""
    state.sales = state.sent = state.may_send = 0
    state.emit(TurnStarted, seat)
    village = state.villages[seat]
    if village.asleep:
        village.asleep -= 1
        village.awake += 1
        state.emit(events.WokeFree, seat)
    else:
        village.food += REST_FOOD
        state.emit(events.NobodyToWake, seat, REST_FOOD)


def pass_card_on(state: JungleState) -> None:
    """Give the decision to the next follower, or after the last to the active player, who feeds."""
    state.player = state.seat = seat = (state.seat + 1) % state.players
    state.phase = FEED if seat == state.active else FOLLOW
    state.sent = state.may_send = 0


def end_turn(state: JungleState) -> None:
    """Go on to the next turn, the next round or the end of the game."""
    seat = (state.active + 1) % state.players
    if seat != state.start_player:
        _start_turn(state, seat)
    elif state.ending:
        state.player, state.phase, state.card = None, OVER, ""
        state.emit(GameEnded)
    else:
        untaken = tuple([card for card in CARDS if card not in state.taken])
        for card in untaken:
            state.card_food[card] += CARD_FOOD
        state.emit(events.FoodPlaced, untaken, CARD_FOOD)
        state.taken = {}
        state.start_player = (seat + 1) % state.players
        start_round(state)


def trigger_end(state: JungleState, ending: str) -> None:
    """Make this round the last, unless it already is."""
    if not state.ending:
        state.ending = ending
        state.emit(events.EndTriggered, ending)


def coming_turns(state: JungleState) -> list[list[int]]:
    """The seats still to play in this round, the active one first; then the next round's, if any."""
    if state.player is None:
        return []
    order = state.clockwise_from(state.start_player)
    this_round = order[order.index(state.active) :]
    return [this_round] if state.ending else [this_round, order[1:] + order[:1]]
