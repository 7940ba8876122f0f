"""What a game's `pad.py` gives the score pad: what to count on a real table, and how the engine scores it."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple


class Count(NamedTuple):
    """One number for each player. The catalogues label it by its key."""

    key: str
    sprite: str
    most: int = 99


class Card(NamedTuple):
    """A card that may be in play."""

    name: str  # the same in every box that has the card
    label: str


class Section(NamedTuple):
    key: str  # also the category of the score that it leads to, if it has a table
    counts: Sequence[Count]
    table: str = ""  # the box's table that gives its points: where that is a stand-in, they may be typed
    cards: Sequence[Card] = ()  # those that may be in play, to tick


class Tally(NamedTuple):
    sections: Sequence[Section]
    score: Callable[[Mapping[str, int]], dict[str, int]]  # one player's counts, to points by category
    misfit: Callable[[Mapping[str, int]], str] = lambda _: ""  # the key of a count that the others rule out
