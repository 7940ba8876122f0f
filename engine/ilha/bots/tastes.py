"""What a bot likes beyond its true worth. Styles and the lower levels' impulses are both made of this."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ilha.bots.features import POINT, Group
from ilha.core.state import State


class Taste(NamedTuple):
    """Extra worth that a bot sees in its own position."""

    points: Mapping[str, int] = {}  # by line of the score sheet, per cent of its points
    features: Mapping[str, int] = {}  # by "label.name", in hundredths of a standard point for each one


class Liking:
    """Measures a taste for one seat, in one game and box."""

    def __init__(self, taste: Taste, seat: int, labels: Sequence[str], scale: int) -> None:
        self._points, self._seat, self._scale = taste.points, seat, scale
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
