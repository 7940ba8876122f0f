"""A line: one move, and the few turns that may follow it. It never goes past a hidden draw."""

from collections.abc import Callable, Generator
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from ilha.core.chance import HiddenDraw
from ilha.core.events import TurnStarted
from ilha.core.message import Event
from ilha.core.move import Move
from ilha.core.state import State

S = TypeVar("S", bound=State)
E = TypeVar("E", bound=Event)

# Given the position, and how many of the line's turns are over. It may pause.
Chooser = Callable[[S, int], Generator[None, None, Move]]


@dataclass(frozen=True)
class Stage(Generic[S]):
    """A line up to the end of one of its turns: the position there, and what led to it."""

    state: S
    events: tuple[Event, ...]
    decisions: tuple[tuple[S, Move], ...]  # each with the position in which it was made

    def events_of(self, kind: type[E], seat: int) -> list[E]:
        """Return the seat's events of one kind."""
        return [event for event in self.events if isinstance(event, kind) and event.values()["seat"] == seat]


@dataclass
class Line(Generic[S]):
    """A move and its likely continuation, with one stage for each turn."""

    stages: list[Stage[S]] = field(default_factory=list)

    @property
    def moves(self) -> tuple[Move, ...]:
        """The decisions of the whole line."""
        return tuple(move for _, move in self.stages[-1].decisions)


def play_line(start: S, first: Move, turns: int, choose: Chooser[S]) -> Generator[None, None, Line[S]]:
    """Play `first`, then the moves that `choose` picks, for some turns or until a hidden draw.

    Forced moves are played one by one, so that two lines can be compared at the very end of a turn.
    """
    line, state, move = Line[S](), start.without_secrets(), first
    events: list[Event] = []
    decisions = [(start, first)]
    while True:
        state.log, heard, is_blind = events, len(events), False
        try:
            move.play(state)
        except HiddenDraw:
            is_blind = True
        is_last = is_blind or state.player is None
        if is_last or any(isinstance(event, TurnStarted) for event in events[heard:]):
            line.stages.append(Stage(state.copy(), tuple(events), tuple(decisions)))
            if is_last or len(line.stages) == turns:
                return line
        move, *others = state.legal_moves()
        if others:
            position = state.copy()
            move = yield from choose(position, len(line.stages))
            decisions.append((position, move))
