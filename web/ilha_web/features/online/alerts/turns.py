"""Whose turn a room waits for, and what this device has sent them about it."""

import json
from typing import NamedTuple

from ilha_web.features.online.protocol.game_actions import Play
from ilha_web.features.online.protocol.room import Room
from ilha_web.features.online.protocol.room_state import RoomState, Seat
from ilha_web.features.online.protocol.tree import Node
from ilha_web.platform.browser import Storage
from ilha_web.storage.entries import CACHE, read_object

KEY = f"{CACHE}alerts-sent"
NUDGE_WAIT = 10 * 60
MOST_NUDGES = 3  # In one turn.
_MOST_ROOMS = 50


class Turn(NamedTuple):
    """An unbroken run of decisions by one device."""

    id: str  # Bots' and standing orders' moves do not change it.
    seat: Seat
    start: Node  # The entry that handed it over.
    has_begun: bool  # Whether its player has decided anything in it.


def current_turn(room: Room) -> Turn | None:
    """None unless a person must decide."""
    line, seat = room.log.line, _awaited(room.state)
    if not seat.key or room.state.left:
        return None
    start, has_begun = len(line) - 1, False
    while start and _awaited(line[start - 1].state).key == seat.key:
        has_begun |= isinstance(line[start].action, Play) and line[start].entry.author == seat.key
        start -= 1
    return Turn(_turn_id(room.state, seat), seat, line[start], has_begun)


def turn_after_bots(room: Room) -> Turn | None:
    """If a bot must decide, the turn of the next person round the table, whose device could play it."""
    state, player = room.state, room.state.position.game.player
    if player is None or not (state.seats[player].bot or player == state.stand_in):
        return None
    if state.left or state.is_abandoned:
        return None
    seat = next((one for one in (*state.seats[player:], *state.seats) if one.key), None)
    return seat and Turn(_turn_id(state, seat), seat, room.log.head, has_begun=False)


def _turn_id(state: RoomState, seat: Seat) -> str:
    return f"{seat.key[:8]} {state.epoch} {state.choice.position.count if state.choice else 0}"


def _awaited(state: RoomState) -> Seat:
    player = state.position.game.player
    return Seat() if player is None or not state.deciding_key() else state.seats[player]


class Sent(NamedTuple):
    """What has been sent about one turn."""

    turn: str  # Its id.
    is_alerted: bool = False
    nudges: int = 0
    nudged_at: int = 0

    def allows_nudge(self, now: int) -> bool:
        return self.nudges < MOST_NUDGES and abs(now - self.nudged_at) >= NUDGE_WAIT


class SentAlerts:
    """Each room's latest `Sent`. It is stored, so that neither a reload nor another tab repeats an alert."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._unstored: dict[str, object] = {}

    def about(self, topic: str, turn: Turn) -> Sent:
        match self._rows().get(topic):
            case [turn.id, bool(is_alerted), int(nudges), int(nudged_at)]:
                return Sent(turn.id, is_alerted, nudges, nudged_at)
        return Sent(turn.id)

    def note(self, topic: str, sent: Sent) -> None:
        others = [row for row in self._rows().items() if row[0] != topic]
        rows = dict(others[1 - _MOST_ROOMS :]) | {topic: sent}
        self._unstored = rows if self._storage.write(KEY, json.dumps(rows)) else {}

    def _rows(self) -> dict[str, object]:
        return self._unstored or read_object(self._storage.read(KEY))
