"""The puzzles that come with each game, in its `puzzles.json`. Links store their numbers, so only append."""

import json
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Literal

from ilha.core.errors import BadSetup
from ilha.core.message import Reason
from ilha.core.move import Move, parse_move
from ilha.core.rules import Rules
from ilha.game import Game
from ilha.links import codec
from ilha.puzzle.aim import Aim
from ilha.registry import definition_of

Grade = Literal["easy", "medium", "hard"]
Row = tuple[str, int | None, Grade, int, str]  # code, target, grade, decisions, solution


class NoSuchPuzzle(Reason):
    given: int
    most: int


@dataclass(frozen=True)
class Puzzle:
    _rules: Rules
    number: int  # from 1
    code: str
    target: int | None  # the score to reach in this turn, or None for "win the game"
    grade: Grade
    decisions: int  # how many the solver must get right, at the least
    _notations: str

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
    rows = _rows(rules)
    if not 1 <= number <= len(rows):
        raise BadSetup(NoSuchPuzzle(number, len(rows)))
    return Puzzle(rules, number, *rows[number - 1])


@cache
def _rows(rules: Rules) -> list[Row]:
    load = definition_of(rules.name).load_puzzles
    rows: list[Row] = json.loads(load().file.read_text("utf-8")) if load else []
    return rows
