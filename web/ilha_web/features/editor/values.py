"""The commands that change a draft's values."""

from dataclasses import replace
from typing import Any, assert_never

from ilha.boxes.schema import Row, Word
from ilha.core.box import shipped_versions
from ilha.registry import rules_of
from ilha_web.features.editor import commands as do
from ilha_web.features.editor.editing import Editing
from ilha_web.features.editor.fields import OWN_NAME
from ilha_web.features.editor.labels import label
from ilha_web.storage.boxes.draft import LONGEST_TITLE
from ilha_web.storage.boxes.form import NAME, blank, word_and_number
from ilha_web.ui.commands import Redo, Undo
from ilha_web.ui.parts import Outcome, Part

ValueCommand = (
    do.TitleDraft | do.Extend | do.SetText | do.SetOwnName | do.SetFlag | do.SetWord | do.SetAmount
) | (
    do.AddEntry
    | do.RemoveEntry
    | do.MoveEntry
    | do.ResetTable
    | do.TickTable
    | do.ForgetUnknownFields
    | Undo
    | Redo
)


class Values(Part[ValueCommand]):
    """The part of the editor's screen that changes the draft."""

    commands = ValueCommand

    def __init__(self, editing: Editing) -> None:
        super().__init__(editing.services)
        self.editing = editing

    def handle(self, command: ValueCommand) -> Outcome:
        """Applies one edit, undo or redo to the draft."""
        editing, draft, t = self.editing, self.editing.draft, self.editing.t
        match command:
            case do.TitleDraft(title):
                editing.change(replace(draft, title=title[:LONGEST_TITLE]), "title")
            case do.Extend(name):
                versions = shipped_versions(rules_of(draft.game))[name]
                version = draft.version if draft.version in versions else versions[-1]
                editing.change(replace(draft, extends=name, version=version))
            case do.SetText(path, text):
                editing.change(draft.with_value(path, text), path)
            case do.SetOwnName(path, name):
                return do.SetText(path, OWN_NAME + name)
            case do.SetFlag(path, is_set):
                editing.change(draft.with_value(path, is_set))
            case do.SetWord(path, word):
                shape, _, number = self._word_at(path)
                return do.SetText(path, f"{word} {number or 1}" if word in shape.counted else word)
            case do.SetAmount(path, number):
                return do.SetText(path, f"{self._word_at(path)[1]} {number}")
            case do.AddEntry(path):
                self._add(path)
            case do.RemoveEntry(path):
                self._remove(path)
            case do.MoveEntry():
                self._move(command)
            case do.ResetTable(table):
                editing.change(draft.without(table).without_unknown_fields(table))
                editing.say_done(t.say("editor.was-reset", entry=t.term("box-table", table)))
                editing.go_to(f"table-{table}")
            case do.ForgetUnknownFields(table):
                editing.change(draft.without_unknown_fields(table))
                editing.go_to(f"table-{table or editing.tables()[0]}")
            case do.TickTable(table, is_checked):
                self._tick(table, is_checked)
            case Undo() | Redo():
                editing.travel(back=isinstance(command, Undo))
            case _:
                assert_never(command)
        return None

    def _tick(self, table: str, is_checked: bool) -> None:
        """Marks a table as checked or not. After a tick, the next unchecked table opens."""
        editing, order = self.editing, self.editing.tables()
        checked = [name for name in editing.draft.checked if name != table] + [table] * is_checked
        editing.change(replace(editing.draft, checked=checked))
        at = order.index(table)
        if is_checked and (left := [name for name in order[at:] + order[:at] if name not in checked]):
            editing.opened = left[0]
            editing.go_to(f"table-{left[0]}")

    def _add(self, path: str) -> None:
        editing, (row, items) = self.editing, self._list_at(path)
        if len(items) < row.most:
            item = blank(row.item) | {NAME: OWN_NAME} if row.counts == "kind" else blank(row.item)
            editing.change(editing.draft.with_value(path, [*items, item]))
            editing.go_to(f"entry-{path}.{len(items)}")

    def _remove(self, path: str) -> None:
        editing, (parent, _, place) = self.editing, path.rpartition(".")
        (row, items), entry = self._list_at(parent), editing.draft.entry(path)
        if len(items) > row.least:
            del items[int(place)]
            editing.change(editing.draft.with_value(parent, items))
            editing.say_done(editing.t.say("editor.removed", entry=label(editing.t, entry)))
            if not entry.is_field and int(place) == len(items):
                editing.go_to(f"add-{parent}")

    def _move(self, command: do.MoveEntry) -> None:
        editing, (parent, _, place) = self.editing, command.path.rpartition(".")
        items, target = self._list_at(parent)[1], int(place) + (1 if command.way == "later" else -1)
        if 0 <= target < len(items):
            items.insert(target, items.pop(int(place)))
            editing.change(editing.draft.with_value(parent, items))
            entry = editing.draft.entry(f"{parent}.{target}")
            editing.say_done(editing.t.say("editor.moved", entry=label(editing.t, entry)))
            editing.go_to(f"{command.way}-{parent}.{target}")

    def _list_at(self, path: str) -> tuple[Row, list[Any]]:
        entry = self.editing.draft.entry(path)
        assert isinstance(entry.shape, Row)
        return entry.shape, list(entry.value)

    def _word_at(self, path: str) -> tuple[Word, str, str]:
        entry = self.editing.draft.entry(path)
        assert isinstance(entry.shape, Word)
        return entry.shape, *word_and_number(entry.shape, entry.value)
