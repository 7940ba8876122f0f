"""The rules and the player aid: a screen of their own from home, and a dialog with the box in play."""

from typing import Literal, get_args

import ilha
from ilha.core.rules import Rules, Setup
from ilha.text import Speaker
from ilha_web.games.view import manual_of
from ilha_web.platform.wire import Command
from ilha_web.screens import routes
from ilha_web.screens.dialogs.preferences import language_button
from ilha_web.screens.parts import Dialog, Outcome, Part, Screen, Services
from ilha_web.ui.commands import Print
from ilha_web.ui.markup import Child, Html, h
from ilha_web.ui.names import speaker_for
from ilha_web.ui.widgets import button, icon, segments, tool

Page = Literal["full", "aid"]


class TurnTo(Command):
    page: Page


class _Rulebook(Part[TurnTo]):
    commands = TurnTo

    def __init__(self, services: Services, setup: Setup) -> None:
        super().__init__(services)
        self.setup = setup
        self.page: Page = "full"

    @property
    def t(self) -> Speaker:
        return speaker_for(self.services.language, self.setup.rules.name)

    def handle(self, command: TurnTo) -> Outcome:
        self.page = command.page
        return None

    def pages(self, heading_tag: str) -> Child:
        t, manual = self.t, manual_of(self.t, self.setup)
        pages = {page: t.say(f"rules.{page}") for page in get_args(Page)}
        chapters = manual.chapters if self.page == "full" else manual.aid
        sections = (h("section", h(heading_tag, heading), body) for heading, body in chapters)
        return [
            h(
                ".row.rules-tools.no-print",
                segments(TurnTo(self.page), t.say("rules.title"), pages),
                button(Print(), icon("print"), t.say("rules.print")),
            ),
            h(".prose.manual", sections, also=self.page),
        ]


class RulesDialog(_Rulebook, Dialog[TurnTo]):
    name = "rules"
    has_address = True

    def heading(self) -> str:
        return self.t.say("title")

    def body(self) -> Child:
        return self.pages("h3")


class RulesScreen(_Rulebook, Screen[TurnTo]):
    def __init__(self, services: Services, rules: Rules) -> None:
        super().__init__(services, ilha.new_game(rules.name, seed=0).setup)

    def address(self) -> str:
        return routes.Rules(self.setup.rules.name).address()

    def title(self) -> str:
        return self.t.say("title")

    def render(self) -> Html:
        t = self.t
        home = tool(routes.Home(), "home", t.say("app.home"))
        bar = h("header.bar", home, h("h1", self.title()), language_button(t))
        return h(".screen.rulebook", bar, h("main", self.pages("h2")), id="rulebook")
