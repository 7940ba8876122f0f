"""The box's values for one player count, under the names that the rules use."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

from ilha.core.box import Box
from ilha.core.message import Interned

TEAS = ("oolong", "black", "green")
SCENTED = "scented"
TRACKS = (*TEAS, SCENTED)
ROWS = "abcd"  # beside the tracks, in the same order
GRADES = ("poor", "fair", "good")
MOISTURES = (0, 1, 2)
MERCHANT_COLUMNS = 3
MERCHANT_ROWS = 4
STARTING_MOISTURE = 1
MOST_SCENTED = 6
POOR_MOISTURE = 3  # or more, in a whole batch
GOOD_AROMA = 2  # or more cubes, in a dry batch
BUD_AROMA, MATCHING_BUD_AROMA = 1, 2

Three = tuple[int, int, int]  # counts by tea, by moisture or by grade
NOTHING: Three = (0, 0, 0)


def added(counts: Three, index: int, amount: int) -> Three:
    """Return three counts with `amount` added to the one at `index`."""
    first, second, third = counts
    if index == 0:
        return first + amount, second, third
    return (first, second + amount, third) if index == 1 else (first, second, third + amount)


class Effect(Interned):
    """An effect printed on a component, such as "dry 2"."""

    group = "effect"
    name: str
    amount: int  # 0 for an effect that takes no number

    def message_key(self) -> str:
        return f"effect.{self.name}"

    @staticmethod
    def read(text: str) -> "Effect":
        """Parse an effect as a box file writes it."""
        name, _, amount = text.partition(" ")
        return Effect(name, int(amount or 0))


class Stage(NamedTuple):
    """A space of a process track."""

    step: str
    effect: Effect | None


class Perk(NamedTuple):
    """A kind of token or skill."""

    effect: Effect
    copies: int


class Merchant(NamedTuple):
    """A merchant card."""

    number: int  # m1 is the box's first
    level: int
    tea: str
    wants: tuple[tuple[str, int], ...]
    points: tuple[int, ...]  # by grade


class History(NamedTuple):
    """An event card."""

    year: int
    name: str
    effect: Effect | None
    final: str  # what it counts at the end, or ""
    points: int


@dataclass(frozen=True, slots=True, eq=False)
class Components:
    """The values of one box for one player count."""

    rounds: int
    basket_limit: int
    bud_limit: int
    space_limit: int
    growth: tuple[int, ...]
    tech_batches: tuple[int, ...]
    skills_per_factory: int
    export_rewards: tuple[Effect | None, ...]
    farmers: int
    masters: int
    extra_master_round: int
    columns: int
    spaces: tuple[str, ...]  # in reading order
    cubes: Three
    buds: tuple[str, ...]
    starting_cubes: int
    weather: tuple[tuple[int, int], ...]
    process: dict[str, tuple[Stage, ...]]  # between the start, position 0, and the end
    ends: dict[str, int]  # the position of each track's end space
    good_batch: tuple[int, ...]
    tech_rewards: tuple[Effect | None, ...]
    per_merchant: tuple[int, ...]
    tokens: dict[str, Perk]
    skills: dict[str, Perk]
    domestic_points: tuple[int, ...]
    domestic_rewards: tuple[Effect | None, ...]
    merchants: tuple[Merchant, ...]
    events: tuple[History, ...]
    provisional: frozenset[str]  # the tables whose values are stand-ins

    def merchant(self, number: int) -> Merchant:
        """Return the merchant with that number, counted from 1."""
        return self.merchants[number - 1]


def _effect(text: str) -> Effect | None:
    return Effect.read(text) if text else None


def _perks(table: dict[str, Any]) -> dict[str, Perk]:
    kinds = (name for name in table if name != "source")
    return {name: Perk(Effect.read(table[name]["effect"]), table[name]["count"]) for name in kinds}


def _merchant(number: int, card: dict[str, Any]) -> Merchant:
    wants = tuple((tea, card["wants"][tea]) for tea in TEAS if card["wants"].get(tea))
    return Merchant(number, card["level"], card["tea"], wants, tuple(card["points"]))


def _history(card: dict[str, Any]) -> History:
    effect = _effect(card.get("effect", ""))
    return History(card["year"], card["name"], effect, card.get("final", ""), card.get("points", 0))


@lru_cache(maxsize=16)
def components(box: Box, players: int) -> Components:
    """Read a box's tables for one player count."""
    tables, count = box.tables, players - 2
    rules, workers, plantation = tables["rules"], tables["workers"], tables["plantation"]
    columns = plantation["columns"][count]
    oolong, black, green = (plantation["cubes"][tea] for tea in TEAS)
    process = {
        track: tuple(
            Stage(space["step"], _effect(space.get("effect", ""))) for space in tables["process"][track]
        )
        for track in TRACKS
    }
    return Components(
        rounds=rules["rounds"][count],
        basket_limit=rules["basket_limit"],
        bud_limit=rules["bud_limit"],
        space_limit=rules["space_limit"],
        growth=tuple(rules["growth"]),
        tech_batches=tuple(rules["tech_batches"]),
        skills_per_factory=rules["skills_per_factory"],
        export_rewards=tuple(map(_effect, rules["export_rewards"])),
        farmers=workers["farmers"],
        masters=workers["masters"][count],
        extra_master_round=workers["extra_master_round"][count],
        columns=columns,
        spaces=tuple(f"{row}{column + 1}" for row in ROWS for column in range(columns)),
        cubes=(oolong, black, green),
        buds=tuple(tea for tea in TEAS for _ in range(plantation["buds"][count][tea])),
        starting_cubes=plantation["starting_cubes"],
        weather=tuple((front, back) for front, back in tables["weather"]["tiles"]),
        process=process,
        ends={track: len(stages) + 1 for track, stages in process.items()},
        good_batch=tuple(tables["grading"]["good_batch"]),
        tech_rewards=tuple(map(_effect, tables["technology"]["rewards"])),
        per_merchant=tuple(tables["technology"]["per_merchant"]),
        tokens=_perks(tables["tokens"]),
        skills=_perks(tables["skills"]),
        domestic_points=tuple(tables["domestic"]["points"]),
        domestic_rewards=tuple(map(_effect, tables["domestic"]["rewards"])),
        merchants=tuple(
            _merchant(number, card) for number, card in enumerate(tables["merchants"]["cards"], 1)
        ),
        events=tuple(map(_history, tables["events"]["cards"])),
        provisional=frozenset(name for name, table in tables.items() if table.get("source") == "provisional"),
    )
