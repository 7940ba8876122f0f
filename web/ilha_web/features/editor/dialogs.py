"""What a box changes, and why a file was refused."""

from typing import Never

from ilha import BadBox, Box
from ilha.text import Translator
from ilha_web.features.editor.differences import Difference, differences
from ilha_web.features.editor.editing import Editing
from ilha_web.platform.wire import Command
from ilha_web.ui import routes
from ilha_web.ui.markup import Child, Html, h
from ilha_web.ui.parts import Dialog, Outcome, Services
from ilha_web.ui.widgets import bullets, button, icon


class KeepBox(Command):
    """Saves the box as a draft on this device."""


class Differences(Dialog[KeepBox]):
    """Lists the values in which a box differs from the shipped one."""

    name = "differences"
    commands = KeepBox

    def __init__(self, services: Services, box: Box, *, may_keep: bool = True, title: str = "") -> None:
        super().__init__(services)
        self.box = box
        self.may_keep = may_keep
        self.title = title  # that its sender gave it
        self.kept = ""  # its slot among the drafts

    @property
    def t(self) -> Translator:
        return Translator(self.services.language, self.box.game)

    def body(self) -> Child:
        """A table of the differences for each changed table of the box."""
        t, tables = self.t, differences(self.t, self.box)
        summary = "differences.some" if tables else "differences.none"
        return [
            h("p", t.say(summary, box=t.term("box-name", self.box.name))),
            self.may_keep and self._keeping(),
            (self._table(name, found) for name, found in tables.items()),
        ]

    def handle(self, command: KeepBox) -> Outcome:
        """Saves the box as a draft."""
        drafts = self.services.store.drafts
        self.kept = drafts.keep(self.box, self.title or drafts.unused_title(self.t, "differences.kept-title"))
        self.services.browser.announce(self._outcome())
        return None

    def _outcome(self) -> str:
        t, drafts = self.t, self.services.store.drafts
        if error := drafts.write_errors.get(self.kept):
            return t.say(f"editor.{error}")
        draft = drafts.of_game(self.box.game).get(self.kept)
        return t.say("differences.kept", title=draft.title) if draft else ""

    def _keeping(self) -> Html:
        t = self.t
        if not self.kept:
            return h(".row", button(KeepBox(), icon("box"), t.say("differences.keep"), also="primary"))
        return h(
            ".row",
            button(
                routes.Setup(self.box.game, self.kept), icon("play"), t.say("editor.play"), also="primary"
            ),
            button(routes.Editor(self.box.game, self.kept), icon("edit"), t.say("differences.edit")),
            h("p", self._outcome()),
        )

    def _table(self, name: str, found: list[Difference]) -> Html:
        t = self.t
        columns = (h("th", t.say(f"differences.{column}"), scope="col") for column in Difference._fields)
        rows = (h("tr", h("th", entry, scope="row"), h("td", own), h("td", was)) for entry, own, was in found)
        return h(
            "table.differences",
            h("caption", t.term("box-table", name)),
            h("thead", h("tr", columns)),
            h("tbody", rows),
        )


class FileRefused(Dialog[Never]):
    """Says why a box file could not be opened."""

    name, advice = "box-refused", "box-refused.advice"

    def __init__(self, services: Services, file: str, refusal: BadBox) -> None:
        super().__init__(services)
        self.file = file
        self.refusal = refusal

    def body(self) -> Child:
        faults = self.refusal.say(self.services.language).splitlines()
        return h(".prose", h("p", self.t.say(self.advice, file=self.file)), bullets(faults))


class FileOpenedFaulty(FileRefused):
    """Lists the faults of a box file that has been opened for repair."""

    name, advice = "box-faulty", "box-faulty.advice"

    def __init__(self, editing: Editing, file: str, refusal: BadBox) -> None:
        super().__init__(editing.services, file, refusal)
        self._editing = editing

    def leave(self) -> None:
        self._editing.find_fault()  # or the focus would go back to the file's button
