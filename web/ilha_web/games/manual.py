"""The parts of a game's rules, as the page shows them."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ilha_web.ui.markup import Child, Html, h
from ilha_web.ui.widgets import sprite


class Chapter(NamedTuple):
    id: str  # part of an address, so it never changes
    heading: str
    body: Html


class Manual(NamedTuple):
    """A game's rules, for one box and number of players."""

    chapters: Sequence[Chapter]
    aid: Sequence[Chapter]
    set_up: Sequence[Html]  # the steps, at a real table
    edition: str = ""  # which one these rules are, if the game has several


def illustrated(lines: Iterable[tuple[str, Child]]) -> Html:
    """A list for a manual, each line beside a sprite."""
    return h("ul.illustrated", (h("li", sprite(picture), h("span", words)) for picture, words in lines))
