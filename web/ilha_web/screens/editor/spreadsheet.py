"""One table to and from a spreadsheet: pasted, or as a CSV file."""

from binascii import a2b_base64
from typing import assert_never

from ilha.text import Translator
from ilha_web.library.boxes.csv_cells import SheetError, decoded
from ilha_web.library.boxes.csv_columns import columns_of, write_csv
from ilha_web.library.boxes.csv_reading import read_csv
from ilha_web.platform.wire import Command
from ilha_web.screens.editor.editing import Editing
from ilha_web.screens.parts import Dialog, Outcome
from ilha_web.ui.commands import Close
from ilha_web.ui.markup import Child, h
from ilha_web.ui.widgets import bullets, button, file_button, icon


class ExportCsv(Command):
    pass


class ImportCsv(Command):
    name: str = ""
    base64: str = ""


class PasteCells(Command):
    text: str


class UseCells(Command):
    pass


SheetCommand = ExportCsv | ImportCsv | PasteCells | UseCells


class Spreadsheet(Dialog[SheetCommand]):
    name = "spreadsheet"
    commands = SheetCommand

    def __init__(self, editing: Editing, table: str) -> None:
        super().__init__(editing.services)
        self._editing, self._table = editing, table
        self._pasted, self._outcome = "", ""
        self._faults: list[str] = []

    @property
    def t(self) -> Translator:
        return self._editing.t

    def heading(self) -> str:
        return self.t.term("box-table", self._table)

    def handle(self, command: SheetCommand) -> Outcome:
        t, draft = self.t, self._editing.draft
        try:
            match command:
                case ExportCsv():
                    text = write_csv(t, draft.table(self._table))
                    self.services.browser.download(f"{draft.game}-{self._table}.csv", text)
                case ImportCsv(_, base64):
                    return self._read(decoded(t, a2b_base64(base64)))
                case PasteCells(text):
                    self._pasted = text
                case UseCells():
                    return self._read(self._pasted)
                case _:
                    assert_never(command)
        except SheetError as error:
            self._tell(t.say("sheet.refused"), [str(error)])
        return None

    def body(self) -> Child:
        t = self.t
        headings = t.join(column.heading for column in columns_of(t, self._editing.draft.table(self._table)))
        # A parser drops the first line break in a text area.
        field = h(
            "textarea", f"\n{self._pasted}", id="cells", rows=5, data_set=PasteCells("").wire(without=1)
        )
        return [
            h(
                ".prose.warning",
                bool(self._faults) and [h("p", self._outcome), bullets(self._faults)],
                id="sheet-faults",
            ),
            h("p", t.say("sheet.intro", headings=headings)),
            h(
                ".row",
                button(ExportCsv(), icon("download"), t.say("sheet.export")),
                file_button(ImportCsv(), t.say("sheet.import"), ""),
            ),
            h("label", t.say("sheet.paste"), for_="cells"),
            field,
            h(".row", button(UseCells(), icon("check"), t.say("sheet.use"), also="primary")),
        ]

    def _read(self, text: str) -> Outcome:
        t, editing = self.t, self._editing
        draft, rows, faults, skipped = read_csv(t, editing.draft, self._table, text)
        editing.change(draft)
        left_out = t.say("sheet.skipped", headings=t.join(skipped)) if skipped else ""
        done = t.sentences([t.say("sheet.read", count=rows), left_out])
        if faults:
            self._tell(t.sentences([done, t.say("sheet.marked")]), faults)
            return None
        editing.say_done(done)
        return Close()

    def _tell(self, outcome: str, faults: list[str]) -> None:
        self._outcome, self._faults = outcome, faults
        self.services.browser.announce(self.t.sentences([outcome, faults[0]]))
