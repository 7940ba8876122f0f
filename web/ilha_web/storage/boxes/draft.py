"""A box that is being edited, and its stored form."""

import json
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from ilha import Box
from ilha.core.box import shipped_box, shipped_versions
from ilha.registry import GAMES, rules_of
from ilha_web.storage.boxes.form import Entry, completed, fits, form_of, form_shape, shapes_of
from ilha_web.storage.entries import is_list, read_object

FORMAT = 1  # every later release must go on reading it
LONGEST_TITLE = 60
_FIRST_FIELDS = {"game", "extends", "version", "title", "forms", "time"}


class UnknownField(NamedTuple):
    """A value in an imported file for which the editor has no field."""

    table: str  # "" if it is in none
    entry: str  # as the file has it
    value: str
    meant: str  # The known key that it may be a misspelling of.


@dataclass(frozen=True)
class Draft:
    """A box in the editor, which may still have faults.

    The names of these fields are its stored JSON keys.
    """

    game: str
    extends: str  # a shipped box
    version: int
    title: str = ""
    forms: dict[str, Any] = field(default_factory=dict)  # of the tables that differ from the shipped box's
    time: int = field(default=0, compare=False)
    checked: list[str] = field(default_factory=list)  # the tables ticked as checked against a printed copy
    strays: list[UnknownField] = field(default_factory=list)  # The unknown fields, under their stored name.

    @classmethod
    def of(cls, box: Box, title: str = "") -> "Draft":
        forms = {table: form_of(box.game, table, box.tables[table]) for table in box.changed}
        return cls(box.game, box.name, box.version, title[:LONGEST_TITLE], forms)

    @classmethod
    def read(cls, text: str) -> "Draft | None":
        """Parses a stored draft. Returns None if it is damaged, or from a newer release."""
        stored: dict[str, Any] = read_object(text)
        blank = vars(cls("", "", 0))
        # A field added after format 1 must have a default, since the drafts before it lack it.
        given = {name: stored[name] for name in blank if name in stored}
        is_typed = all(type(value) is type(blank[name]) for name, value in given.items())
        if stored.get("format") != FORMAT or not is_typed or not given.keys() >= _FIRST_FIELDS:
            return None
        draft = cls(**given)
        game = draft.game
        if game not in GAMES or draft.version not in shipped_versions(rules_of(game)).get(draft.extends, ()):
            return None
        if not draft.forms.keys() <= shapes_of(game).keys() or not is_list(draft.checked, str):
            return None
        if not all(is_list(one, str) and len(one) == len(UnknownField._fields) for one in draft.strays):
            return None
        forms = {name: completed(form_shape(game, name), form) for name, form in draft.forms.items()}
        is_whole = all(fits(form_shape(game, name), form) for name, form in forms.items())
        return (
            replace(draft, forms=forms, strays=[*map(UnknownField._make, draft.strays)]) if is_whole else None
        )

    def text(self) -> str:
        return json.dumps({"format": FORMAT} | vars(self))

    @property
    def shipped(self) -> Box:
        return shipped_box(rules_of(self.game), self.extends, self.version)

    def unknown_fields_of(self, table: str) -> list[UnknownField]:
        return [unknown for unknown in self.strays if unknown.table == table]

    def without_unknown_fields(self, table: str) -> "Draft":
        return replace(self, strays=[unknown for unknown in self.strays if unknown.table != table])

    def table(self, name: str) -> Entry:
        form = self.forms[name] if name in self.forms else self._shipped_form(name)
        return Entry(form_shape(self.game, name), form, name, name)

    def trail(self, path: str) -> list[Entry]:
        return self.table(path.partition(".")[0]).trail(path)

    def entry(self, path: str) -> Entry:
        return self.trail(path)[-1]

    def with_value(self, path: str, value: Any) -> "Draft":
        """A copy of the draft with a new value at the path."""
        name = path.partition(".")[0]
        form = self.table(name).replacing(path, value)
        if form == self._shipped_form(name):
            return self.without(name)
        return replace(self, forms=self.forms | {name: form})

    def without(self, table: str) -> "Draft":
        return replace(self, forms={name: form for name, form in self.forms.items() if name != table})

    def _shipped_form(self, table: str) -> Any:
        return form_of(self.game, table, self.shipped.tables.get(table, {}))
