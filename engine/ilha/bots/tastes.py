"""What a bot likes beyond its true worth. Styles and the lower levels' impulses are both made of this."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ilha.bots.features import POINT, Group
from ilha.core.move import Move
from ilha.core.state import State


class Taste(NamedTuple):
    """Extra worth that a bot sees in its own position and moves."""

    points: Mapping[str, int] = {}  # by line of the score sheet, per cent of its points
    features: Mapping[str, int] = {}  # by "label.name", in hundredths of a standard point for each one
    moves: Mapping[str, int] = {}  # by how the notation begins, likewise, for making such a move now


class Style(NamedTuple):
    """A taste, and how strongly each level has it. Search changes how much a taste costs and gains."""

    taste: Taste
    strengths: Mapping[str, int] = {}  # by level, per cent; 100 if it is not named

    def at(self, level: str) -> Taste:
        """Return the taste as that level has it."""
        strength = self.strengths.get(level, 100)
        return Taste(
            *({name: weight * strength // 100 for name, weight in part.items()} for part in self.taste)
        )


class Liking:
    """Measures a taste for one seat, in one game and box."""

    def __init__(self, taste: Taste, seat: int, labels: Sequence[str], scale: int) -> None:
        self._points, self._moves, self._seat, self._scale = taste.points, taste.moves, seat, scale
        parted = ((name.partition("."), weight) for name, weight in taste.features.items())
        self._features = [(labels.index(label), name, weight) for (label, _, name), weight in parted]

    def of(self, state: State, groups: Sequence[Group]) -> int:
        """Return the extra worth in hundredths of a point, given the seat's groups of features."""
        sheet = state.score_sheet(self._seat) if self._points else {}
        points = sum([weight * sheet[line] for line, weight in self._points.items()])
        features = sum(
            [weight * groups[at][groups[at].names.index(name)] for at, name, weight in self._features]
        )
        return points + features * self._scale // POINT

    def of_move(self, move: Move) -> int:
        """Return the extra worth of making the move now, in hundredths of a standard point."""
        return sum([weight for start, weight in self._moves.items() if move.notation.startswith(start)])
