"""A journey's map: its chapters along a winding path, with the stars that each has given."""

from itertools import pairwise
from typing import Never

from ilha.text import Translator
from ilha_web.features.journey import words
from ilha_web.features.journey.cards import star_row
from ilha_web.features.journey.chapter import Chapter, chapters_of
from ilha_web.storage.journey import MOST_STARS, Progress
from ilha_web.ui import routes
from ilha_web.ui.markup import Html, classes, h
from ilha_web.ui.names import translator_for
from ilha_web.ui.parts import Screen, Services
from ilha_web.ui.widgets import portrait, sprite, tool

# These are in CSS pixels. journey.css has the same height for a stop.
_STOP_HEIGHT = 136
_SWING = 84  # How far the stops lie to the left and the right of the middle.
_EMBLEM_MIDDLE = 38  # How far below the top of its stop.


class JourneyMap(Screen[Never]):
    """Every chapter of one game. None is locked."""

    def __init__(self, services: Services, game: str) -> None:
        super().__init__(services)
        self._game, self._chapters = game, chapters_of(game)
        self._progress = Progress(services.store.storage, game)

    @property
    def t(self) -> Translator:
        return translator_for(self.services.language, self._game)

    def address(self) -> str:
        return routes.Journey(self._game).address()

    def title(self) -> str:
        return f"{self.t.say('journey.name')} · {self.t.say('title')}"

    def render(self) -> Html:
        t, stars, current = self.t, self._progress.stars(), self._progress.next_chapter()
        won = sum(stars.get(chapter.number, 0) for chapter in self._chapters)
        total = MOST_STARS * len(self._chapters)
        label = t.say("journey.stars", count=won, total=total)
        tally = h("span.journey-tally", sprite("star"), f"{won}/{total}", role="img", aria_label=label)
        stops = (self._stop(one, stars.get(one.number, 0), one.number == current) for one in self._chapters)
        return h(
            ".screen.journey-map",
            h(
                "header.bar",
                tool(routes.Home(), "home", t.say("app.home")),
                h("h1", t.say("journey.name")),
                tally,
            ),
            h("main", h(".journey-route", self._path(current), h("ol", stops)), also=f"journey-{self._game}"),
            h("footer", h("p.small", t.say("journey.ours"))),
            id="journey-map",
        )

    def _stop(self, chapter: Chapter, stars: int, is_current: bool) -> Html:
        t = self.t
        stop = h(
            "button.journey-stop",
            h("span.emblem", h("b", chapter.number), sprite(chapter.emblem), portrait(chapter.rivals[0])),
            h("span.signpost", h("small", words.when(t, chapter)), " ", h("b", words.title(t, chapter))),
            star_row(t, stars),
            type="button",
            id=f"stop-{chapter.number}",
            also=classes(passed=stars),
            data_do=routes.Journey(self._game, chapter.number).wire(),
            aria_current="step" if is_current else None,
            data_seek=f"stop-{chapter.number}" if is_current else None,
        )
        return h("li", stop, style=f"--swing:{_point(chapter.number)[0]}px")

    def _path(self, current: int) -> Html:
        """The path through every stop, with footprints as far as the current one."""
        count = len(self._chapters)
        width, height = 4 * _SWING, count * _STOP_HEIGHT
        whole, walked = _curve(count), _curve(min(current, count))
        return h(
            "svg.journey-path",
            h("path.verge", d=whole),
            h("path.road", d=whole),
            h("path.walked", d=walked),
            viewBox=f"{-width // 2} 0 {width} {height}",
            width=width,
            height=height,
            aria_hidden=True,
        )


def _point(number: int) -> tuple[int, int]:
    return -_SWING if number % 2 else _SWING, (number - 1) * _STOP_HEIGHT + _EMBLEM_MIDDLE


def _curve(last: int) -> str:
    """SVG path data that winds from the first stop to that one."""
    points = [_point(number) for number in range(1, last + 1)]
    bends = (
        f"C{x} {y + _STOP_HEIGHT * 2 // 3} {next_x} {next_y - _STOP_HEIGHT * 2 // 3} {next_x} {next_y}"
        for (x, y), (next_x, next_y) in pairwise(points)
    )
    return f"M{points[0][0]} {points[0][1]}{''.join(bends)}"
