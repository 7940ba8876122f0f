"""The puzzles that come with each game, in its `puzzles.json`. Links store their numbers, so only append."""

import json
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Literal, NamedTuple

from ilha.core.errors import BadSetup
from ilha.core.message import Reason
from ilha.core.move import Move, parse_move
from ilha.core.rules import Rules
from ilha.game import Game
from ilha.links import codec
from ilha.puzzle.aim import Aim
from ilha.registry import definition_of

Grade = Literal["easy", "medium", "hard"]


class Row(NamedTuple):
    """One puzzle as its file stores it; see `Puzzle`."""

    code: str
    target: int | None
    grade: Grade
    decisions: int
    solution: str  # notations, joined by semicolons
    idea: str = ""


class NoSuchPuzzle(Reason):
    """The game has no puzzle of the number that was given."""

    given: int
    most: int


@dataclass(frozen=True)
class Puzzle:
    """A position with an aim that can be forced, and one way to do it."""

    _rules: Rules
    number: int  # from 1
    code: str
    target: int | None  # the score to reach in this turn, or None for "win the game"
    grade: Grade
    decisions: int  # how many the solver must get right, at the least
    _notations: str
    idea: str  # the key of its name under `puzzle.idea` in the game's words, or "" if it has none

    @cached_property
    def game(self) -> Game:
        """Its position. The seat to decide is the solver's."""
        contents = codec.read(self.code, lambda _: self._rules)
        game = Game(contents.setup)
        for move in contents.moves(game.legal_moves):
            game.play(move)
        return game

    @property
    def solution(self) -> tuple[Move, ...]:
        """Decisions, the rivals' too, that end with the aim met."""
        return tuple(filter(None, (parse_move(self._rules.moves, one) for one in self._notations.split(";"))))

    def __repr__(self) -> str:
        return f"<{self._rules.name} puzzle {self.number}, {self.grade}>"


def aim_of(rules: Rules) -> type[Aim]:
    """Return the kind of aim that a game's puzzles have. Raises LookupError if it has no puzzles."""
    load = definition_of(rules.name).load_puzzles
    if load is None:
        raise LookupError(f"{rules.name} has no puzzles")
    return load().aim


def every_puzzle(rules: Rules) -> list[Puzzle]:
    return [Puzzle(rules, number, *row) for number, row in enumerate(_rows(rules), 1)]


def numbered(rules: Rules, number: int) -> Puzzle:
    """Return the puzzle of that number, or raise BadSetup."""
    rows = _rows(rules)
    if not 1 <= number <= len(rows):
        raise BadSetup(NoSuchPuzzle(number, len(rows)))
    return Puzzle(rules, number, *rows[number - 1])


@cache
def _rows(rules: Rules) -> list[Row]:
    load = definition_of(rules.name).load_puzzles
    return [Row(*row) for row in json.loads(load().file.read_text("utf-8"))] if load else []
