"""Reads one table of a box from a spreadsheet's text."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from ilha.boxes.faults import MOST_TOLD
from ilha.boxes.schema import Row, Whole, quoted
from ilha.core.message import Reason
from ilha.text import Translator
from ilha_web.features.editor import csv_columns as layout
from ilha_web.features.editor.labels import fault_words, label
from ilha_web.storage.boxes.checking import faults_of_fields
from ilha_web.storage.boxes.draft import Draft
from ilha_web.storage.boxes.form import UNPLACED, Entry
from ilha_web.storage.csv_cells import SheetError, cell_name, rows_of, spelling

_LONGEST_CELL = 100  # more than any field allows


class Cell(NamedTuple):
    """A spreadsheet's cell: its name, such as B3, and its text."""

    name: str
    text: str


Line = dict[str, Cell]  # by its column's key


class Reading(NamedTuple):
    """The result of importing a spreadsheet: the changed draft, and what to report."""

    draft: Draft
    rows: int
    faults: list[str]  # of cells, whose text the draft holds as it was
    skipped: list[str]  # the headings of columns that the table does not have


def read_csv(t: Translator, draft: Draft, name: str, text: str) -> Reading:
    """Reads a spreadsheet into one table of a draft. Raises SheetError if its rows or columns do not fit."""
    reader = _Reader(t, draft.table(name))
    lines = [*reader.lines(text)]
    if not lines:
        raise SheetError(t.say("sheet.no-rows"))
    draft = draft.with_value(name, reader.form(lines))
    faults = [
        t.sentences([reader.holds(reader.cells[path]), fault_words(t, draft, draft.entry(path), fault)])
        for path, fault in [*faults_of_fields(draft.game, draft.table(name))][:MOST_TOLD]
    ]
    return Reading(draft, len(lines), faults, reader.skipped)


