"""What a Formosa Tea box may hold. An effect is allowed only where the rules say what it does."""

from collections.abc import Iterator

from ilha.boxes.faults import Fault, MoreThan, TooFew
from ilha.boxes.schema import BoxSchema, Kinds, Name, Row, Shape, Struct, Whole, Word, by_players
from ilha.core.box import LABEL, Tables
from ilha.core.message import Reason
from ilha.formosa_tea.rules.components import GRADES, MOISTURES, ROWS, SCENTED, TEAS


class NoWorkers(Fault):
    """A player would start with no workers."""

    players: int


class JoinsTooSoon(Fault):
    """The extra master would join before the second round."""


class WantsNothing(Fault):
    """A merchant wants no tea."""


class HalfAFinal(Fault):
    """An event card has only one of `final` and `points`."""


class NotAsLong(Fault):
    """Two lists that describe one track differ in length."""

    found: int
    other: str
    wanted: int


class BatchNotCovered(Fault):
    """The table of points for good batches is shorter than the largest possible batch."""

    found: int
    wanted: int


def _effect(*names: str) -> Word:
    return Word("effect-name", names, tuple(name for name in names if name in _COUNTED), most=20)


def _teas(shape: Shape, optional: tuple[str, ...] = ()) -> Struct:
    return Struct(dict.fromkeys(TEAS, shape), optional)


def _track(*effects: str) -> Row:
    space = Struct({"step": Name("step", _STEPS), "effect": _effect("", *effects)}, optional=("effect",))
    return Row(space, 0, 10, "space")


def _perks(vocabulary: str, known: tuple[str, ...], effect: Word) -> Kinds:
    kind = Struct({"effect": effect, "count": Whole(0, 20, new=1), LABEL: Name(LABEL, ())}, optional=(LABEL,))
    return Kinds(Name(vocabulary, known, in_moves=True), kind, 10)


_COUNTED = ("dry", "aroma", "domestic", "points")
_WITH_A_CHOICE = ("dry", "aroma", "bud", "advance", "boost", "harvest", "tech", "token", "skill")
_REWARD = _effect("", *_WITH_A_CHOICE, "domestic", "points")
_POINTS = Whole(0, 199)
_STEPS = (
    "withering", "tossing", "fixing", "steaming", "rolling", "fermenting", "drying", "roasting", "mixing",
    "scenting", "final-scenting",
)  # fmt: skip
_EVENTS = (
    "tamsui-customs", "anxi-seedlings", "oolong-to-new-york", "export-slump", "pouchong-scenting",
    "tea-guild", "paris-exposition", "research-station", "tea-inspection", "assam-at-yuchi",
    "green-to-north-africa",
)  # fmt: skip
_MERCHANT = Struct(
    {
        "level": Whole(1, 9),
        "tea": Word("tea", TEAS),
        "wants": _teas(Whole(0, 9), optional=TEAS),
        "points": Row(_POINTS, len(GRADES), len(GRADES), "grade"),
    }
)
_EVENT = Struct(
    {
        "year": Whole(0, 9999),
        "name": Name("history", _EVENTS),
        "effect": _REWARD,
        "final": Word("final", ("", *[f"merchants {tea}" for tea in TEAS], SCENTED, "good", "skills")),
        "points": Whole(0, 20),
    },
    optional=("effect", "final", "points"),
)

