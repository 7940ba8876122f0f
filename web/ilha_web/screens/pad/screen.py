"""The pad as a screen: it is stored at every key, and its result can be recorded and shared."""

from typing import assert_never

from ilha.core.box import STANDARD
from ilha.core.rules import Rules
from ilha.core.tags import clean_name
from ilha.text import Translator
from ilha_web.games.tally import Tally, tally_of
from ilha_web.library.entries import new_slot
from ilha_web.library.pads import Pad, cell, read_pad, write_pad
from ilha_web.library.record import Record
from ilha_web.screens import routes
from ilha_web.screens.box_choice import BoxChoice
from ilha_web.screens.dialogs.preferences import language_button
from ilha_web.screens.pad import commands as do
from ilha_web.screens.pad.reckoning import reckon
from ilha_web.screens.pad.sheet import PadSheet
from ilha_web.screens.parts import Outcome, Screen, Services
from ilha_web.ui.markup import Child, Html, h
from ilha_web.ui.names import translator_for
from ilha_web.ui.widgets import button, icon, segments, tool

PadCommand = (do.PadPlayers | do.PadBox | do.Jot | do.TickCard) | (
    do.RecordPad | do.SharePad | do.ClearPad | do.UnclearPad
)


class PadScreen(Screen[PadCommand]):
    commands = PadCommand

    def __init__(self, services: Services, rules: Rules) -> None:
        super().__init__(services)
        self._rules = rules
        self._boxes = BoxChoice(services, rules)
        self._record = Record(services.library.storage)
        self._pad = self._stored() or Pad(new_slot(), min(rules.players), STANDARD, {}, [])
        self._cleared: Pad | None = None  # what Undo brings back
        self._is_unsaved = False
        self._refreshes = services.library.refreshes

    @property
    def t(self) -> Translator:
        return translator_for(self.services.language, self._rules.name, self._names())

    def address(self) -> str:
        return routes.ScorePad(self._rules.name).address()

    def title(self) -> str:
        return f"{self.t.say('pad.title')} · {self.t.say('title')}"

    def settle(self) -> None:
        if self._refreshes != (refreshes := self.services.library.refreshes):
            self._refreshes, self._pad = refreshes, self._stored() or self._pad

    def handle(self, command: PadCommand) -> Outcome:
        pad = self._pad
        match command:
            case do.PadPlayers(count):
                self._keep(pad._replace(players=count))
            case do.PadBox(box):
                self._keep(pad._replace(box=box))
            case do.Jot(key, seat, text):
                self._keep(pad._replace(texts=pad.texts | {cell(key, seat): text}))
            case do.TickCard(card, is_in_play):
                self._keep(
                    pad._replace(ticked=[one for one in pad.ticked if one != card] + [card] * is_in_play)
                )
            case do.RecordPad():
                self._add_to_record()
            case do.SharePad():
                self.services.browser.share_picture("#pad-result", f"{self._rules.name}.png")
            case do.ClearPad():
                names = {key: text for key, text in pad.texts.items() if key.startswith(f"{do.NAME}.")}
                self._keep(pad._replace(id=new_slot(), texts=names, ticked=[]))
                self._cleared = pad
            case do.UnclearPad():
                self._keep(self._cleared or pad)
            case _:
                assert_never(command)
        return None

    def render(self) -> Html:
        t, pad, (tally, sheet) = self.t, self._pad, self._reckoned()
        counts: dict[str, Child] = {
            str(n): t.say("editor.place.players", number=n) for n in self._rules.players
        }
        rules = tool(routes.Rules(t.game, "end", str(pad.players), pad.box), "book", t.say("rules.title"))
        home = tool(routes.Home(), "home", t.say("app.home"))
        is_right = not sheet.reckoning.faults
        return h(
            ".screen.pad",
            h("header.bar", home, h("h1", self.title()), rules, language_button(t)),
            h(
                "main",
                h(
                    ".panel",
                    h(
                        ".rules-for",
                        segments(do.PadPlayers(pad.players), t.say("setup.players"), counts),
                        self._boxes.field(t, do.PadBox(pad.box)),
                    ),
                    sheet.names(),
                    self._is_unsaved and h("p.warning", t.say("pad.not-saved")),
                ),
                h(".pad-counts", sheet.totals(), map(sheet.section, tally.sections)),
                sheet.result(self._boxes.title(t, pad.box), [*tally.sections])
                if is_right
                else h("p.warning", t.say("editor.fix-first")),
                self._actions(is_right and any(sheet.reckoning.scores)),
                style=f"--players:{pad.players}",
            ),
            id="pad",
        )

    def _actions(self, has_result: bool) -> Html:
        t, is_recorded = self.t, self._record.has(self._pad.id)
        record = t.say("pad.record-again" if is_recorded else "pad.record")
        return h(
            ".row",
            has_result and button(do.RecordPad(), icon("check"), record, also="primary", id="record-pad"),
            has_result and button(do.SharePad(), icon("share"), t.say("scores.picture"), id="share-pad"),
            is_recorded and button(routes.Record(), icon("list"), t.say("pad.see-record")),
            button(do.UnclearPad(), icon("undo"), t.say("pad.unclear"), id="clear-pad")
            if self._cleared
            else button(do.ClearPad(), icon("plus"), t.say("pad.clear"), id="clear-pad"),
        )

    def _reckoned(self) -> tuple[Tally, PadSheet]:
        t, pad, box = self.t, self._pad, self._boxes.named(self._pad.box)
        tally = tally_of(t, box, pad.players, pad.ticked)
        return tally, PadSheet(t, pad, box, reckon(t, pad, box, tally))

    def _add_to_record(self) -> None:
        _, sheet = self._reckoned()
        trouble = self._record.add_real_game(
            self._pad.id, self._rules.name, self._names(), sheet.reckoning.scores, bool(sheet.box.changed)
        )
        self.services.notices.tell_briefly(self.t.say("pad.not-recorded" if trouble else "pad.recorded"))

    def _names(self) -> list[str]:
        return [clean_name(self._pad.text(do.NAME, seat)) for seat in range(self._pad.players)]

    def _stored(self) -> Pad | None:
        pad = read_pad(self.services.library.storage, self._rules.name)
        return pad if pad and pad.players in self._rules.players else None

    def _keep(self, pad: Pad) -> None:
        self._pad, self._cleared = pad, None
        self._is_unsaved = bool(write_pad(self.services.library.storage, self._rules.name, pad))
