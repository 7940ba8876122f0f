"""A queued move: the decisions that begin a player's next turn, and what their preview showed."""

import json
from collections.abc import Iterable, Sequence
from itertools import takewhile
from typing import NamedTuple

from ilha import Move
from ilha.core.events import Forced, TurnStarted
from ilha.core.message import Event
from ilha.core.state import Preview, State
from ilha_web.platform.browser import Storage, WriteError
from ilha_web.storage.entries import CACHE, is_list, read_object

_PREFIX = f"{CACHE}queued-move:"


class Trial:
    """Decisions of one turn, tried from a position for as long as they are legal and no draw is needed."""

    def __init__(self, start: State, notations: Iterable[str] = ()) -> None:
        self.start = start
        self.steps: list[tuple[Move, Preview[State]]] = []
        for notation in notations:
            move = next((move for move in self.legal_moves if move.notation == notation), None)
            if move is None:
                break
            self.steps.append((move, self.state.preview(move)))

    @property
    def state(self) -> State:
        return self.steps[-1][1].after if self.steps else self.start

    @property
    def notations(self) -> list[str]:
        return [move.notation for move, _ in self.steps]

    @property
    def legal_moves(self) -> Sequence[Move]:
        """None once the turn has ended, somebody else must decide, or something must be drawn."""
        for _, last in self.steps[-1:]:
            has_ended = any(isinstance(event, TurnStarted) for event in last.events)
            if has_ended or last.stopped_at_secret or last.after.player != self.start.player:
                return ()
        return self.state.legal_moves()

    @property
    def events(self) -> list[Event]:
        """What the decisions cause in this turn, which is what a preview shows."""
        caused = (event for _, preview in self.steps for event in preview.events)
        in_turn = takewhile(lambda event: not isinstance(event, TurnStarted), caused)
        return [event for event in in_turn if not isinstance(event, Forced)]

    @property
    def outcome(self) -> str:
        """A text that is equal for two trials that give the same, in the same round."""
        events = [(event.message_key(), event.values()) for event in self.events]
        # Forced passes may end the round after the turn. Then something is drawn, or no turn is open.
        reached = self.state.round, self.state.is_turn_open, [one.stopped_at_secret for _, one in self.steps]
        return repr((self.notations, events, self.start.round, reached))


class QueuedMove(NamedTuple):
    """What waits to be played. It is stored on this device alone, and never enters the room's log."""

    game_id: str
    epoch: int  # The room's, when it was queued. Each take-back raises that.
    seat: int
    notations: Sequence[str]
    outcome: str  # That of the `Trial` which its player saw.


class QueueStore:
    """A room's queued move. It is read each time, so that another tab can cancel it."""

    def __init__(self, storage: Storage, topic: str) -> None:
        self._storage = storage
        self._key = _PREFIX + topic

    def read(self) -> QueuedMove | None:
        stored = read_object(self._storage.read(self._key))
        match [*map(stored.get, QueuedMove._fields)]:
            case [str(game_id), int(epoch), int(seat), list(moves), str(outcome)] if is_list(moves, str):
                return QueuedMove(game_id, epoch, seat, moves, outcome)
        return None

    def write(self, queued: QueuedMove | None) -> WriteError:
        return self._storage.write(self._key, json.dumps(queued._asdict()) if queued else "")
