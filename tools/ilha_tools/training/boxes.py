"""Boxes drawn at random around the standard one, as far out as a real printing or a house rule might be."""

from collections.abc import Callable
from copy import deepcopy
from itertools import accumulate
from random import Random

from ilha.boxes.check import changed_box
from ilha.core.box import Box, Tables, shipped_box
from ilha.core.errors import BadBox
from ilha.formosa_tea.rules.components import SCENTED, TEAS
from ilha.registry import rules_of

Change = Callable[[Tables, Random], None]
_REWARDS = ("token", "skill", "tech", "harvest", "boost", "advance", "points 2", "points 5", "domestic 1")
_FINALS = (*[f"merchants {tea}" for tea in TEAS], SCENTED, SCENTED, "good", "skills")


def _factor(dice: Random, least: float, most: float) -> float:
    factor: float = least * (most / least) ** dice.random()
    return factor


def _one_of(table: str, key: str, *values: object) -> Change:
    def change(tables: Tables, dice: Random) -> None:
        tables[table][key] = dice.choice(values)

    return change


def _shifted(table: str, key: str, *shifts: int) -> Change:
    def change(tables: Tables, dice: Random) -> None:
        shift = dice.choice(shifts)
        tables[table][key] = [number + shift for number in tables[table][key]]

    return change


def _scaled(table: str, key: str, least: float, most: float) -> Change:
    """Each step of a rising row, by one factor and a little noise."""

    def change(tables: Tables, dice: Random) -> None:
        row, factor = tables[table][key], _factor(dice, least, most)
        rises = [after - before for before, after in zip([0, *row], row, strict=False)]
        tables[table][key] = [
            *map(round, accumulate(rise * factor * dice.uniform(0.7, 1.3) for rise in rises))
        ]

    return change


def _tiger(tables: Tables, dice: Random) -> None:
    first, rise = dice.randint(1, 4), dice.randint(2, 5)
    tables["tiger"]["food"] = [first + rise * more for more in range(6)]


def _raccoon(tables: Tables, dice: Random) -> None:
    first, rise = dice.choice(((1, 2), (2, 1), (2, 2)))
    tables["raccoon"]["gold"] = [first + rise * more for more in range(6)]


def _tracks(tables: Tables, dice: Random) -> None:
    for tea in dice.sample(TEAS, dice.randint(1, 3)):
        track = tables["process"][tea]
        for _ in range(dice.randint(0, 2)):
            track.pop(dice.randrange(len(track)))
        for _ in range(dice.randint(0, 3)):
            effect = dice.choice(("dry 1", "dry 1", "dry 2", "dry 3", "aroma 1", "aroma 2", ""))
            track.insert(dice.randint(0, len(track)), {"step": "drying", "effect": effect})


def _longer_tracks(tables: Tables, dice: Random) -> None:
    more = dice.randint(1, 3)
    for tea in TEAS:
        track = tables["process"][tea]
        at = dice.randint(0, len(track))
        track[at:at] = [{"step": "drying", "effect": dice.choice(("dry 1", "dry 1", ""))}] * more


def _scenting(tables: Tables, dice: Random) -> None:
    effects = ["bud", *dice.choices(("bud", "bud", ""), k=dice.randint(0, 4))]
    tables["process"][SCENTED] = [{"step": "scenting", "effect": effect} for effect in effects]


def _merchants(tables: Tables, dice: Random) -> None:
    factor, slope = _factor(dice, 0.6, 2), _factor(dice, 0.7, 1.3)
    by_tea = {tea: _factor(dice, 0.7, 1.8) if dice.random() < 0.5 else 1 for tea in TEAS}
    for card in tables["merchants"]["cards"]:
        own = factor * by_tea[card["tea"]] * dice.uniform(0.85, 1.15)
        card["points"] = sorted(round(old * own * slope ** (at - 1)) for at, old in enumerate(card["points"]))


def _orders(tables: Tables, dice: Random) -> None:
    for card in dice.sample(tables["merchants"]["cards"], 10):
        wanted = [card["tea"], *dice.choices(TEAS, k=sum(card["wants"].values()) + dice.randint(-2, 0))]
        card["wants"] = {tea: wanted.count(tea) for tea in TEAS if tea in wanted}


def _events(tables: Tables, dice: Random) -> None:
    favourite, share = dice.choice(_FINALS), dice.random()
    for card in tables["events"]["cards"]:
        if dice.random() < share:
            card["final"] = favourite if dice.random() < 0.7 else dice.choice(_FINALS)
            card["points"] = dice.randint(1, 6 if card["final"] == SCENTED else 3)
            if dice.random() < 0.5:
                card.pop("effect", None)


