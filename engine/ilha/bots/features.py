"""How a position is put to the net: named groups of small whole numbers, for each seat."""

from collections.abc import Sequence
from functools import cache

POINT = 100  # values are hundredths of a point
_LARGEST = 255


class Group(bytes):
    """Features that tend to change together. As bytes they are quick to hash, and to hand to numpy."""

    names: tuple[str, ...]


Seat = tuple[int, tuple[Group, ...]]  # its face value, which the net corrects, and its features
Description = tuple[Seat, ...]


def group(**features: int) -> Group:
    try:
        made = Group(features.values())
    except ValueError:
        made = Group([max(0, min(number, _LARGEST)) for number in features.values()])
    made.names = tuple(features)
    return made


@cache
def steps(name: str, amount: int, *least: int) -> dict[str, int]:
    """A feature for each threshold."""
    return {f"{name}>={step}": amount >= step for step in least}


def feature_names(labels: Sequence[str], groups: Sequence[Group]) -> list[str]:
    return [f"{label}.{name}" for label, each in zip(labels, groups, strict=True) for name in each.names]
