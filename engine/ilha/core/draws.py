"""Draws that do not come from a seed: those made on the spot, and those that a record gives back."""

import os
from collections.abc import Callable, Sequence
from typing import NamedTuple

from ilha.core.chance import Source, kind_at


class Draw(NamedTuple):
    """What was drawn, and all that could have been, in rising order."""

    outcome: int
    possible: tuple[int, ...]


Draws = tuple[Draw, ...]  # All that one decision drew, with the forced moves after it.


class SystemSource(Source):
    """Draws from the system's randomness. It has no state, so nothing can foretell it."""

    def kind(self, counts: Sequence[int]) -> int:
        return kind_at(_random_below(sum(counts)), counts)

    def card(self, cards: Sequence[int]) -> int:
        return cards[_random_below(len(cards))]


class Replayer(Source):
    """Repeats draws that were made before. `choose` is given the possible outcomes, and returns one."""

    def __init__(self, choose: Callable[[tuple[int, ...]], int]) -> None:
        self._choose = choose

    @classmethod
    def of(cls, draws: Draws) -> "Replayer":
        outcomes = (draw.outcome for draw in draws)
        return cls(lambda _: next(outcomes))

    def kind(self, counts: Sequence[int]) -> int:
        return self._choose(_kinds_left(counts))

    def card(self, cards: Sequence[int]) -> int:
        return self._choose(tuple(sorted(cards)))


class Recorder(Source):
    """Passes on another source's draws, and notes them in `made`."""

    def __init__(self, source: Source) -> None:
        self._source = source
        self.made: list[Draw] = []

    def kind(self, counts: Sequence[int]) -> int:
        self.made.append(Draw(self._source.kind(counts), _kinds_left(counts)))
        return self.made[-1].outcome

    def card(self, cards: Sequence[int]) -> int:
        self.made.append(Draw(self._source.card(cards), tuple(sorted(cards))))
        return self.made[-1].outcome


def _random_below(limit: int) -> int:
    return int.from_bytes(os.urandom(8)) % limit


def _kinds_left(counts: Sequence[int]) -> tuple[int, ...]:
    return tuple(kind for kind, count in enumerate(counts) if count)
