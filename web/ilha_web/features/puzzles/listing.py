"""One game's puzzles, from easy to hard."""

from typing import Never, get_args

from ilha.core.rules import Rules
from ilha.puzzle.shipped import Grade, every_puzzle
from ilha.registry import GAMES
from ilha_web.storage.solved import Solved
from ilha_web.ui import routes
from ilha_web.ui.markup import Html, h
from ilha_web.ui.names import translator_for
from ilha_web.ui.parts import Screen, Services
from ilha_web.ui.widgets import button, cover, icon, tool


class PuzzleList(Screen[Never]):
    """The screen that lists a game's puzzles by difficulty."""

    def __init__(self, services: Services, rules: Rules) -> None:
        super().__init__(services)
        self._name, self._puzzles = rules.name, every_puzzle(rules)

    def address(self) -> str:
        return routes.Puzzles(self._name).address()

    def title(self) -> str:
        return self.t.say("puzzle.title")

    def render(self) -> Html:
        """Draws a button for each puzzle, and marks the solved ones."""
        t, done = translator_for(self.services.language, self._name), self._done()
        games = (
            button(
                routes.Puzzles(name),
                cover(name),
                translator_for(t.language, name).say("title"),
                aria_current="page" if name == self._name else None,
            )
            for name in GAMES
        )
        return h(
            ".screen.puzzle-list",
            h("header.bar", tool(routes.Home(), "home", t.say("app.home")), h("h1", self.title())),
            h(
                "main",
                h("nav.games", games),
                h("p", t.say("puzzle.about"), " ", h("span.small", t.say("puzzle.legend"))),
                (self._section(grade, done) for grade in get_args(Grade)),
            ),
            id="puzzle-list",
        )

    def _done(self) -> dict[int, bool]:
        return Solved(self.services.store.storage).of_game(self._name)

    def _section(self, grade: Grade, done: dict[int, bool]) -> Html:
        t, numbers = self.t, [puzzle.number for puzzle in self._puzzles if puzzle.grade == grade]
        count = t.say("record.out-of", count=len(done.keys() & numbers), total=len(numbers))
        return h(
            "section.panel",
            h("h2", t.say(f"puzzle.{grade}"), " ", h("span.small", count)),
            h(".numbers", (self._button(number, done.get(number)) for number in numbers)),
        )

    def _button(self, number: int, is_aided: bool | None) -> Html:
        route = routes.Puzzle(self._name, number)
        if is_aided is None:
            return button(route, number)
        label = self.t.say("puzzle.solved-aided" if is_aided else "puzzle.solved-alone", number=number)
        return button(route, number, icon("hint" if is_aided else "check"), also="solved", aria_label=label)
