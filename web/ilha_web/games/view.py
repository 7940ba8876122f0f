"""What a game's view package gives the page, as `VIEW` in its `__init__.py`."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from importlib import import_module
from typing import Any, Literal, NamedTuple

from ilha import Move
from ilha.core.message import Event
from ilha.core.rules import Setup
from ilha.registry import folder_name
from ilha.text import Translator
from ilha_web.session.lesson import Lesson
from ilha_web.ui.markup import Child, Html, h
from ilha_web.ui.scene import Scene
from ilha_web.ui.widgets import sprite


class Tune(NamedTuple):
    """A few soft notes."""

    hertz: tuple[int, ...]
    seconds: float = 0.11  # a note
    wave: Literal["sine", "triangle", "square", "sawtooth"] = "triangle"


class GameView(NamedTuple):
    board: Callable[[Scene[Any]], Html]  # a frame of regions
    actions: Callable[[Scene[Any]], Child]  # the controls that stand beside the prompt
    event_sprite: Callable[[Event], str]
    category_sprites: Mapping[str, str]
    is_quiet: Callable[[Move], bool]  # not worth a pause when a bot plays it
    is_routine: Callable[[Event], bool]  # not worth a line in the log
    round_label: Callable[[Translator, Any], str]
    link_messages: tuple[int, int]  # between two people: played plainly, and with standing orders
    is_milestone: Callable[[Event], bool] = lambda _: False  # in its turn's one line, whoever caused it
    gist: Callable[[Sequence[Event]], Sequence[Event]] = tuple  # a move's events, the telling one first
    places: Callable[[Event], Iterable[str]] = lambda _: ()  # where it happened, as words of `data-place`
    tune: Callable[[Event], Tune | None] = lambda _: None


class Chapter(NamedTuple):
    id: str  # part of an address, so it never changes
    heading: str
    body: Html


class Manual(NamedTuple):
    """What `manual(t, setup)` in a view package's `manual.py` returns."""

    chapters: Sequence[Chapter]
    aid: Sequence[Chapter]
    set_up: Sequence[Html]  # the steps, at a real table
    edition: str = ""  # which one these rules are, if the game has several


def illustrated(lines: Iterable[tuple[str, Child]]) -> Html:
    """A list for a manual, each line beside a sprite."""
    return h("ul.illustrated", (h("li", sprite(picture), h("span", words)) for picture, words in lines))


@cache
def view_of(game: str) -> GameView:
    view: GameView = import_module(f"ilha_web.games.{folder_name(game)}").VIEW
    return view


def manual_of(t: Translator, setup: Setup) -> Manual:
    manual: Manual = import_module(f"ilha_web.games.{folder_name(setup.rules.name)}.manual").manual(t, setup)
    return manual


def chapter_about(game: str, subject: str, move: str) -> str:
    """The id of the chapter on a thing of the board, or else on its move. Empty if there is none."""
    topics: dict[str, str] = import_module(f"ilha_web.games.{folder_name(game)}.manual").TOPICS
    names = (subject.partition(" ")[0].rpartition(".")[2], move.partition(" ")[0])
    return next((id_ for name in names for id_, own in topics.items() if name in own.split()), "")


def lesson_of(game: str) -> Lesson:
    lesson: Lesson = import_module(f"ilha_web.games.{folder_name(game)}.lesson").LESSON
    return lesson


def claim_places(game: str) -> Mapping[str, str]:
    places: Mapping[str, str] = import_module(f"ilha_web.games.{folder_name(game)}.coaching").PLACES
    return places