def _rewards(table: str, share: float) -> Change:
    def change(tables: Tables, dice: Random) -> None:
        later = tables[table]["rewards"][1:]
        tables[table]["rewards"][1:] = [dice.choice(_REWARDS) if dice.random() < share else "" for _ in later]

    return change


def _workers(tables: Tables, dice: Random) -> None:
    farmers, masters, joins = dice.choice(((2, 2, 3), (2, 2, 0), (3, 2, 0), (3, 3, 0), (1, 3, 0)))
    tables["workers"] |= {"farmers": farmers, "masters": [masters] * 3, "extra_master_round": [joins, 0, 0]}


def _weather(tables: Tables, dice: Random) -> None:
    tables["weather"]["tiles"] = [[dice.randint(0, 2), dice.randint(0, 2)] for _ in range(4)]


def _perks(tables: Tables, dice: Random) -> None:
    for table, kind in (("tokens", "dry"), ("tokens", "aroma"), ("skills", "dry"), ("skills", "aroma")):
        tables[table][kind] = {"effect": f"{kind} {dice.randint(1, 4)}", "count": dice.randint(2, 5)}


TRAINED: dict[str, tuple[Change, ...]] = {
    "jungle-rumble": (
        _tiger,
        _raccoon,
        _shifted("supply", "fields", -8, -5, -3, 3, 6),
        _shifted("supply", "rivers", -8, -5, -3, 3, 6),
        _one_of("monkey", "price", 2, 2, 3),
        _one_of("pieces", "cats_of_a_kind", 5, 7, 8),
        _one_of("rulings", "sales_per_turn", 1, 1, 2, 3),
        _one_of("rulings", "dismiss_only_when_short", False),
        _one_of("upkeep", "wake_cost", 0, 2),
        _one_of("upkeep", "food_per_cat", 1, 3),
        _one_of("points", "cat", 1, 2, 4, 5, 6, 8),
        _one_of("points", "sold_food", 1, 3, 4, 5),
        _one_of("points", "sold_gold", 2, 4, 5, 6, 8),
        _one_of("points", "river_bank", 0, 2, 2, 3, 4),
        _one_of("points", "food_per_point", 1, 3, 4),
        _one_of("points", "gold", 0, 2, 3),
    ),
    "formosa-tea": (
        _tracks,
        _longer_tracks,
        _scenting,
        _merchants,
        _orders,
        _events,
        _workers,
        _scaled("grading", "good_batch", 0.5, 6),
        _scaled("domestic", "points", 0.4, 2.5),
        _scaled("technology", "per_merchant", 0.5, 3),
        _rewards("technology", 0.7),
        _rewards("domestic", 0.35),
        _shifted("rules", "rounds", -1, 1),
    ),
}
# Training never sees these kinds of change, so the benchmark can show how far the features carry.
HELD_OUT: dict[str, tuple[Change, ...]] = {
    "jungle-rumble": (
        _one_of("start", "helpers", 1, 3),
        _one_of("start", "food", 1, 8, 12),
        _one_of("start", "gold", 0, 3),
        _one_of("pieces", "shops", 3, 5),
        _one_of("upkeep", "dismissal_food", 1, 2, 4),
        _one_of("points", "penalty", -2, -5),
    ),
    "formosa-tea": (
        _weather,
        _perks,
        _one_of("rules", "basket_limit", 4, 5),
        _one_of("rules", "growth", [1, 2, 2], [2, 2, 3], [1, 1, 1]),
        _one_of("rules", "tech_batches", [2, 4], [4, 6]),
        _one_of("rules", "export_rewards", ["token", "points 3", "skill"], ["advance", "domestic 1", ""]),
    ),
}


def box_with(game: str, changes: list[Change], dice: Random) -> Box:
    """Return the standard box with the changes. Raises BadBox if they make no playable game."""
    rules = rules_of(game)
    tables = deepcopy(shipped_box(rules).tables)
    for change in changes:
        change(tables, dice)
    return changed_box(rules, shipped_box(rules), tables)


def random_box(game: str, dice: Random, held_out: int = 0) -> Box:
    """Return a box with a few of the changes that training knows, and `held_out` of the others."""
    while True:
        changes = dice.sample(TRAINED[game], dice.randint(1, 5)) + dice.sample(HELD_OUT[game], held_out)
        try:
            return box_with(game, changes, dice)
        except BadBox:
            continue
