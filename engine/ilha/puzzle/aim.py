"""What a puzzle asks of its solver. Each game's `puzzles` folder defines one kind of aim."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar

from ilha.core.move import Move
from ilha.core.state import State

# The position after a move, and whether the aim is then met or missed. None while that is still open.
AimProgress = tuple[State, bool | None]


@dataclass(frozen=True)
class Aim(ABC):
    """What one seat must achieve in a puzzle."""

    has_target: ClassVar[bool] = False
    players: ClassVar[tuple[int, ...]]  # the sizes of game that are searched for puzzles
    most_moves: ClassVar[int]  # that a proof may try, so that the page can answer at once

    seat: int
    target: int | None = None

    @staticmethod
    @abstractmethod
    def suits(state: State) -> bool:
        """Return whether a puzzle may begin here."""

    @abstractmethod
    def step(self, state: State, move: Move) -> AimProgress:
        """Play the move on a copy, and judge the aim. Raises HiddenDraw if a draw could bear on it."""

    @abstractmethod
    def measure(self, state: State) -> int:
        """Return the figure that the solver wants high, and the rivals low."""


@dataclass(frozen=True)
class PuzzleDefinition:
    """What a game gives the puzzles: their kind of aim, and the JSON file of the shipped ones."""

    aim: type[Aim]
    file: Path
