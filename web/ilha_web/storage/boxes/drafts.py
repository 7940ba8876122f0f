"""The user's drafts: one storage entry each, so that a damaged one does not harm the rest."""

import json
import time
from collections.abc import Sequence
from dataclasses import replace
from itertools import count

from ilha import Box
from ilha.text import Translator
from ilha_web.platform.browser import Storage
from ilha_web.storage.boxes.checking import check
from ilha_web.storage.boxes.draft import Draft
from ilha_web.storage.entries import BOXES, new_slot


class Drafts:
    """The stored drafts. One that cannot be stored stays in memory, so that it can still be played."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._unsaved: dict[str, Draft] = {}
        self.write_errors: dict[str, str] = {}  # by slot: "full" or "blocked"

    def of_game(self, game: str) -> dict[str, Draft]:
        """A game's drafts by slot, the latest first."""
        drafts = (self._stored() | self._unsaved).items()
        found = [(slot, draft) for slot, draft in drafts if draft and draft.game == game]
        return dict(sorted(found, key=lambda entry: -entry[1].time))

    def unreadable(self) -> int:
        return list(self._stored().values()).count(None)

    def put(self, slot: str, draft: Draft) -> None:
        """Stores a draft with the current time. A failure is noted in `write_errors`."""
        draft = replace(draft, time=time.time_ns() // 1_000_000)
        self.forget(slot)
        if error := self._storage.write(BOXES + slot, draft.text()):
            self._unsaved[slot], self.write_errors[slot] = draft, error

    def keep(self, box: Box, title: str, checked: Sequence[str] = ()) -> str:
        """The slot of a draft of this box: a new one, unless it is here already."""
        for slot, draft in self.of_game(box.game).items():
            if check(draft).box == box:
                if ticks := [name for name in checked if name not in draft.checked]:
                    self.put(slot, replace(draft, checked=draft.checked + ticks))
                return slot
        self.put(slot := new_slot(), replace(Draft.of(box, title), checked=[*checked]))
        return slot

    def unused_title(self, t: Translator, key: str) -> str:
        used = {draft.title for draft in self.of_game(t.game).values()}
        return next(title for number in count(1) if (title := t.say(key, number=number)) not in used)

    def forget(self, slot: str) -> None:
        """Drops the in-memory copy of a draft that could not be stored."""
        self._unsaved.pop(slot, None)
        self.write_errors.pop(slot, None)

    def _stored(self) -> dict[str, Draft | None]:
        stored = json.loads(self._storage.stored(BOXES))
        return {key.removeprefix(BOXES): Draft.read(text) for key, text in stored.items()}
