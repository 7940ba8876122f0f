"""A spreadsheet's text as rows of cells, and back. It knows nothing of boxes."""

import csv
import io
import re
from collections.abc import Collection, Iterable, Sequence
from itertools import islice

from ilha.boxes.file import LARGEST_FILE
from ilha.boxes.schema import plain
from ilha.text import Translator

_LINES_SEARCHED, _LONGEST_HEADER = 30, 500
_FORMULA = re.compile(r"(?!-\d+$)'*[-=+@＝＋－＠]")


class SheetError(ValueError):
    """A spreadsheet cannot be read. The argument says why, in the user's language."""


def spelling(text: str) -> str:
    """Normalises a heading or word for comparison, by dropping case, spaces and punctuation."""
    return re.sub(r"[\W_]", "", plain(text)) or plain(text)


def rows_of(t: Translator, text: str, headings: Collection[str]) -> list[list[str]]:
    """Parses CSV or pasted cells into rows.

    The separator is detected in the line with the most headings, since a title above it may contain any
    punctuation.
    """
    if len(text) > LARGEST_FILE:
        raise SheetError(t.say("fault.file-too-large", most=LARGEST_FILE))
    if "\0" in text:
        raise SheetError(t.say("sheet.not-text"))
    text = text.removeprefix("\ufeff")
    lines = islice(
        (line[:_LONGEST_HEADER] for line in text.splitlines() if line.strip(" ,;\t")), _LINES_SEARCHED
    )
    header = max(lines, key=lambda line: sum(name in spelling(line) for name in headings), default="")
    try:
        separator = csv.Sniffer().sniff(header, ",;\t").delimiter
    except csv.Error:  # a single column
        separator = ","
    reader = csv.reader(
        io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True, strict=True
    )
    rows: list[list[str]] = []
    try:
        for row in reader:
            rows.append([_unguarded(cell.strip()) for cell in row])
    except csv.Error:
        raise SheetError(t.say("sheet.bad-quotes", row=len(rows) + 1)) from None
    return rows


def text_of_rows(rows: Iterable[Sequence[str]]) -> str:
    """Writes rows as CSV, escaped so that no cell becomes a formula.

    It begins with a byte-order mark, without which Excel misreads Chinese.
    """
    text = io.StringIO()
    csv.writer(text).writerows([f"'{cell}" if _FORMULA.match(cell) else cell for cell in row] for row in rows)
    return f"\ufeff{text.getvalue()}"


def cell_name(row: int, column: int) -> str:
    """A cell's name in a spreadsheet: row 0, column 0 is A1."""
    letters, column = "", column + 1
    while column:
        column, letter = divmod(column - 1, 26)
        letters = chr(ord("A") + letter) + letters
    return f"{letters}{row + 1}"


def _unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell
