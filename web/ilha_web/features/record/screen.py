"""The record: the cast with the results against each, best scores, puzzles, and every game."""

from collections.abc import Sequence
from itertools import islice
from typing import assert_never

from ilha.registry import GAMES
from ilha.text import Translator
from ilha_web.features.record import rivals
from ilha_web.features.record.entry import OpenResult, ResultDialog, result_line
from ilha_web.features.record.rivals import Challenge, Meetings
from ilha_web.platform.wire import Command
from ilha_web.storage import record, solved
from ilha_web.storage.record import Result, ResultStore
from ilha_web.ui import routes
from ilha_web.ui.cast import Character, cast_of
from ilha_web.ui.markup import Child, Html, classes, h
from ilha_web.ui.names import translator_for
from ilha_web.ui.parts import Outcome, Screen
from ilha_web.ui.widgets import button, cover, difficulty, icon, portrait, sprite, tool

_FIRST_SHOWN = 10
_MORE = 60


class ShowMoreResults(Command):
    """Lengthens the list of games."""


RecordCommand = Challenge | OpenResult | ShowMoreResults


class RecordScreen(Screen[RecordCommand]):
    """Each game's characters and best scores, the puzzle streak, and the list of games."""

    commands = RecordCommand
    _most_shown = _FIRST_SHOWN

    def address(self) -> str:
        return routes.Record().address()

    def title(self) -> str:
        return self.t.say("record.title")

    def handle(self, command: RecordCommand) -> Outcome:
        match command:
            case Challenge():
                rivals.line_up_against(self.services.store.storage, command)
                return routes.Setup(command.game)
            case OpenResult(id_):
                result = ResultStore(self.services.store.storage).get(id_)
                return ResultDialog(self.services, id_, result) if result else None
            case ShowMoreResults():
                self._most_shown += _MORE
            case _:
                assert_never(command)
        return None

    def render(self) -> Html:
        t, results = self.t, ResultStore(self.services.store.storage).by_id()
        games = (self._game(name, [one for one in results.values() if one.game == name]) for name in GAMES)
        return h(
            ".screen.record",
            h("header.bar", tool(routes.Home(), "home", t.say("app.home")), h("h1", self.title())),
            h("main", games, self._streak(), self._list(results), h("p.small", t.say("record.about"))),
            id="record",
        )

    def _streak(self) -> Html:
        t, puzzles = self.t, solved.Solved(self.services.store.storage)
        if not puzzles.has_any():
            first = routes.Puzzle(next(iter(GAMES)), solved.EASIEST)
            return h("section.panel.streak", button(first, icon("hint"), t.say("puzzle.first")), id="streak")
        day = self.services.browser.today()
        figures = {"record.streak": puzzles.streak(day), "record.longest": puzzles.longest_streak()}
        return h(
            "section.panel.streak",
            (h("p", h("b", count), t.say(key)) for key, count in figures.items()),
            button(routes.Daily(), icon("check" if puzzles.has_day(day) else "hint"), t.say("puzzle.today")),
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
        cast, following = cast_of(name), rivals.next_rival(name, results)
        people = rivals.against_people(results)
        puzzles = t.say("record.puzzles", count=len(solved.Solved(storage).of_game(name)))
        return h(
            "section.panel",
            h("header.shaded", cover(name), h("h2.cover-title", t.say("title"))),
            h("ul.cast", (_rival(t, one, rivals.against(one, results), one == following) for one in cast)),
            people.played > 0 and h("p.people", h("b", t.say("record.people")), _meetings(t, people)),
            _best_scores(t, results),
            h(
                ".row",
                button(routes.Journey(name), icon("flag"), t.say("record.journey")),
                button(routes.Puzzles(name), icon("hint"), puzzles),
                button(routes.Advice(name), icon("book"), t.say("advice.title")),
            ),
            id=f"record-{name}",
        )


def _rival(t: Translator, character: Character, meetings: Meetings, is_next: bool) -> Html:
    """A character, as the button that sets up a game against them."""
    words = h(
        "span.words",
        is_next and h("span.next-tag", t.say("record.next-rival")),
        h("b.display", character.name(t)),
        difficulty(t, character.level),
        _meetings(t, meetings),
    )
    challenge = button(
        Challenge(t.game, character.id),
        portrait(character),
        meetings.won > 0 and sprite("crown", "crown"),
        words,
        also=classes(is_next=is_next, is_unmet=not meetings.played),
        data_tip=character.about(t),
    )
    return h("li", challenge, id=f"rival-{character.id}")


def _meetings(t: Translator, meetings: Meetings) -> Child:
    if not meetings.played:
        return h("span.small", t.say("record.not-met"))
    wins = t.say("record.won", count=meetings.won + meetings.won_with_help, total=meetings.played)
    helped = meetings.won_with_help > 0 and h(
        "span.small", t.say("record.helped", count=meetings.won_with_help)
    )
    return [h("span.small", wins), helped]


def _best_scores(t: Translator, results: Sequence[Result]) -> Child:
    def cell(players: int, is_aided: bool) -> Child:
        if (result := record.best(results, players, is_aided)) is None:
            return None
        whose = not result.is_own and translator_for(t.language, t.game, result.names).name(result.best_seat)
        return [h("b", result.scores[result.best_seat]), whose and h("bdi.small", whose)]

    counts = sorted({len(result.scores) for result in results if not result.has_own_box})
    rows = {t.say("record.players", count=count): (cell(count, False), cell(count, True)) for count in counts}
    heads = (h("th", t.say(key), scope="col") for key in ("record.best", "record.alone", "record.aided"))
    body = (
        h("tr", h("th", name, scope="row"), (h("td", cell or "–") for cell in cells))
        for name, cells in rows.items()
    )
    return bool(rows) and h("table.best", h("thead", h("tr", heads)), h("tbody", body))
