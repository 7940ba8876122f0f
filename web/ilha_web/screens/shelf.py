"""The home screen's list of saved games."""

import time
from binascii import a2b_base64
from collections.abc import Sequence
from dataclasses import replace

from ilha.core.tags import LONGEST_NAME, clean_name
from ilha.text import Speaker
from ilha_web.archive import LARGEST_FILE, BadArchiveError, export_games, import_games
from ilha_web.markup import Html, h
from ilha_web.names import speaker_for
from ilha_web.parts import Notice, Screen
from ilha_web.saves import Save
from ilha_web.widgets import button, file_button, icon, seat_mark, sprite, tool

_SHOWN = 6


class Shelf(Screen):
    _renaming = ""
    _deleted = ""
    _showing_all = False

    def saved_games(self, entries: Sequence[tuple[str, Save | None]]) -> Html:
        t = self.t
        shown = entries if self._showing_all else entries[:_SHOWN]
        return h(
            "section.panel.saves",
            h("h2", t.say("saves.title")),
            h("ul", (self._entry(slot, save) for slot, save in shown))
            if shown
            else h("p", t.say("saves.none")),
            h(
                ".row",
                len(shown) < len(entries) and button("show-all", t.say("saves.all", count=len(entries))),
                bool(entries) and button("export", icon("download"), t.say("saves.export")),
                file_button("import", t.say("saves.import"), ".json,.txt"),
            ),
        )

    def on_storage(self, _: str, __: str) -> None:
        """Another tab saved: painting again is all that it takes."""

    def do_show_all(self, _: str) -> None:
        self._showing_all = True

    def do_resume(self, slot: str) -> None:
        if save := self.app.saves.get(slot):
            self.app.open_text(save.code)

    def do_rename(self, slot: str) -> None:
        self._renaming = slot

    def set_title(self, slot: str, title: str) -> None:
        self._renaming = ""
        if save := self.app.saves.get(slot):
            self._put(slot, replace(save, title=clean_name(title)).text())

    def do_delete(self, slot: str) -> None:
        self._deleted = self.app.saves.raw(slot)
        if self._put(slot, ""):
            t = self.t
            self.app.tell(Notice("deleted", t.say("saves.deleted"), t.say("table.undo"), "restore", slot))

    def do_restore(self, slot: str) -> None:
        # A tab that still plays the game may have saved a later position there since.
        if self.app.saves.raw(slot) or self._put(slot, self._deleted):
            self.app.do_dismiss("deleted")

    def do_export(self, _: str) -> None:
        self.app.browser.download(
            "ilha-games.json", export_games(filter(None, self.app.saves.entries().values()))
        )

    def set_import(self, _: str, contents: str) -> None:
        t = self.t
        try:
            result = import_games(self.app.saves, a2b_base64(contents))
        except BadArchiveError as error:
            said = [t.say(error.args[0], most=LARGEST_FILE // 1_000_000)]
        else:
            said = [t.say("saves.imported", added=result.added, known=result.known)]
            if result.refusals:
                said += [
                    t.say("saves.refused", count=len(result.refusals)),
                    result.refusals[0].say(t.language),
                ]
            if result.trouble:
                said.append(t.say(f"saves.{result.trouble}"))
        self.app.tell(Notice("import", t.sentences(said)))

    def _put(self, slot: str, text: str) -> bool:
        if trouble := self.app.saves.put(slot, text):
            self.app.tell(Notice("storage", self.t.say(f"saves.{trouble}")))
        return not trouble

    def _entry(self, slot: str, save: Save | None) -> Html:
        delete = tool("delete", "trash", self.t.say("saves.delete"), arg=slot)
        if save is None:
            return h(
                "li", h("p.damaged", icon("warning"), self.t.say("saves.damaged")), delete, id=f"save-{slot}"
            )
        t = speaker_for(self.app.language, save.game, save.names, save.bots)
        if slot == self._renaming:
            return h("li", _rename_form(t, slot, save), id=f"save-{slot}")
        rename = tool("rename", "edit", t.say("saves.rename"), arg=slot)
        return h("li", self._summary(t, slot, save), rename, delete, id=f"save-{slot}")

    def _summary(self, t: Speaker, slot: str, save: Save) -> Html:
        over = save.player < 0
        stage = (
            t.say("saves.over") if over else t.say("saves.stage", round=save.round, seat=t.name(save.player))
        )
        day = time.strftime("%Y-%m-%d", time.gmtime(save.time - 60 * self.app.facts["minutesBehindUtc"]))
        scores = (
            h("span.player", seat_mark(seat), h("bdi", t.name(seat)), h("b", score))
            for seat, score in enumerate(save.scores)
        )
        words = h(
            "span.words",
            h("strong", h("bdi", save.title or t.say("title"))),
            h("span.small", stage, " · ", day),
            h("span.row", scores),
        )
        return button("resume", sprite(f"{save.game}-cover", "cover"), words, arg=slot, also="resume")


def _rename_form(t: Speaker, slot: str, save: Save) -> Html:
    field = h(
        "input",
        name="value",
        value=save.title,
        placeholder=t.say("title"),
        maxlength=LONGEST_NAME,
        aria_label=t.say("saves.name"),
        data_focus=True,
        data_own=True,
    )
    return h(
        "form.row", field, h("button.button.primary", t.say("app.save")), data_submit="title", data_arg=slot
    )
