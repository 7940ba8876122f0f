"""Claims: facts that favour the better of two lines. Each game's `coach.py` adds its own to these."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, TypeVar

from ilha.coach.lines import Line, Stage
from ilha.core.message import Message
from ilha.core.state import State

S = TypeVar("S", bound=State)


class Claim(Message):
    """A fact about the better line. A field named `other`, or `other_…`, is about the worse line."""

    group = "why"
    topic: ClassVar[str]  # two claims on one topic would say the same thing twice


class Tally(Claim):
    """A claim that a seat has `count` of something in the better line, and `other` in the worse."""

    seat: int
    count: int
    other: int


class Wins(Claim):
    """The seat wins alone in the better line, and does not win in the worse."""

    topic = "result"
    seat: int


class MorePoints(Tally):
    """The seat scores more."""

    topic = "score"


class RivalScoresLess(Tally):
    """A rival scores less."""

    topic = "rival"


class Plan(Message):
    """What a move is for, in one sentence. Unlike a claim, it speaks of one line alone."""

    group = "plan"


# A claim, and roughly how many points it is worth. The weight decides only which claims are shown.
Weighed = tuple[Claim, float]
# A kind of claim, what one more is worth (negative if fewer is better), and how to count a seat's.
Gauge = tuple[type[Tally], float, Callable[[Stage[S], int], int]]

# Less than a point, so that a claim which says where the points come from goes first.
_BARE_POINT = 0.45


@dataclass(frozen=True)
class CoachDefinition(Generic[S]):
    """What a game gives the coach. The defaults add nothing to the claims that hold in any game."""

    # How many turns of each player a line looks ahead, after the current turn.
    rounds_of_turns: int = 1
    # Compares the better line with the worse at equal stages, for a seat.
    claims: Callable[[Stage[S], Stage[S], int], Iterable[Weighed]] = lambda *_: ()
    # Compares the better line's first turn with the worse line as far as a given turn, for a seat.
    first_turn_claims: Callable[[Stage[S], Stage[S], int, int], Iterable[Weighed]] = lambda *_: ()
    # Says what a line's first move is for, if it has a clear purpose, for a seat.
    plan: Callable[[Line[S], int], Plan | None] = lambda *_: None


def tallies(gauges: Iterable[Gauge[S]], better: Stage[S], worse: Stage[S], seat: int) -> Iterator[Weighed]:
    """Yield a weighted claim for each gauge on which the better line is ahead."""
    for kind, worth, read in gauges:
        count, other = read(better, seat), read(worse, seat)
        if (weight := (count - other) * worth) > 0:
            yield kind(seat, count, other), weight


def rivals(stage: Stage[Any], seat: int) -> list[int]:
    """Return every seat but the given one."""
    return [other for other in range(stage.state.players) if other != seat]


def shared_claims(better: Stage[S], worse: Stage[S], seat: int) -> Iterator[Weighed]:
    """Yield the claims that can be made in any game: about winning, and about scores."""
    is_over = better.state.player is None and worse.state.player is None
    if is_over and better.state.winners() == [seat] and seat not in worse.state.winners():
        yield Wins(seat), 30
    yield from tallies([(MorePoints, _BARE_POINT, _score)], better, worse, seat)
    for rival in rivals(better, seat):
        worth = -_BARE_POINT / (better.state.players - 1)
        yield from tallies([(RivalScoresLess, worth, _score)], better, worse, rival)


def _score(stage: Stage[Any], seat: int) -> int:
    return sum(stage.state.score_sheet(seat).values())
