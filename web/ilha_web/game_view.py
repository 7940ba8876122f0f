"""What a game's view package gives the page, as `VIEW` in its `__init__.py`."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from typing import Any, NamedTuple

from ilha import Move
from ilha.core.message import Event
from ilha.core.rules import Setup
from ilha.registry import GAMES
from ilha.text import Speaker
from ilha_web.markup import Child, Html, h
from ilha_web.scene import Scene
from ilha_web.widgets import sprite


class Board(NamedTuple):
    html: Html
    actions: Child  # the controls that stand beside the prompt


class Section(NamedTuple):
    """A part of the position in words, for a screen reader."""

    heading: str
    lines: Sequence[str]


@dataclass(frozen=True)
class GameView:
    board: Callable[[Scene[Any]], Board]
    position: Callable[[Speaker, Any], list[Section]]
    event_sprite: Callable[[Event], str]
    category_sprites: Mapping[str, str]
    is_quiet: Callable[[Move], bool]  # not worth a pause when a bot plays it
    is_routine: Callable[[Event], bool]  # not worth a line in the log
    round_label: Callable[[Speaker, Any], str]
    link_messages: tuple[int, int]  # between two people: played plainly, and with standing orders
    is_milestone: Callable[[Event], bool] = lambda _: False  # heads the news, whoever caused it
    gist: Callable[[Sequence[Event]], Sequence[Event]] = tuple  # a move's events, the one for the news first


class Chapter(NamedTuple):
    heading: str
    body: Child


class Manual(NamedTuple):
    """What `manual(t, setup)` in a view package's `manual.py` returns."""

    chapters: Sequence[Chapter]
    aid: Sequence[Chapter]


def illustrated(lines: Iterable[tuple[str, Child]]) -> Html:
    """A list for a manual, each line beside a sprite."""
    return h("ul.illustrated", (h("li", sprite(picture), h("span", words)) for picture, words in lines))


class Step(NamedTuple):
    """One idea of a tutorial. Its words are `lesson.<key>` in the game's catalogue."""

    key: str
    spot: str = ""  # the part of the board to highlight
    moves: tuple[str, ...] = ()  # for the learner to play; none means a step to read
    replies: tuple[str, ...] = ()  # the opponent's, afterwards


class Lesson(NamedTuple):
    """`LESSON` in a view package's `lesson.py`: a two-player game in which the learner starts."""

    seed: int
    steps: Sequence[Step]
    numbers: Callable[[Any], Mapping[str, object]]  # what the steps' words may quote, from a position


@cache
def view_of(game: str) -> GameView:
    view: GameView = import_module(f"ilha_web.{GAMES[game]}").VIEW
    return view


def manual_of(t: Speaker, setup: Setup) -> Manual:
    manual: Manual = import_module(f"ilha_web.{GAMES[setup.rules.name]}.manual").manual(t, setup)
    return manual


def lesson_of(game: str) -> Lesson:
    lesson: Lesson = import_module(f"ilha_web.{GAMES[game]}.lesson").LESSON
    return lesson
