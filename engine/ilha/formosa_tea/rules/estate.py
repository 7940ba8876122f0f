"""What one player owns: workers, baskets, factories, store and markers."""

from collections.abc import Hashable
from typing import NamedTuple

from ilha.formosa_tea.rules.components import (
    BUD_AROMA,
    GOOD_AROMA,
    MATCHING_BUD_AROMA,
    NOTHING,
    POOR_MOISTURE,
    SCENTED,
    TEAS,
    Components,
    Effect,
    Three,
)

SCORED_IN_PLAY = ("exports", "good", "scented", "rewards")


class Worker(NamedTuple):
    """A farmer or master who has been sent to a space."""

    seat: int
    role: str  # "farmer" or "master"


class Batch(NamedTuple):
    """The contents of a factory, and where its master stands. A scented batch's cubes all count as dry."""

    tea: str
    position: int  # on the track; 0 is the start
    dry: int  # cubes at moisture 0,
    damp: int  # at 1,
    wet: int  # at 2,
    aroma: int  # and on aroma
    skills: tuple[str, ...]

    @property
    def size(self) -> int:
        """The number of cubes."""
        return self.dry + self.damp + self.wet + self.aroma

    @property
    def moisture(self) -> int:
        """The total moisture of the cubes."""
        return self.damp + 2 * self.wet

    @property
    def grade(self) -> str:
        """The grade that the batch would get if it were finished now."""
        if self.moisture >= POOR_MOISTURE:
            return "poor"
        return "good" if not self.moisture and self.aroma >= GOOD_AROMA else "fair"

    def scent(self, buds: tuple[str, ...]) -> int:
        """The aroma that these buds give to it as a scented batch."""
        return sum(MATCHING_BUD_AROMA if bud == self.tea else BUD_AROMA for bud in buds)

    def at(self, position: int) -> "Batch":
        """Return the batch with its master at another position."""
        return Batch(self.tea, position, self.dry, self.damp, self.wet, self.aroma, self.skills)

    def treated(self, effect: Effect) -> "Batch":
        """Return the batch after a `dry` or `aroma` effect. Any other effect changes nothing."""
        tea, position, dry, damp, wet, aroma, skills = self
        for _ in range(effect.amount):
            if effect.name == "aroma" and dry:
                dry, aroma = dry - 1, aroma + 1
            elif effect.name == "dry" and damp:
                damp, dry = damp - 1, dry + 1
            elif effect.name == "dry" and wet:
                wet, damp = wet - 1, damp + 1
        return Batch(tea, position, dry, damp, wet, aroma, skills)


class Estate:
    """One player's pieces and points."""

    __slots__ = (
        "baskets", "batches", "domestic", "farmers", "good_batches", "laid_buds", "masters", "merchants",
        "points", "reserve", "scented_batches", "skills", "store", "tech", "tokens",
    )  # fmt: skip

    def __init__(self, box: Components) -> None:
        self.farmers = box.farmers  # at home
        self.masters = box.masters
        self.baskets: dict[str, Three] = dict.fromkeys(TEAS, NOTHING)  # by moisture
        self.batches: dict[str, Batch] = {}  # by track
        self.store: dict[str, Three] = dict.fromkeys(TEAS, NOTHING)  # by grade
        self.tech = dict.fromkeys(TEAS, 0)
        self.points = dict.fromkeys(SCORED_IN_PLAY, 0)
        self.reserve: tuple[str, ...] = ()  # buds; this and the four below stay sorted
        self.laid_buds: tuple[str, ...] = ()  # in the scented factory
        self.tokens: tuple[str, ...] = ()
        self.skills: tuple[str, ...] = ()  # those not in a factory
        self.merchants: tuple[int, ...] = ()
        self.domestic = self.good_batches = self.scented_batches = 0

    def copy(self) -> "Estate":
        """Return an independent copy."""
        twin = Estate.__new__(Estate)
        twin.farmers, twin.masters, twin.domestic = self.farmers, self.masters, self.domestic
        twin.baskets, twin.batches, twin.store = self.baskets.copy(), self.batches.copy(), self.store.copy()
        twin.tech, twin.points = self.tech.copy(), self.points.copy()
        twin.reserve, twin.laid_buds, twin.merchants = self.reserve, self.laid_buds, self.merchants
        twin.tokens, twin.skills = self.tokens, self.skills
        twin.good_batches, twin.scented_batches = self.good_batches, self.scented_batches
        return twin

    def key(self) -> Hashable:
        """Return this estate's part of `State.key`."""
        return (
            *(self.farmers, self.masters, self.domestic, self.good_batches, self.scented_batches),
            *(self.reserve, self.laid_buds, self.tokens, self.skills, self.merchants),
            *self.baskets.values(),
            *self.store.values(),
            *self.tech.values(),
            *self.points.values(),
            frozenset(self.batches.items()),
        )

    @property
    def basket_cubes(self) -> int:
        """The number of cubes in all the baskets."""
        return sum(map(sum, self.baskets.values()))

    @property
    def owned_skills(self) -> int:
        """The number of skills, in hand or in a factory."""
        return len(self.skills) + sum(len(batch.skills) for batch in self.batches.values())

    def send_worker(self, seat: int) -> Worker:
        """Take a worker from home: a farmer while one is left, since a master can do more."""
        if self.farmers:
            self.farmers -= 1
            return Worker(seat, "farmer")
        self.masters -= 1
        return Worker(seat, "master")

    def take_from_store(self, tea: str, count: int, lowest_grade: int = 0) -> None:
        """Remove cubes of one tea, the poorest first, but none below `lowest_grade`."""
        stock = [*self.store[tea]]
        for grade in range(lowest_grade, len(stock)):
            taken = min(count, stock[grade])
            stock[grade] -= taken
            count -= taken
        self.store[tea] = stock[0], stock[1], stock[2]

    def count(self, what: str, box: Components) -> int:
        """Count the things that an event card's `final` scores."""
        if what == "skills":
            return self.owned_skills
        if what in ("good", SCENTED):
            return self.good_batches if what == "good" else self.scented_batches
        tea = what.removeprefix("merchants ")
        return sum(box.merchant(number).tea == tea for number in self.merchants)


def with_item(items: tuple[str, ...], *more: str) -> tuple[str, ...]:
    """Return a sorted tuple with more items in it."""
    return tuple(sorted(items + more))


def without_item(items: tuple[str, ...], item: str) -> tuple[str, ...]:
    """Return a tuple with one copy of an item removed."""
    index = items.index(item)
    return items[:index] + items[index + 1 :]
