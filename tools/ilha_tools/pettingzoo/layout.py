"""An observation is named runs of small whole numbers, end to end."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ilha import Move

MOST = int(np.iinfo(np.int16).max)

Run = Sequence[int] | NDArray[np.int16]
Runs = Iterator[tuple[str, Run]]


class Observer(ABC):
    """Encodes a position as numbers.

    Seats count clockwise from the observer's own, so that one policy can play them all.
    """

    def __init__(self, moves: Sequence[Move]) -> None:
        self.moves = moves

    @abstractmethod
    def table(self, view: Any, seats: list[int]) -> Runs:
        """The numbers for what the players share."""

    @abstractmethod
    def seat(self, view: Any, seat: int) -> Runs:
        """The numbers for what one player has."""

    def observe(self, view: Any, seat: int) -> NDArray[np.int16]:
        """The whole observation from one seat, as a flat array."""
        numbers: list[int] = []
        arrays = []
        for _, run in self._runs(view, seat):
            if isinstance(run, np.ndarray):
                arrays.append(run)
            else:
                numbers += run
        return np.concatenate([np.array(numbers, np.int16), *arrays])

    def layout(self, view: Any) -> dict[str, slice]:
        """Where each named run lies in an observation."""
        places, at = {}, 0
        for name, run in sorted(self._runs(view, 0), key=lambda named: isinstance(named[1], np.ndarray)):
            places[name], at = slice(at, at + len(run)), at + len(run)
        return places

    def _runs(self, view: Any, seat: int) -> Runs:
        seats = view.clockwise_from(seat)
        yield "round", [view.round]
        yield "player", one_hot(view.player, seats)
        yield "active", one_hot(view.active, seats)
        yield "start_player", one_hot(view.start_player, seats)
        scores = view.scores()
        yield "scores", [max(-MOST, min(scores[each], MOST)) for each in seats]
        yield from self.table(view, seats)
        for place, each in enumerate(seats):
            for name, run in self.seat(view, each):
                yield f"{place}.{name}", run


def one_hot(value: object, among: Iterable[object]) -> list[int]:
    return [value == each for each in among]


def counted(held: Sequence[object], among: Iterable[object]) -> list[int]:
    return [*map(held.count, among)]
