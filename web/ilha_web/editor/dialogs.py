"""What a box changes, and why a file was refused."""

from typing import TYPE_CHECKING

from ilha import BadBox, Box
from ilha.text import Speaker
from ilha_web.editor.differences import Difference, differences
from ilha_web.markup import Child, Html, h
from ilha_web.parts import Dialog
from ilha_web.widgets import bullets, button, icon

if TYPE_CHECKING:
    from ilha_web.app import App


class Differences(Dialog):
    name = "differences"

    def __init__(self, app: "App", box: Box, *, may_keep: bool = True) -> None:
        super().__init__(app)
        self.box = box
        self.may_keep = may_keep
        self.kept = ""  # its slot among the drafts

    @property
    def t(self) -> Speaker:
        return Speaker(self.app.language, self.box.game)

    def body(self) -> Child:
        t, tables = self.t, differences(self.t, self.box)
        summary = "differences.some" if tables else "differences.none"
        return [
            h("p", t.say(summary, box=t.term("box-name", self.box.name))),
            self.may_keep and self._keeping(),
            (self._table(name, found) for name, found in tables.items()),
        ]

    def do_keep(self, _: str) -> None:
        drafts = self.app.drafts
        self.kept = drafts.keep(self.box, drafts.unused_title(self.t, "differences.kept-title"))
        self.app.browser.announce(self._outcome())

    def do_edit_kept(self, _: str) -> None:
        from ilha_web.editor.screen import Editor

        self.app.show(Editor(self.app, self.box.game, self.kept))

    def _outcome(self) -> str:
        t, drafts = self.t, self.app.drafts
        if trouble := drafts.trouble.get(self.kept):
            return t.say(f"editor.{trouble}")
        draft = drafts.of_game(self.box.game).get(self.kept)
        return t.say("differences.kept", title=draft.title) if draft else ""

    def _keeping(self) -> Html:
        t = self.t
        if not self.kept:
            return h(".row", button("keep", icon("box"), t.say("differences.keep"), also="primary"))
        return h(
            ".row", button("edit-kept", icon("edit"), t.say("differences.edit")), h("p", self._outcome())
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


class FileRefused(Dialog):
    name = "box-refused"

    def __init__(self, app: "App", file: str, refusal: BadBox) -> None:
        super().__init__(app)
        self.file = file
        self.refusal = refusal

    def body(self) -> Child:
        faults = self.refusal.say(self.app.language).splitlines()
        return h(".prose", h("p", self.t.say("box-refused.advice", file=self.file)), bullets(faults))
