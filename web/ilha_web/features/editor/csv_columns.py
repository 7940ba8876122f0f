"""How a box's table lies in a spreadsheet: its columns, and its values in words.

A table of cards or spaces has a row for each. Any other has a row for each entry, beside its value.
"""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from ilha.boxes.schema import Flag, Name, Row, Word, plain
from ilha.core.box import LABEL
from ilha.core.message import Reason
from ilha.text import Translator, languages
from ilha_web.features.editor.labels import label, labels, name_label, value_words, word_label
from ilha_web.storage.boxes.form import Entry, blank
from ilha_web.storage.csv_cells import spelling, text_of_rows

LIST, NUMBER, ENTRY, VALUE = "list", "number", "entry", "value"


class Column(NamedTuple):
    """A spreadsheet's column, with every spelling of its heading that is accepted."""

    key: str  # one of the four above, or a field's path inside its card
    heading: str
    spellings: set[str]

    @property
    def is_needed(self) -> bool:
        return self.key not in (NUMBER, LABEL)


def lists_in(table: Entry) -> list[Entry]:
    return [one for one in table.walk() if isinstance(one.shape, Row) and one.shape.least < one.shape.most]


def fields_by_column(item: Entry) -> dict[str, Entry]:
    return {field.path[len(item.path) + 1 :] or VALUE: field for field in item.fields()}


def blank_item(list_: Entry, at: int = 0) -> Entry:
    row = list_.shape
    assert isinstance(row, Row)
    return Entry(row.item, blank(row.item), f"{list_.path}.{at}", row.counts, row.first + at)


def spellings(game: str, words: Callable[[Translator], str], *keys: str) -> set[str]:
    """Every accepted spelling of a thing: its words in each language, its keys, and the keys' synonyms."""
    translators = [Translator(language, game) for language in languages()]
    others = [
        name
        for t in translators
        for key in keys
        if t.knows(f"sheet.also.{key}")
        for name in t.say(f"sheet.also.{key}").split(t.say("punctuation.list"))
    ]
    return {*map(spelling, [*map(words, translators), *keys, *others])}


def columns_of(t: Translator, table: Entry) -> list[Column]:
    """The columns of a table's spreadsheet, in order."""

    def column(key: str, field: Entry | None = None) -> Column:
        def heading(t: Translator) -> str:
            return label(t, field) if field and key != VALUE else t.say(f"sheet.column.{key}")

        last = key.rpartition(".")[2]
        return Column(key, heading(t), spellings(t.game, heading, key, key if last.isdigit() else last))

    if not (lists := lists_in(table)):
        return [column(ENTRY), column(VALUE)]
    fields = (column(key, field) for key, field in fields_by_column(blank_item(lists[0])).items())
    return [*[column(LIST)] * (len(lists) > 1), column(NUMBER), *fields]


def entry_name(t: Translator, table: Entry, path: str) -> str:
    return labels(t, table.trail(path)[1:])


def write_csv(t: Translator, table: Entry) -> str:
    """A table as CSV text, in the user's language."""

    def words(field: Entry) -> str:
        return "" if field.value == "" else value_words(t, field).strip()

    rows, lists = [[column.heading for column in columns_of(t, table)]], lists_in(table)
    for list_ in lists:
        named = [label(t, list_)] * (len(lists) > 1)
        rows += ([*named, str(item.number), *map(words, item.fields())] for item in list_.parts())
    if not lists:
        rows += ([entry_name(t, table, field.path), words(field)] for field in table.fields())
    return text_of_rows(rows)


def value_in(game: str, field: Entry, cell: str) -> str | bool | None:
    """Converts a cell to a field's value, valid or not. Returns None for a flag that is not yes or no."""
    shape = field.shape

    def meant(text: str, keys: tuple[str, ...], words: Callable[[str, Translator], str]) -> str | None:
        spelt = spelling(text)
        said = (key for key in keys if spelt in spellings(game, partial(words, key), key))
        return next(said, None)

    if isinstance(shape, Flag):
        answer = meant(cell, ("yes", "no"), lambda key, t: t.say(f"editor.{key}"))
        return None if answer is None else answer == "yes"
    if isinstance(shape, Name):
        return meant(cell, shape.known, lambda name, t: name_label(t, shape, name)) or cell
    if isinstance(shape, Word):
        text, number = shape.split(plain(cell))
        word = meant(text.removesuffix(" x"), shape.words, lambda word, t: word_label(t, shape, word))
        if word is None or (number and word not in shape.counted):
            return "" if cell == "-" else cell
        return f"{word} {number}".strip()
    found: list[Reason] = []
    whole = shape.clean(cell, "", found)
    return cell if found else "" if field.is_optional and not whole else str(whole)
