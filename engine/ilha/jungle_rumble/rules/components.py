"""The box's values for one player count, under the names that the rules use."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from ilha.core.box import Box

CARDS = ("tiger", "raccoon", "buffalo", "beaver", "monkey")
GOODS = ("food", "gold")
LAST_ROUND = 50
MOST_SENT = 6
REST_FOOD = 1  # for a rest, or a free waking, when no helper sleeps
CARD_FOOD = 1  # on each card that nobody took
AWAKE_FOOD = 1  # from each awake helper at the end


@dataclass(frozen=True, slots=True)
class Points:
    """The values used in scoring."""

    cat: int
    sold_food: int
    sold_gold: int
    river_bank: int
    food_per_point: int
    gold: int
    penalty: int


@dataclass(frozen=True, slots=True, eq=False)
class Components:
    """The values of one box for one player count."""

    helpers: int
    food: int
    gold: int
    first_player_food: int
    fields: int
    rivers: int
    cats_of_a_kind: int
    shops: int
    tiger: tuple[int, ...]
    raccoon: tuple[int, ...]
    price: int
    sales_per_turn: int
    dismiss_only_when_short: bool
    wake_cost: int
    food_per_cat: int
    dismissal_food: int
    points: Points
    sources: Mapping[str, str]  # how well each table is known


@lru_cache(maxsize=16)
def components(box: Box, players: int) -> Components:
    """Read a box's tables for one player count."""

    def values(*tables: str) -> dict[str, object]:
        return {key: value for name in tables for key, value in box.tables[name].items() if key != "source"}

    return Components(
        fields=box.tables["supply"]["fields"][players - 2],
        rivers=box.tables["supply"]["rivers"][players - 2],
        tiger=tuple(box.tables["tiger"]["food"]),
        raccoon=tuple(box.tables["raccoon"]["gold"]),
        sources={name: table.get("source", "") for name, table in box.tables.items()},
        points=Points(**values("points")),  # type: ignore[arg-type]
        **values("start", "pieces", "monkey", "rulings", "upkeep"),  # type: ignore[arg-type]
    )
