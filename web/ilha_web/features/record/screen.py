"""The record: wins against each level, best scores, puzzles, the next rung to try, and every game."""

from collections.abc import Sequence
from itertools import islice
from typing import assert_never

from ilha.core.tags import BOT_LEVELS
from ilha.registry import GAMES
from ilha.text import Translator
from ilha_web.features.record.entry import OpenResult, ResultDialog, result_line
from ilha_web.platform.wire import Command
from ilha_web.storage import record, solved
from ilha_web.storage.line_up import LineUp
from ilha_web.storage.record import Record, Result
from ilha_web.ui import routes
from ilha_web.ui.markup import Child, Html, h
from ilha_web.ui.names import translator_for
from ilha_web.ui.parts import Outcome, Screen
from ilha_web.ui.widgets import button, cover, icon, sprite, tool

_FIRST_SHOWN = 10
_MORE = 60


class Challenge(Command):
    game: str
    level: str


class ShowMoreResults(Command):
    pass


RecordCommand = Challenge | OpenResult | ShowMoreResults


class RecordScreen(Screen[RecordCommand]):
    commands = RecordCommand
    _most_shown = _FIRST_SHOWN

    def address(self) -> str:
        return routes.Record().address()

    def title(self) -> str:
        return self.t.say("record.title")

    def handle(self, command: RecordCommand) -> Outcome:
        match command:
            case Challenge():
                return self._challenge(command)
            case OpenResult(id_):
                result = Record(self.services.store.storage).get(id_)
                return ResultDialog(self.services, id_, result) if result else None
            case ShowMoreResults():
                self._most_shown += _MORE
            case _:
                assert_never(command)
        return None

    def _challenge(self, command: Challenge) -> Outcome:
        storage = self.services.store.storage
        line_up = LineUp.read(storage)
        line_up.players, line_up.meeting = 2, "here"
        line_up.bots[:2], line_up.names[1] = ("", command.level), ""
        line_up.write(storage)
        return routes.Setup(command.game)

    def render(self) -> Html:
        t, results = self.t, Record(self.services.store.storage).by_id()
        games = (self._game(name, [one for one in results.values() if one.game == name]) for name in GAMES)
        return h(
            ".screen.record",
            h("header.bar", tool(routes.Home(), "home", t.say("app.home")), h("h1", self.title())),
            h("main", self._streak(), games, self._list(results), h("p.small", t.say("record.about"))),
            id="record",
        )

    def _streak(self) -> Html:
        t, puzzles = self.t, solved.Solved(self.services.store.storage)
        day = self.services.browser.today()
        figures = {"record.streak": puzzles.streak(day), "record.longest": puzzles.longest_streak()}
        return h(
            "section.panel.streak",
            (h("p", h("b", count), t.say(key, count=count)) for key, count in figures.items()),
            button(
                routes.Daily(),
                icon("check" if puzzles.has_day(day) else "flag"),
                t.say("puzzle.today"),
                also=not puzzles.has_day(day) and "primary",
            ),
            id="streak",
        )

    def _list(self, results: dict[str, Result]) -> Child:
        t, rest = self.t, len(results) - self._most_shown
        lines = (result_line(self.services, *entry) for entry in islice(results.items(), self._most_shown))
        return bool(results) and h(
            "section.panel.recorded",
            h("h2", t.say("record.list")),
            h("ul", lines),
            rest > 0 and button(ShowMoreResults(), t.say("saves.more", count=rest)),
            id="recorded",
        )

    def _game(self, name: str, results: Sequence[Result]) -> Html:
        t, storage = translator_for(self.services.language, name), self.services.store.storage
        rung = record.next_rung(results)
        level = t.say(f"level.{rung or BOT_LEVELS[-1]}")
        challenge = t.say("record.next-rung" if rung else "record.top-rung", level=level)
        puzzles = t.say("record.puzzles", count=len(solved.Solved(storage).of_game(name)))
        return h(
            "section.panel",
            h("h2", cover(name), t.say("title"), h("span.small", t.say("record.games", count=len(results)))),
            button(Challenge(name, rung or BOT_LEVELS[-1]), icon("play"), challenge, also="primary"),
            _wins(t, results),
            _best_scores(t, results),
            h(
                ".row",
                button(routes.Puzzles(name), icon("flag"), puzzles),
                button(routes.Advice(name), icon("book"), t.say("advice.title")),
            ),
            id=f"record-{name}",
        )


def _wins(t: Translator, results: Sequence[Result]) -> Html:
    def cell(rival: str, is_aided: bool) -> Child:
        won, played = record.wins(results, rival, is_aided)
        is_beaten = bool(won and rival) and not is_aided
        return played > 0 and [is_beaten and sprite("crown"), t.say("record.out-of", count=won, total=played)]

    rivals = {level: t.say(f"level.{level}") for level in BOT_LEVELS} | {"": t.say("record.people")}
    rows = {name: (cell(rival, False), cell(rival, True)) for rival, name in rivals.items()}
    return _table(t, t.say("record.wins"), rows, "wins")


def _best_scores(t: Translator, results: Sequence[Result]) -> Child:
    def cell(players: int, is_aided: bool) -> Child:
        if (result := record.best(results, players, is_aided)) is None:
            return None
        whose = result.rival is None and translator_for(t.language, t.game, result.names).name(
            result.best_seat
        )
        return [h("b", result.scores[result.best_seat]), whose and h("bdi.small", whose)]

    counts = sorted({len(result.scores) for result in results if not result.has_own_box})
    rows = {t.say("record.players", count=count): (cell(count, False), cell(count, True)) for count in counts}
    return bool(rows) and _table(t, t.say("record.best"), rows, "best")


def _table(t: Translator, title: str, rows: dict[str, tuple[Child, Child]], also: str) -> Html:
    heads = (h("th", words, scope="col") for words in (title, t.say("record.alone"), t.say("record.aided")))
    body = (
        h("tr", h("th", name, scope="row"), (h("td", cell or "–") for cell in cells))
        for name, cells in rows.items()
    )
    return h("table", h("thead", h("tr", heads)), h("tbody", body), also=also)
