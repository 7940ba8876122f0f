"""What one chief owns, what it costs to feed, and what it scores."""

from collections.abc import Hashable
from typing import NamedTuple

from ilha.jungle_rumble.rules.components import AWAKE_FOOD, Components
from ilha.jungle_rumble.rules.land import STARTING_LAND


class Shop(NamedTuple):
    """One shop, and the goods that were sold to it."""

    good: str  # "" until its first sale
    stock: int
    buys_from: int  # the first round in which it buys (again)


class Village:
    """One player's cats, goods, land and penalties."""

    __slots__ = ("asleep", "awake", "food", "gold", "land", "penalties", "shops")

    def __init__(self, box: Components) -> None:
        self.awake = box.helpers
        self.asleep = 0
        self.shops: tuple[Shop, ...] = ()
        self.food = box.food
        self.gold = box.gold
        self.penalties = 0
        self.land = STARTING_LAND

    def copy(self) -> "Village":
        """Return an independent copy."""
        twin = Village.__new__(Village)
        twin.awake, twin.asleep, twin.shops = self.awake, self.asleep, self.shops
        twin.food, twin.gold, twin.penalties = self.food, self.gold, self.penalties
        twin.land = self.land
        return twin

    def key(self) -> Hashable:
        """Return this village's part of `State.key`."""
        land = self.land
        return self.awake, self.asleep, self.shops, self.food, self.gold, self.penalties, land[0], land[1]

    @property
    def cats(self) -> int:
        """The number of cats to feed: the helpers, and one for each shop."""
        return self.awake + self.asleep + len(self.shops)

    def holds(self, good: str) -> int:
        """Return how much "food" or "gold" the village has."""
        return self.food if good == "food" else self.gold

    def gain(self, good: str, amount: int) -> None:
        """Add "food" or "gold". A negative amount takes it away."""
        if good == "food":
            self.food += amount
        else:
            self.gold += amount

    def bill(self, box: Components) -> int:
        """The food owed at a feeding, as the village stands."""
        owed = self.cats * box.food_per_cat - len(self.land.watered)
        return owed if owed > 0 else 0

    def shortfall(self, box: Components) -> int:
        """Return how much of the food bill the village cannot pay."""
        return max(0, self.bill(box) - self.food)

    def hungry_cats(self, box: Components) -> int:
        """The penalties that starving would bring."""
        return -(-self.shortfall(box) // box.food_per_cat)

    def score_sheet(self, box: Components) -> dict[str, int]:
        """Return the points by category, as if the game ended now."""
        points = box.points
        return {
            "cats": self.cats * points.cat,
            "shops": sum(
                shop.stock * (points.sold_food if shop.good == "food" else points.sold_gold)
                for shop in self.shops
            ),
            "rivers": self.land.banks * points.river_bank,
            "food": (self.food + self.awake * AWAKE_FOOD) // points.food_per_point,
            "gold": self.gold * points.gold,
            "penalties": self.penalties * points.penalty,
        }
