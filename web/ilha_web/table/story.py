"""What a game gives the table so that it can show what happened: in turn cards, interludes and sounds."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from ilha.core.message import Event
from ilha.game import Moment
from ilha.text import Translator
from ilha_web.table.sound import Sound
from ilha_web.ui.markup import Child, Html, h

HOME_WIDTH, HOME_HEIGHT = 360, 150


class Beat(NamedTuple):
    """One part of an interlude. It comes in when those before it have had their time, and then stays."""

    content: Html
    seconds: float


class Interlude(NamedTuple):
    """A big moment, such as a round's end, that is shown over the board for a few seconds."""

    title: str
    beats: Sequence[Beat]
    css_class: str
    has_standings: bool = False


class Story(NamedTuple):
    """How one game's events are pictured and heard. Every part is optional."""

    # The sprite of the action that an event belongs to. Such an event gives its seat a turn card.
    action: Callable[[Event], str] = lambda event: ""
    # What an event brings its seat, as sprites and counts. The table adds the points.
    gains: Callable[[Event], Iterable[tuple[str, int]]] = lambda event: ()
    # The interlude for a history, of which that many moments at the end are new.
    interlude: Callable[[Translator, Sequence[Moment], int], Interlude | None] = lambda t, history, new: None
    # The shapes of what a seat has built, in a picture of HOME_WIDTH by HOME_HEIGHT.
    home: Callable[[Any, int], Child] = lambda state, seat: None
    last_round: Callable[[Any], int | None] = lambda state: None  # None while it is not known.
    sound: Callable[[Event], Sound] = lambda event: ()


def events_of(moments: Iterable[Moment]) -> list[Event]:
    return [event for moment in moments for event in moment.events]


def figure(sprite: str, x: float, foot: float, size: float) -> Html:
    """A sprite that stands in the picture of a home, with the middle of its foot at that point."""
    left, top = round(x - size / 2, 1), round(foot - size, 1)
    return h("use.figure", href=f"#{sprite}", x=left, y=top, width=size, height=size, style=f"--x:{x:.0f}")


def figures(sprites: Sequence[str], left: float, right: float, foot: float, size: float) -> list[Html]:
    """A row of figures between those two points. They stand closer together when there are many."""
    step = min(size * 0.9, (right - left) / max(len(sprites) - 1, 1))
    first = (left + right - step * (len(sprites) - 1)) / 2
    return [figure(sprite, first + at * step, foot, size) for at, sprite in enumerate(sprites)]
