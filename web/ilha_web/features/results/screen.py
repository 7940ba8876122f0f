"""Finished games, pasted in as links, as a table for each deal."""

from collections.abc import Iterator
from typing import assert_never

from ilha import Game
from ilha.text import Translator
from ilha_web.features.results.links import compare, find_links, read_links, write_links
from ilha_web.platform.wire import Command
from ilha_web.storage.csv_cells import text_of_rows
from ilha_web.ui import routes
from ilha_web.ui.markup import Child, Html, h
from ilha_web.ui.names import translator_for_game
from ilha_web.ui.parts import Outcome, Screen, Services
from ilha_web.ui.widgets import bullets, button, icon, tool

LONGEST_CHAT = 2_000_000
MOST_GAMES = 200

Row = list[str | int]


class Tabulate(Command):
    """Finds the games in pasted text, and compares them."""

    text: str = ""


class ExportResults(Command):
    """Downloads one deal's table as a CSV file."""

    deal: int  # its place on the screen


class ClearResults(Command):
    """Forgets the pasted links."""


ResultsCommand = Tabulate | ExportResults | ClearResults


class ResultsScreen(Screen[ResultsCommand]):
    """The screen that compares the results of finished games."""

    commands = ResultsCommand

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._links = read_links(services.store.storage)
        self._comparison = compare(self._links)
        self._remarks: list[tuple[str, int]] = []  # about the last paste: a key in `results`, and its count

    def address(self) -> str:
        return routes.Results().address()

    def title(self) -> str:
        return self.t.say("results.title")

    def handle(self, command: ResultsCommand) -> Outcome:
        """Reads pasted links, clears them, or exports a table."""
        match command:
            case Tabulate(text):
                self._read(text)
            case ClearResults():
                self._links, self._comparison, self._remarks = [], compare([]), []
                write_links(self.services.store.storage, [])
            case ExportResults(deal):
                games = self._comparison.deals[deal]
                name = f"{games[0].name}-{games[0].setup.seed}.csv"
                self.services.browser.download(
                    name, text_of_rows([str(cell) for cell in row] for row in self._rows(games))
                )
            case _:
                assert_never(command)
        return None

    def render(self) -> Html:
        """Draws the field to paste into, what was left out, and a table for each deal."""
        t = self.t
        form = h(
            "form.panel",
            h("label", t.say("results.paste"), for_="chat"),
            h("textarea", id="chat", name="value", rows=5, required=True),
            h(
                ".row",
                h("button.button.primary", icon("list"), t.say("results.tabulate")),
                bool(self._links) and button(ClearResults(), t.say("results.clear")),
            ),
            data_submit=Tabulate().wire(without=1),
        )
        deals = self._comparison.deals
        remarks: list[Child] = [t.say(f"results.{key}", count=count) for key, count in self._remarks]
        if self._links:
            remarks += [t.say("results.found", count=sum(map(len, deals))), *self._left_out()]
        return h(
            ".screen.results",
            h("header.bar", tool(routes.Home(), "home", t.say("app.home")), h("h1", self.title())),
            h(
                "main",
                form,
                h("div", bullets(remarks), role="status"),
                map(self._deal, range(len(deals))),
            ),
            id="results",
        )

    def _read(self, text: str) -> None:
        if len(text) > LONGEST_CHAT:
            self._remarks = [("too-long", LONGEST_CHAT)]
            return
        links, has_more = find_links(text, MOST_GAMES)
        if not links:
            self._remarks = [("no-links", 0)]
            return
        self._links, self._comparison = links, compare(links)
        self._remarks = [("too-many", MOST_GAMES)] if has_more else []
        if write_links(self.services.store.storage, links):
            self._remarks.append(("not-saved", 0))

    def _left_out(self) -> list[str]:
        """A sentence for each link that is in no table, in the order of the text."""
        t, comparison = self.t, self._comparison
        lines = {
            number: t.sentences([t.say("results.refused", number=number), str(why.get(t.language, ""))])
            for number, why in comparison.damaged.items()
        }
        for number, game in comparison.unfinished.items():
            called = self._translator(game)
            names = t.join(called.name(seat) for seat in range(game.players))
            facts = {"game": called.say("title"), "names": names, "round": game.view().round}
            lines[number] = t.say("results.unfinished", number=number, **facts)
        return [lines[number] for number in sorted(lines)]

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
        games = self._comparison.deals[deal]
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
        return translator_for_game(self.services.language, game)
