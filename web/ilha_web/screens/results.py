"""Finished games, pasted in as links, as a table for each deal."""

from collections.abc import Iterator
from typing import assert_never

import ilha
from ilha import BadLink, Game
from ilha.core.rules import Setup
from ilha.links.envelope import find_codes
from ilha.text import Translator
from ilha_web.library.boxes.csv_cells import text_of_rows
from ilha_web.platform.wire import Command
from ilha_web.screens import routes
from ilha_web.screens.parts import Outcome, Screen, Services
from ilha_web.ui.markup import Child, Html, h
from ilha_web.ui.names import translator_for
from ilha_web.ui.widgets import bullets, button, icon, tool

LONGEST_CHAT = 2_000_000
MOST_GAMES = 200

Row = list[str | int]


class Tabulate(Command):
    text: str = ""


class ExportResults(Command):
    deal: int  # its place on the screen


class ResultsScreen(Screen[Tabulate | ExportResults]):
    commands = Tabulate | ExportResults

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._deals: list[list[Game]] = []
        self._remarks: list[tuple[str, int] | BadLink] = []

    def address(self) -> str:
        return routes.Results().address()

    def title(self) -> str:
        return self.t.say("results.title")

    def handle(self, command: Tabulate | ExportResults) -> Outcome:
        match command:
            case Tabulate(text):
                self._read(text)
            case ExportResults(deal):
                games = self._deals[deal]
                name = f"{games[0].name}-{games[0].setup.seed}.csv"
                self.services.browser.download(
                    name, text_of_rows([str(cell) for cell in row] for row in self._rows(games))
                )
            case _:
                assert_never(command)
        return None

    def render(self) -> Html:
        t = self.t
        form = h(
            "form.panel",
            h("label", t.say("results.paste"), for_="chat"),
            h("textarea", id="chat", name="value", rows=5, required=True),
            h(".row", h("button.button.primary", icon("list"), t.say("results.tabulate"))),
            data_submit=Tabulate().wire(without=1),
        )
        remarks = [
            one.say(t.language) if isinstance(one, BadLink) else t.say(f"results.{one[0]}", count=one[1])
            for one in self._remarks
        ]
        return h(
            ".screen.results",
            h("header.bar", tool(routes.Home(), "home", t.say("app.home")), h("h1", self.title())),
            h(
                "main",
                form,
                h("div", bullets(remarks), role="status"),
                map(self._deal, range(len(self._deals))),
            ),
            id="results",
        )

    def _read(self, text: str) -> None:
        if len(text) > LONGEST_CHAT:
            self._remarks = [("too-long", LONGEST_CHAT)]
            return
        found = find_codes(text)
        refusals = [one for one in found if isinstance(one, BadLink)]
        finished: list[Game] = []
        unfinished = 0
        codes = list(dict.fromkeys(one for one in found if isinstance(one, str)))
        for code in codes[-MOST_GAMES:]:  # in a chat, the finished games come last
            try:
                game = ilha.load(code)
            except BadLink as refusal:
                refusals.append(refusal)
                continue
            if game.is_over:
                finished.append(game)
            else:
                unfinished += 1
        finished = _each_once(finished)
        deals: dict[Setup, list[Game]] = {}
        for game in finished:
            deals.setdefault(game.setup, []).append(game)
        self._deals = list(deals.values())
        counts = (
            ("unfinished", unfinished),
            ("too-many", MOST_GAMES * (len(codes) > MOST_GAMES)),
            ("refused", len(refusals)),
        )
        self._remarks = [("found", len(finished)), *(one for one in counts if one[1]), *refusals[:3]]

    def _rows(self, games: list[Game]) -> Iterator[Row]:
        t = self._translator(games[0])
        categories = list(games[0].view().score_sheet(0))
        heads = (t.say("results.game"), t.say("results.seat"), t.say("results.player"), t.say("scores.total"))
        yield [*heads, *(t.term("category", name) for name in categories)]
        for number, game in enumerate(games, 1):
            state, called = game.view(), self._translator(game)
            for seat, total in enumerate(state.scores()):
                yield [number, seat + 1, called.name(seat), total, *state.score_sheet(seat).values()]

    def _deal(self, deal: int) -> Child:
        games = self._deals[deal]
        t, setup, (heads, *rows) = self._translator(games[0]), games[0].setup, self._rows(games)
        facts = [
            t.say("title"),
            t.say("deal.number", seed=setup.seed) if setup.rules.has_chance else "",
            t.say("results.players", count=setup.players),
            t.say("home.own-box") if setup.box.changed else "",
        ]
        heading = " · ".join(filter(None, facts))
        table = h(
            "table",
            h("thead", h("tr", (h("th", head, scope="col") for head in heads))),
            h("tbody", (h("tr", (h("td", h("bdi", cell)) for cell in row)) for row in rows)),
        )
        return h(
            "section.panel",
            h("h2", heading),
            h(".wide-table", table, tabindex=0, role="group", aria_label=heading),
            h(".row", button(ExportResults(deal), icon("download"), t.say("results.export"))),
        )

    def _translator(self, game: Game) -> Translator:
        return translator_for(self.services.language, game.name, game.tags.names, game.tags.bots)


def _each_once(games: list[Game]) -> list[Game]:
    """A replay has no id, so it is known by its moves as a game that is there already."""
    known = {(game.setup, game.moves) for game in games if game.tags.id}
    once: dict[object, Game] = {}
    for game in games:
        if game.tags.id or (game.setup, game.moves) not in known:
            once.setdefault((game.setup, game.moves, game.tags.id or game.tags.names), game)
    return list(once.values())
