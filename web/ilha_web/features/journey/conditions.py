"""The conditions that a chapter's file is written in, such as `events exported grade=good >= 1`.

A condition compares a measure with a number, or with another measure. Every measure is read from the engine's
scores, events, legal moves or public position, so no rule is worked out here. docs/journey.md lists them.
"""

import operator
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import cached_property
from typing import Any, NamedTuple

from ilha.core.message import Event
from ilha.core.state import State
from ilha.registry import definition_of

_COMPARISONS: dict[str, Callable[[Any, Any], bool]] = {
    ">=": operator.ge,
    "<=": operator.le,
    "=": operator.eq,
    "<": operator.lt,
    ">": operator.gt,
}
_SIGN = f"({'|'.join(_COMPARISONS)})"


@dataclass(frozen=True, eq=False)
class Facts:
    """What conditions can read at one moment of a chapter."""

    game: str
    seat: int  # The player's.
    state: State
    events: tuple[Event, ...]  # Since the chapter began.
    last_move_round: int  # The round in which the latest decision was made.

    @cached_property
    def position(self) -> object:
        return definition_of(self.game).position(self.state)


def _lead(facts: Facts) -> int:
    scores = facts.state.scores()
    return scores.pop(facts.seat) - max(scores)


def _legal(facts: Facts, *pattern: str) -> int:
    moves = facts.state.legal_moves() if facts.state.player == facts.seat else ()
    return sum(fnmatchcase(move.notation, " ".join(pattern)) for move in moves)


def _events(facts: Facts, kind: str, *filters: str) -> int:
    """Counts the player's own events of a kind, and those that belong to no seat."""
    alike = (event.values() for event in facts.events if event.kind == kind)
    own = (fields for fields in alike if fields.get("seat", facts.seat) == facts.seat)
    return sum(all(_passes(fields, text) for text in filters) for fields in own)


def _passes(fields: Mapping[str, object], text: str) -> bool:
    name, sign, wanted = re.split(_SIGN, text)
    return _COMPARISONS[sign](fields[name], int(wanted) if wanted.isdecimal() else wanted)


def _position(facts: Facts, path: str, equal_to: str = "") -> int:
    """Adds up the numbers and the sizes at a path, or counts the values there that equal a word."""
    found: list[Any] = [facts.position]
    for name in path.split("."):
        key = str(facts.seat) if name == "you" else name
        found = [inner for outer in found for inner in _inside(outer, key)]
    if equal_to:
        return [*map(str, found)].count(equal_to)
    return sum(value if isinstance(value, int) else len(value) for value in found)


def _inside(outer: object, key: str) -> Iterable[object]:
    if isinstance(outer, Mapping):
        return [value for name, value in outer.items() if key in ("*", name)]
    if isinstance(outer, tuple):
        return outer if key == "*" else [outer[int(key)]]
    return [getattr(outer, key)]


_MEASURES: dict[str, Callable[..., int]] = {
    "number": lambda facts, digits: int(digits),
    "round": lambda facts: facts.state.round,
    "rounds-used": lambda facts: facts.last_move_round,
    "score": lambda facts: facts.state.scores()[facts.seat],
    "lead": _lead,
    "points": lambda facts, category: facts.state.score_sheet(facts.seat)[category],
    "legal": _legal,
    "events": _events,
    "position": _position,
}


class Measure(NamedTuple):
    """One side of a condition."""

    name: str
    arguments: Sequence[str]

    @classmethod
    def parse(cls, text: str) -> "Measure":
        name, *arguments = ("number", text) if text.isdecimal() else text.split()
        if name not in _MEASURES:
            raise ValueError(f"{name!r} is not one of the measures: {', '.join(_MEASURES)}")
        return cls(name, tuple(arguments))

    def read(self, facts: Facts) -> int:
        return _MEASURES[self.name](facts, *self.arguments)


class Condition(NamedTuple):
    """A comparison of two measures."""

    measure: Measure
    sign: str
    target: Measure

    @classmethod
    def parse(cls, text: str) -> "Condition":
        """Reads a condition. A measure by itself means that it is at least 1."""
        measure, *compared = re.split(f" {_SIGN} ", text)
        sign, target = compared or (">=", "1")
        return cls(Measure.parse(measure), sign, Measure.parse(target))

    def holds(self, facts: Facts) -> bool:
        return _COMPARISONS[self.sign](self.measure.read(facts), self.target.read(facts))


def all_hold(conditions: Iterable[Condition], facts: Facts) -> bool:
    return all(condition.holds(facts) for condition in conditions)
