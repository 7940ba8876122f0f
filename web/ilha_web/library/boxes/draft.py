"""A box in the making, and its stored form."""

import json
from dataclasses import dataclass, field, replace
from typing import Any

from ilha import Box
from ilha.core.box import shipped_box, shipped_versions
from ilha.registry import GAMES, rules_of
from ilha_web.library.boxes.form import Entry, fits, form_of, form_shape, shapes_of
from ilha_web.library.entries import read_object

FORMAT = 1  # every later release must go on reading it
LONGEST_TITLE = 60


@dataclass(frozen=True)
class Draft:
    game: str
    extends: str  # a shipped box
    version: int
    title: str = ""
    forms: dict[str, Any] = field(default_factory=dict)  # of the tables that differ from the shipped box's
    time: int = field(default=0, compare=False)

    @classmethod
    def of(cls, box: Box, title: str = "") -> "Draft":
        forms = {table: form_of(box.game, table, box.tables[table]) for table in box.changed}
        return cls(box.game, box.name, box.version, title[:LONGEST_TITLE], forms)

    @classmethod
    def read(cls, text: str) -> "Draft | None":
        """None for a damaged one, or one from a newer release."""
        stored: dict[str, Any] = read_object(text)
        blank = vars(cls("", "", 0))
        if stored.get("format") != FORMAT or any(
            type(stored.get(k)) is not type(v) for k, v in blank.items()
        ):
            return None
        draft = cls(**{name: stored[name] for name in blank})
        game = draft.game
        if game not in GAMES or draft.version not in shipped_versions(rules_of(game)).get(draft.extends, ()):
            return None
        forms = draft.forms.items()
        is_whole = all(name in shapes_of(game) and fits(form_shape(game, name), form) for name, form in forms)
        return draft if is_whole else None

    def text(self) -> str:
        return json.dumps({"format": FORMAT} | vars(self))

    @property
    def shipped(self) -> Box:
        return shipped_box(rules_of(self.game), self.extends, self.version)

    def table(self, name: str) -> Entry:
        form = self.forms[name] if name in self.forms else self._shipped_form(name)
        return Entry(form_shape(self.game, name), form, name, name)

    def trail(self, path: str) -> list[Entry]:
        return self.table(path.partition(".")[0]).trail(path)

    def entry(self, path: str) -> Entry:
        return self.trail(path)[-1]

    def with_value(self, path: str, value: Any) -> "Draft":
        name = path.partition(".")[0]
        form = self.table(name).replacing(path, value)
        if form == self._shipped_form(name):
            return self.without(name)
        return replace(self, forms=self.forms | {name: form})

    def without(self, table: str) -> "Draft":
        return replace(self, forms={name: form for name, form in self.forms.items() if name != table})

    def _shipped_form(self, table: str) -> Any:
        return form_of(self.game, table, self.shipped.tables[table])