class _Reader:
    def __init__(self, t: Translator, table: Entry) -> None:
        self._t, self._table, self._columns = t, table, layout.columns_of(t, table)
        self.cells: dict[str, Cell] = {}  # by the path of the field that each went to
        self.skipped: list[str] = []

    def holds(self, cell: Cell) -> str:
        return self._t.say(
            "sheet.holds" if cell.text else "sheet.is-empty", cell=cell.name, given=quoted(cell.text)
        )

    def lines(self, text: str) -> Iterator[Line]:
        # A field's heading wins over another name for the number, as a merchant's level does.
        ranked = sorted(self._columns, key=lambda column: column.key != layout.NUMBER)
        keys = {spelt: column.key for column in ranked for spelt in column.spellings}
        rows = rows_of(self._t, text, keys) or [[]]
        top = max(
            range(len(rows)), key=lambda at: len({keys.get(spelling(one)) for one in rows[at]} - {None})
        )
        places = self._places(top, rows[top], keys)
        for at, row in enumerate(rows[top + 1 :], top + 1):
            for column, cell in enumerate(row):
                if cell and not any(rows[top][column : column + 1]):
                    raise self._error(Cell(cell_name(at, column), cell), "no-heading")
            line = {key: Cell(cell_name(at, x), "".join(row[x : x + 1])) for key, x in places.items()}
            if any(cell.text for cell in line.values()):
                yield line

    def form(self, lines: list[Line]) -> Any:
        table, lists = self._table, layout.lists_in(self._table)
        if not lists:
            return self._entries(lines)
        for list_, own in zip(lists, self._shared_out(lines, lists), strict=True):
            items = [
                self._item(layout.blank_item(list_, at), line)
                for at, line in enumerate(self._in_order(list_, own))
            ]
            table = table._replace(value=table.replacing(list_.path, items))
        return table.value

    def _places(self, top: int, header: list[str], keys: dict[str, str]) -> dict[str, int]:
        t, places = self._t, dict[str, int]()
        for x, heading in enumerate(header):
            if (key := keys.get(spelling(heading))) in places:
                raise self._error(Cell(cell_name(top, x), heading), "twice")
            if key:
                places[key] = x
            elif heading:
                self.skipped.append(quoted(heading))
        if missing := [
            column.heading for column in self._columns if column.is_needed and column.key not in places
        ]:
            key = "sheet.columns-missing" if places else "sheet.no-header"
            raise SheetError(t.say(key, row=top + 1, headings=t.join(missing)))
        return places

    def _entries(self, lines: list[Line]) -> Any:
        t, table = self._t, self._table
        fields = table.fields()
        for line, field in zip(lines, self._named(lines, layout.ENTRY, fields), strict=True):
            if field.path in self.cells:
                raise self._error(line[layout.ENTRY], "twice")
            table = self._filled(table, field, line[layout.VALUE])
        if missing := [layout.entry_name(t, table, one.path) for one in fields if one.path not in self.cells]:
            raise SheetError(t.say("sheet.rows-missing", entries=t.join(missing)))
        return table.value

    def _shared_out(self, lines: list[Line], lists: list[Entry]) -> list[list[Line]]:
        if len(lists) == 1:
            return [lines]
        owners = [*zip(lines, self._named(lines, layout.LIST, lists), strict=True)]
        return [[line for line, owner in owners if owner is list_] for list_ in lists]

    def _named(self, lines: list[Line], column: str, entries: list[Entry]) -> Iterator[Entry]:
        """The entry that each line names in that column."""
        t, table = self._t, self._table

        def spellings(entry: Entry) -> set[str]:
            key = entry.path.partition(".")[2]
            return layout.spellings(
                t.game, lambda t: layout.entry_name(t, table, entry.path), *[key] * (entry.number is None)
            )

        known = {spelt: entry for entry in entries for spelt in spellings(entry)}
        for line in lines:
            if (entry := known.get(spelling(line[column].text))) is None:
                allowed = t.join(layout.entry_name(t, table, one.path) for one in entries)
                raise self._error(line[column], "not-one-of", allowed=allowed)
            yield entry

    def _in_order(self, list_: Entry, lines: list[Line]) -> list[Line]:
        """Sorts rows by number, since a sheet may have been sorted. One with none follows the row above."""
        row = list_.shape
        assert isinstance(row, Row)
        if not row.least <= len(lines) <= row.most:
            limits = {"found": len(lines), "least": row.least, "most": row.most}
            raise SheetError(self._t.say("sheet.length", entry=label(self._t, list_), **limits))
        numbered, number = [], row.first - 1
        for line in lines:
            cell, found = line.get(layout.NUMBER), list[Reason]()
            number = Whole(0, 999).clean(cell.text, "", found) if cell and cell.text else number + 1
            if cell and found:
                raise self._error(cell, "no-number")
            numbered.append((number, line))
        numbered.sort(key=lambda pair: pair[0])
        for wanted, (number, line) in enumerate(numbered, row.first):
            if number != wanted and row.counts not in UNPLACED:
                raise self._error(line[layout.NUMBER], "out-of-step", wanted=wanted)
        return [line for _, line in numbered]

    def _item(self, item: Entry, line: Line) -> Any:
        for key, field in layout.fields_by_column(item).items():
            if key in line:
                item = self._filled(item, field, line[key])
        return item.value

    def _filled(self, whole: Entry, field: Entry, cell: Cell) -> Entry:
        t, self.cells[field.path] = self._t, cell
        if (value := layout.value_in(t.game, field, cell.text[:_LONGEST_CELL])) is None:
            raise self._error(cell, "not-one-of", allowed=t.join([t.say("editor.yes"), t.say("editor.no")]))
        return whole._replace(value=whole.replacing(field.path, value))

    def _error(self, cell: Cell, key: str, **values: object) -> SheetError:
        return SheetError(self._t.sentences([self.holds(cell), self._t.say(f"sheet.{key}", **values)]))
