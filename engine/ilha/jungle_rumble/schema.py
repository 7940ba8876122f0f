"""What a Jungle Rumble box may hold."""

from collections.abc import Iterator

from ilha.boxes.faults import MoreThan, TooFew
from ilha.boxes.schema import BoxSchema, Flag, Row, Shape, Struct, Whole, by_players
from ilha.core.box import Tables
from ilha.core.message import Reason
from ilha.jungle_rumble.rules.components import MOST_SENT
from ilha.jungle_rumble.rules.land import STARTING_LAND

_AMOUNT = Whole(0, 99)
_YIELD = Row(Whole(1, 99), MOST_SENT, MOST_SENT, "cats")

TABLES: dict[str, Shape] = {
    "start": Struct(
        {"helpers": Whole(1, 12), "food": _AMOUNT, "gold": _AMOUNT, "first_player_food": _AMOUNT}
    ),
    "supply": Struct({"fields": by_players(Whole(1, 60)), "rivers": by_players(Whole(1, 60))}),
    "pieces": Struct({"cats_of_a_kind": Whole(1, 12), "shops": Whole(0, 30)}),
    "tiger": Struct({"food": _YIELD}),
    "raccoon": Struct({"gold": _YIELD}),
    "monkey": Struct({"price": _AMOUNT}),
    "rulings": Struct({"sales_per_turn": _AMOUNT, "dismiss_only_when_short": Flag()}),
    "upkeep": Struct({"wake_cost": _AMOUNT, "food_per_cat": Whole(1, 99), "dismissal_food": _AMOUNT}),
    "points": Struct(
        {
            **dict.fromkeys(("cat", "sold_food", "sold_gold", "river_bank"), _AMOUNT),
            "food_per_point": Whole(1, 99),
            "gold": _AMOUNT,
            "penalty": Whole(-99, 0),
        }
    ),
}


def conflicts(tables: Tables) -> Iterator[Reason]:
    """Yield the faults between entries that are each well formed."""
    for piece, each in (("fields", len(STARTING_LAND.fields)), ("rivers", len(STARTING_LAND.rivers))):
        for players, count in enumerate(tables["supply"][piece], 2):
            if count <= each * players:
                yield TooFew(f"supply.{piece}[{players - 1}]", count, each * players + 1, players)
    helpers, cats = tables["start"]["helpers"], tables["pieces"]["cats_of_a_kind"]
    if helpers > cats:
        yield MoreThan("start.helpers", helpers, "pieces.cats_of_a_kind", cats)


SCHEMA = BoxSchema(TABLES, conflicts)
