"""One game of the record: its line in the list, and the dialog in which it is corrected or removed."""

import json
import time
from collections import Counter
from typing import assert_never

from ilha.boxes.schema import Whole
from ilha.core.message import Reason
from ilha.core.tags import LONGEST_NAME, clean_name
from ilha.text import Translator
from ilha_web.platform.wire import Command
from ilha_web.storage import record, saves
from ilha_web.storage.entries import TIMES
from ilha_web.storage.record import Result, ResultStore
from ilha_web.storage.saves import Save
from ilha_web.ui import routes
from ilha_web.ui.bin import throw_away
from ilha_web.ui.commands import Close
from ilha_web.ui.markup import Child, Html, h
from ilha_web.ui.names import translator_for
from ilha_web.ui.notices import Notice
from ilha_web.ui.parts import Dialog, Outcome, Services
from ilha_web.ui.widgets import button, cover, icon, players_and_scores, seat_mark, text_field

_MOST_POINTS = 9999
_TOTAL = "total"  # the only row of a result that has no points by category


class OpenResult(Command):
    id: str


class SetResultName(Command):
    seat: int
    text: str


class SetResultPoints(Command):
    row: str
    seat: int
    text: str


class SaveResult(Command):
    pass


class RemoveResult(Command):
    pass


EntryCommand = SetResultName | SetResultPoints | SaveResult | RemoveResult


def result_line(services: Services, id_: str, result: Result) -> Html:
    """The game's line in the list, which opens it."""
    is_unnamed = result.is_own and not any(result.names[result.best_seat : result.best_seat + 1])
    you = result.best_seat if is_unnamed else None
    t = translator_for(services.language, result.game, result.names, result.bots, you, styles=result.styles)
    facts = h("span.small", _facts(services, t, result))
    words = h("span.words", h("strong", t.say("title")), facts, players_and_scores(t, result.scores))
    return h("li", button(OpenResult(id_), cover(result.game), words))


class ResultDialog(Dialog[EntryCommand]):
    """A recorded game's names and points, as fields. Nothing is stored until Save."""

    name = "result"
    commands = EntryCommand

    def __init__(self, services: Services, id_: str, result: Result) -> None:
        super().__init__(services)
        self._id, self._result = id_, result
        self._seats = range(len(result.scores))
        self._names = [result.names[seat] if seat < len(result.names) else "" for seat in self._seats]
        sheets = result.sheets or [{_TOTAL: score} for score in result.scores]
        self._texts = [{row: str(points) for row, points in sheet.items()} for sheet in sheets]
        stored = json.loads(services.store.storage.stored(saves.PREFIX, f'"{id_}"')).values()
        self._save = next((save for save in map(Save.read, stored) if save and save.is_over), None)

    @property
    def t(self) -> Translator:
        names = [*map(clean_name, self._names)]
        return translator_for(
            self.services.language, self._result.game, names, self._result.bots, styles=self._result.styles
        )

    def heading(self) -> str:
        return self.t.say("title")

    def handle(self, command: EntryCommand) -> Outcome:
        match command:
            case SetResultName(seat, text):
                self._names[seat] = text
            case SetResultPoints(row, seat, text):
                self._texts[seat][row] = text
            case SaveResult():
                return self._store()
            case RemoveResult():
                if throw_away(self.services, self.t, record.PREFIX + self._id, self.t.say("record.removed")):
                    ResultStore(self.services.store.storage).note_removal(self._id)
                return Close()
            case _:
                assert_never(command)
        return None

    def body(self) -> Child:
        t, sheets = self.t, self._sheets()
        heads = (h("th", seat_mark(seat), h("bdi", t.name(seat)), scope="col") for seat in self._seats)
        totals = [sum(sheet.values()) for sheet in sheets] if sheets else ["–"] * len(self._seats)
        footer = h("tr", h("th", t.say("scores.total"), scope="row"), (h("td", total) for total in totals))
        table = h(
            "table",
            h("thead", h("tr", h("td"), heads)),
            h("tbody", map(self._row, self._texts[0])),
            bool(self._result.sheets) and h("tfoot", footer),
        )
        return h(
            "form.result-form",
            h("p.small", _facts(self.services, t, self._result)),
            h("fieldset", h("legend", t.say("pad.names")), map(self._name_field, self._seats)),
            table,
            not sheets and h("p.fault", icon("warning"), t.say("record.not-points", most=_MOST_POINTS)),
            h(
                ".row",
                h("button.button.primary", icon("check"), t.say("app.save")),
                self._save and button(routes.Open(self._save.code), icon("play"), t.say("record.open-game")),
                button(RemoveResult(), icon("trash"), t.say("record.remove")),
            ),
            data_submit=SaveResult().wire(),
        )

    def _name_field(self, seat: int) -> Html:
        field = text_field(
            SetResultName(seat, self._names[seat]),
            maxlength=LONGEST_NAME,
            placeholder=self.t.name(seat),
            aria_label=self.t.say("seat.default", number=seat + 1),
        )
        return h("label.player", seat_mark(seat), field)

    def _row(self, row: str) -> Html:
        t = self.t
        label = t.say("scores.total") if row == _TOTAL else t.term("category", row)
        fields = (
            text_field(
                SetResultPoints(row, seat, texts[row]),
                maxlength=6,
                aria_label=t.say("editor.field", label=t.name(seat), value=label),
                aria_invalid=_points(texts[row]) is None or None,
            )
            for seat, texts in enumerate(self._texts)
        )
        return h("tr", h("th", label, scope="row"), (h("td", field) for field in fields))

    def _sheets(self) -> list[dict[str, int]]:
        """Each seat's points by row, or nothing while any field is not a number."""
        sheets = [
            {row: points for row, text in texts.items() if (points := _points(text)) is not None}
            for texts in self._texts
        ]
        return sheets if all(len(sheet) == len(self._texts[0]) for sheet in sheets) else []

    def _store(self) -> Outcome:
        if not (sheets := self._sheets()):
            return None
        corrected = self._result._replace(
            names=[*map(clean_name, self._names)],
            scores=[sum(sheet.values()) for sheet in sheets],
            sheets=sheets if self._result.sheets else [],
        )
        if ResultStore(self.services.store.storage).add(self._id, corrected):
            self.services.notices.tell(Notice("record", self.t.say("record.not-corrected")))
            return None
        return Close()


def _points(text: str) -> int | None:
    faults: list[Reason] = []
    points: int = Whole(-_MOST_POINTS, _MOST_POINTS).clean(text.strip(), "", faults)
    return None if faults else points


def _facts(services: Services, t: Translator, result: Result) -> str:
    local = (
        result.time - 60 * services.browser.minutes_behind_utc(result.time) if result.time in TIMES else -1
    )
    facts = [
        time.strftime("%Y-%m-%d %H:%M", time.gmtime(local)) if local in TIMES else "",
        t.say(f"incident.cut-{result.cut_short}") if result.cut_short else "",
        *(
            t.say(f"incident.{kind}", name=name or t.say("incident.somebody"), count=count)
            for (kind, name), count in Counter(map(tuple, result.incidents)).items()
        ),
        t.say("record.aided") if result.is_aided else "",
        t.say("home.own-box") if result.has_own_box else "",
    ]
    return " · ".join(filter(None, facts))
