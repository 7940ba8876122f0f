"""The one source of chance: SplitMix64, so that a seed means the same game everywhere."""

from typing import Any

SEEDS = range(2**32)
_MASK = 2**64 - 1


class HiddenDraw(Exception):
    """A state without its secrets reached a point where it needs one."""


class Chance:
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

    def shuffle(self, items: list[Any]) -> None:
        """Shuffle a list in place."""
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]