TABLES: dict[str, Shape] = {
    "rules": Struct(
        {
            "rounds": by_players(Whole(1, 12)),
            "basket_limit": Whole(1, 12),
            "bud_limit": Whole(0, 6),
            "space_limit": Whole(1, 6),
            "growth": Row(Whole(0, 6), len(MOISTURES), len(MOISTURES), "moisture", first=0),
            "tech_batches": Row(Whole(1, 13), 2, 2, "rise"),
            "skills_per_factory": Whole(0, 6),
            "export_rewards": Row(_REWARD, 3, 3, "space"),
        }
    ),
    "workers": Struct(
        {
            "farmers": Whole(0, 6),
            "masters": by_players(Whole(0, 6)),
            "extra_master_round": by_players(Whole(0, 12)),
        }
    ),
    "plantation": Struct(
        {
            "columns": by_players(Whole(1, 4)),
            "cubes": _teas(Whole(0, 200)),
            "buds": by_players(_teas(Whole(0, 30))),
            "starting_cubes": Whole(0, 12),
        }
    ),
    "weather": Struct({"tiles": Row(Row(Whole(0, MOISTURES[-1]), 2, 2, "face"), 4, 4, "tile")}),
    "process": Struct({**dict.fromkeys(TEAS, _track("dry", "aroma")), SCENTED: _track("bud")}),
    "grading": Struct({"good_batch": Row(_POINTS, 1, 12, "cubes")}),
    "technology": Struct(
        {
            "rewards": Row(_REWARD, 1, 21, "level", first=0),
            "per_merchant": Row(_POINTS, 1, 21, "level", first=0),
        }
    ),
    "tokens": _perks("token", ("harvest", "boost", "dry", "aroma"), _effect(*_WITH_A_CHOICE)),
    "skills": _perks(
        "skill", ("dry", "aroma", "advance", "brand"), _effect("dry", "aroma", "advance", "points")
    ),
    "domestic": Struct(
        {"points": Row(_POINTS, 1, 41, "space", first=0), "rewards": Row(_REWARD, 1, 41, "space", first=0)}
    ),
    "merchants": Struct({"cards": Row(_MERCHANT, 0, 80, "card")}),
    "events": Struct({"cards": Row(_EVENT, 1, 40, "card")}),
}


def conflicts(tables: Tables) -> Iterator[Reason]:
    """Yield the faults between entries that are each well formed."""
    for players in (2, 3, 4):
        yield from _cannot_set_up(tables, players)
    largest = max(tables["rules"]["basket_limit"], tables["plantation"]["starting_cubes"])
    if (covered := len(tables["grading"]["good_batch"])) < largest:
        yield BatchNotCovered("grading.good_batch", covered, largest)
    for table, points in (("technology", "per_merchant"), ("domestic", "points")):
        if (found := len(tables[table][points])) != (wanted := len(tables[table]["rewards"])):
            yield NotAsLong(f"{table}.{points}", found, f"{table}.rewards", wanted)
    for number, card in enumerate(tables["merchants"]["cards"], 1):
        if not card["wants"]:
            yield WantsNothing(f"merchants.cards[{number}].wants")
    for number, card in enumerate(tables["events"]["cards"], 1):
        if ("final" in card) != ("points" in card):
            yield HalfAFinal(f"events.cards[{number}]")


def _cannot_set_up(tables: Tables, players: int) -> Iterator[Reason]:
    at, place = players - 2, f"[{players - 1}]"
    rules, workers, plantation = tables["rules"], tables["workers"], tables["plantation"]
    if (rounds := rules["rounds"][at]) > (events := len(tables["events"]["cards"])):
        yield MoreThan(f"rules.rounds{place}", rounds, "events.cards", events)
    if not workers["farmers"] + workers["masters"][at]:
        yield NoWorkers(f"workers.masters{place}", players)
    if workers["extra_master_round"][at] == 1:
        yield JoinsTooSoon(f"workers.extra_master_round{place}")
    spaces = len(ROWS) * plantation["columns"][at]
    if (buds := sum(plantation["buds"][at].values())) < spaces:
        yield TooFew(f"plantation.buds{place}", buds, spaces, players)
    needed = spaces * rules["space_limit"] + players * plantation["starting_cubes"]
    if (cubes := sum(plantation["cubes"].values())) < needed:
        yield TooFew("plantation.cubes", cubes, needed, players)


SCHEMA = BoxSchema(TABLES, conflicts)
