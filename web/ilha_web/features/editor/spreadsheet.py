"""One table to and from a spreadsheet: pasted, or as a CSV file."""

from typing import assert_never

from ilha.boxes.file import LARGEST_FILE
from ilha.text import Translator
from ilha_web.features.editor.csv_columns import columns_of, lists_in, write_csv
from ilha_web.features.editor.csv_reading import Reading, read_csv
from ilha_web.features.editor.editing import Editing
from ilha_web.platform.wire import Command
from ilha_web.storage.boxes.draft import Draft
from ilha_web.storage.csv_cells import SheetError
from ilha_web.ui.commands import Close
from ilha_web.ui.encoding import FileReader, open_file
from ilha_web.ui.markup import Child, h
from ilha_web.ui.parts import Dialog, Outcome
from ilha_web.ui.widgets import bullets, button, file_button, icon


class ExportCsv(Command):
    """Downloads the table as a CSV file."""


class ImportCsv(Command):
    """Reads the table from a CSV file."""

    name: str = ""
    base64: str = ""


class PasteCells(Command):
    """Sets the text in the field for pasted cells."""

    text: str


class UseCells(Command):
    """Reads the table from the pasted cells."""


class ReplaceRows(Command):
    """The answer to whether a sheet with fewer rows should replace the table."""

    is_wanted: bool


SheetCommand = ExportCsv | ImportCsv | PasteCells | UseCells | ReplaceRows


class Spreadsheet(Dialog[SheetCommand]):
    """The dialog that exports one table to a spreadsheet, or imports it from one."""

    name = "spreadsheet"
    commands = SheetCommand

    def __init__(self, editing: Editing, table: str) -> None:
        super().__init__(editing.services)
        self._editing, self._table = editing, table
        self._pasted, self._outcome = "", ""
        self._faults: list[str] = []
        self._shorter: Reading | None = None  # It would remove rows, so it waits for a yes.

    @property
    def t(self) -> Translator:
        return self._editing.t

    def heading(self) -> str:
        return self.t.term("box-table", self._table)

    def handle(self, command: SheetCommand) -> Outcome:
        """Exports or imports the table, or takes the answer about losing rows."""
        t, draft = self.t, self._editing.draft
        match command:
            case ExportCsv():
                text = write_csv(t, draft.table(self._table))
                self.services.browser.download(f"{draft.game}-{self._table}.csv", text)
            case ImportCsv(name, base64):
                reader = FileReader(
                    LARGEST_FILE, t.say("fault.file-too-large", most=LARGEST_FILE), self._read
                )
                return open_file(self.services, name, base64, reader)
            case PasteCells(text):
                self._pasted = text
            case UseCells():
                return self._read(self._pasted)
            case ReplaceRows(is_wanted):
                reading, self._shorter = self._shorter, None
                return self._apply(reading) if reading and is_wanted else None
            case _:
                assert_never(command)
        return None

    def body(self) -> Child:
        """The buttons and the field to paste into, or the question about losing rows."""
        t = self.t
        if self._shorter:
            return self._question(self._shorter)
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

    def _question(self, reading: Reading) -> Child:
        t, before = self.t, self._lengths(self._editing.draft)
        return [
            h("p", self._warning(reading), id="sheet-question"),
            h(
                ".choices",
                button(ReplaceRows(False), t.say("sheet.keep", count=sum(before)), also="primary"),
                button(ReplaceRows(True), t.say("sheet.replace", count=reading.rows)),
            ),
        ]

    def _warning(self, reading: Reading) -> str:
        return self.t.say("sheet.fewer", count=self._rows_lost(reading))

    def _lengths(self, draft: Draft) -> list[int]:
        return [len(list_.value) for list_ in lists_in(draft.table(self._table))]

    def _rows_lost(self, reading: Reading) -> int:
        pairs = zip(self._lengths(self._editing.draft), self._lengths(reading.draft), strict=True)
        return sum(max(0, before - after) for before, after in pairs)

    def _read(self, text: str) -> Outcome:
        """Returns this dialog if it has more to say, since the question of the encoding closes it."""
        try:
            reading = read_csv(self.t, self._editing.draft, self._table, text)
        except SheetError as error:
            self._tell(self.t.say("sheet.refused"), [str(error)])
            return self
        if not self._rows_lost(reading):
            return self._apply(reading)
        self._shorter = reading
        self.services.browser.announce(self._warning(reading))
        return self

    def _apply(self, reading: Reading) -> Outcome:
        t, editing = self.t, self._editing
        draft, rows, faults, skipped = reading
        editing.change(draft)
        left_out = t.say("sheet.skipped", headings=t.join(skipped)) if skipped else ""
        done = t.sentences([t.say("sheet.read", count=rows), left_out])
        if faults:
            self._tell(t.sentences([done, t.say("sheet.marked")]), faults)
            return self
        editing.say_done(done)
        return Close()

    def _tell(self, outcome: str, faults: list[str]) -> None:
        self._outcome, self._faults = outcome, faults
        self.services.browser.announce(self.t.sentences([outcome, faults[0]]))
