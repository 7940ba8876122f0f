"""A finished review, as the worker reports it."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from ilha import Game, Move
from ilha_web.features.analysis.advice import Contrast


class Mistake(NamedTuple):
    """A move that the review found to be clearly worse than another."""

    decision: int  # how many came before it
    seat: int
    contrast: Contrast
    is_worst: bool  # of its seat's


class TurningPoint(NamedTuple):
    """A decision at which the chances of winning swung."""

    decision: int
    seat: int  # whose chance rose


class Findings(NamedTuple):
    """All that a review found in one game."""

    moves: tuple[Move, ...]  # of the game that was reviewed
    chances: Sequence[Sequence[int]]  # per cent, after each number of decisions, by seat
    turning_points: Sequence[TurningPoint]
    mistakes: Sequence[Mistake]  # in the order of play
    is_whole: bool

    @classmethod
    def read(cls, game: Game, moves: tuple[Move, ...], answer: Sequence[Any]) -> "Findings":
        """Parses the worker's JSON for a review."""
        chances, turns, mistakes, is_whole = answer
        worst = {seat: decision for decision, seat, _, _ in sorted(mistakes, key=lambda one: one[-1])}
        read = [
            Mistake(decision, seat, Contrast.read(game, why), is_worst=worst[seat] == decision)
            for decision, seat, why, _ in mistakes
        ]
        return cls(moves, chances, [TurningPoint(*turn) for turn in turns], read, is_whole)

    def mistake_at(self, decision: int | None) -> Mistake | None:
        return next((one for one in self.mistakes if one.decision == decision), None)
