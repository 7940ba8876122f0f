"""The rules from home, for any number of players and any box on this device."""

from collections.abc import Sequence
from typing import Any

import ilha
from ilha.core.box import STANDARD
from ilha.core.rules import Setup
from ilha.registry import rules_of
from ilha_web.features.rules.book import Book
from ilha_web.platform.wire import Command
from ilha_web.ui import routes
from ilha_web.ui.box_choice import BoxChoice
from ilha_web.ui.markup import Child, Html, h
from ilha_web.ui.parts import Outcome, Part, Screen, Services
from ilha_web.ui.preferences import language_button
from ilha_web.ui.widgets import segments, tool


class RulesFor(Command):
    """Shows the rules for this many players."""

    players: str


class RulesOfBox(Command):
    """Shows the rules with this box's values."""

    box: str


class RulesScreen(Screen[RulesFor | RulesOfBox]):
    """The rule book as a whole screen."""

    commands = RulesFor | RulesOfBox

    def __init__(self, services: Services, route: routes.Rules) -> None:
        super().__init__(services)
        self._rules = rules_of(route.game)
        self._counts = {str(count): count for count in self._rules.players}
        self._boxes = BoxChoice(services, self._rules)
        self._players, self._box = route.players, route.box
        if self._box not in self._boxes.boxes:
            self._box = STANDARD
        self._book = Book(services, self._setup(), route.section)

    def parts(self) -> Sequence[Part[Any]]:
        return (self._book, self)

    def address(self) -> str:
        section = "" if self._book.section == "full" else self._book.section
        box = "" if self._box == STANDARD else self._box
        return routes.Rules(self._rules.name, section, self._players, box).address()

    def title(self) -> str:
        return self._book.t.say("title")

    def handle(self, command: RulesFor | RulesOfBox) -> Outcome:
        """Changes the number of players or the box."""
        if isinstance(command, RulesFor):
            self._players = command.players
        else:
            self._box = command.box
        self._book.use(self._setup())
        return None

    def render(self) -> Html:
        """Draws the choice of players and box above the rule book."""
        t = self._book.t
        home = tool(routes.Home(), "home", t.say("app.home"))
        counts: dict[str, Child] = {key: t.say("editor.place.players", number=key) for key in self._counts}
        choices = h(
            ".rules-for.no-print",
            segments(RulesFor(str(self._book.setup.players)), t.say("setup.players"), counts),
            self._boxes.field(t, RulesOfBox(self._box)),
        )
        to_pad = routes.ScorePad(t.game, str(self._book.setup.players), self._box or STANDARD)
        pad = tool(to_pad, "edit", t.say("pad.title"))
        bar = h("header.bar", home, h("h1", self.title()), pad, language_button(t))
        return h(".screen.rulebook", bar, h("main", choices, self._book.pages("h2")), id="rulebook")

    def _setup(self) -> Setup:
        players = self._counts.get(self._players, min(self._rules.players))
        return ilha.new_game(self._rules.name, players, seed=0, box=self._boxes.named(self._box)).setup
