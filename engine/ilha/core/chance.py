"""Where draws come from, and the seeded source: SplitMix64, so that a seed means one game everywhere."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any

SEEDS = range(2**32)
_MASK = 2**64 - 1


class HiddenDraw(Exception):
    """A state without its secrets reached a point where it needs one."""


class Source(ABC):
    """What a position draws from. `core.draws` has the sources that need no seed."""

    __slots__ = ()

    @abstractmethod
    def kind(self, counts: Sequence[int]) -> int:
        """Draw from a bag that holds so many pieces of each kind, and return the kind's index."""

    @abstractmethod
    def card(self, cards: Sequence[int]) -> int:
        """Return the top card of a deck, given in the deck's order all the cards that could be on top."""

    def copy(self) -> "Source | None":
        """Return the source for a copy of the position. Only a seeded one can serve two."""
        return None


def kind_at(place: int, counts: Sequence[int]) -> int:
    """Return the kind of the piece at that place, were the bag laid out kind by kind."""
    kind = 0
    while (place := place - counts[kind]) >= 0:
        kind += 1
    return kind


class Chance(Source):
    """A seeded random number generator. Links depend on its exact output, so never change it."""

    __slots__ = ("state",)

    def __init__(self, seed: int) -> None:
        self.state = seed & _MASK

    def copy(self) -> "Chance":
        """Return a generator that will give the same numbers from here on."""
        return Chance(self.state)

    def below(self, limit: int) -> int:
        """Return a random whole number from 0 to `limit` - 1."""
        self.state = mixed = (self.state + 0x9E3779B97F4A7C15) & _MASK
        mixed = ((mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        mixed = ((mixed ^ (mixed >> 27)) * 0x94D049BB133111EB) & _MASK
        return (mixed ^ (mixed >> 31)) % limit

    def kind(self, counts: Sequence[int]) -> int:
        return kind_at(self.below(sum(counts)), counts)

    def card(self, cards: Sequence[int]) -> int:
        return cards[0]  # The deck was shuffled when it was dealt.

    def shuffle(self, items: list[Any]) -> None:
        """Shuffle a list in place."""
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]
