"""Takes a file's contents into the store, a few games at a time. It never shortens or removes anything."""

import json
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

import ilha
from ilha import BadLink
from ilha_web.features.backup.file_format import LIGHT_STEP, Contents, Listed
from ilha_web.platform.browser import WriteError
from ilha_web.storage import duplicates, line_up, pads, record, rooms, saves, settings
from ilha_web.storage.compare_saves import RelatedSave, SaveIndex, SaveRelation
from ilha_web.storage.entries import BOXES, CACHE, new_slot, read_object
from ilha_web.storage.names import restore_names
from ilha_web.storage.saves import Save
from ilha_web.storage.store import Store

_REPLACED = (settings.KEY, line_up.KEY)
_MOST_NAMED = 50  # of the games that were left out
# The kinds of entry that the report counts by name. It counts all the rest as "other".
_COUNTED = {
    BOXES: "boxes",
    "puzzle:": "puzzles",
    record.PREFIX: "results",
    pads.PREFIX: "pads",
    rooms.PREFIX: "rooms",
}


class LeftOut(NamedTuple):
    """A game in the file that could not be imported, and why."""

    number: int  # in the file
    title: str
    refusal: BadLink


class Importer:
    """One import, and its counts. Many links to one game count as one game."""

    def __init__(self, store: Store, contents: Contents, is_own: bool) -> None:
        self._store = store
        self._index = SaveIndex({})
        self._taken: dict[str, str] = {}  # a backup's codes by slot: what it kept apart stays apart
        self.contents = contents
        self.is_own = is_own
        self.done = self.refused = 0
        self.found: set[str] = set()  # the slots of the file's games
        self.added: set[str] = set()  # those that are new or longer
        self.counts: Counter[str] = Counter()  # of all else that happened, by the key of its sentence
        self.left_out: list[LeftOut] = []
        self.write_error: WriteError = ""

    def steps(self) -> Iterator[int]:
        """Does the import. After each step it yields the work done, as the length of a code replayed."""
        here: dict[str, str] = json.loads(self._store.storage.stored(""))
        for key, text in here.items():
            if key.startswith(saves.PREFIX) and (save := Save.read(text)):
                self._index.add(key.removeprefix(saves.PREFIX), save)
                yield LIGHT_STEP
        boxes, texts = {key: text for key, text in here.items() if key.startswith(BOXES)}, set(here.values())
        for key, text in self.contents.entries.items():
            if key.startswith(BOXES):
                self._take_box(boxes, key, text)
            elif (
                self.is_own
                and not key.startswith(CACHE)
                and not (key.startswith(saves.PREFIX) and text in texts)
            ):
                self._take_entry(key, text)
            yield LIGHT_STEP
        self._store.refresh()
        for listed in self.contents.games:
            if self.write_error:
                return
            try:
                self._take(listed)
            except BadLink as refusal:
                self.refused += 1
                if self.refused <= _MOST_NAMED:
                    self.left_out.append(LeftOut(self.done + 1, listed.title, refusal))
            self.done += not self.write_error
            yield LIGHT_STEP + (len(listed.code) if isinstance(listed.code, str) else 0)

    def _take(self, listed: Listed) -> None:
        if isinstance(listed.code, BadLink):
            raise listed.code
        game = ilha.load(listed.code)
        code, receiver = game.code(), game.tags.receiver
        own_seats = [receiver] if listed.seats is None and receiver is not None else listed.seats or []
        related = self._index.related_to(game, code)
        seats = next((one.seats for one in related if one.seats), own_seats if self.is_own else [])
        closest = next((one for one in related if self._may_merge(one, code)), None)
        if self.is_own and listed.seats is not None and not closest:
            seats = listed.seats  # Two lines of one game may have been played from different seats.
        slot = closest.slot if closest else new_slot()
        if self.contents.kind == "backup":
            self._taken[slot] = code
        own_title = closest.save.title if closest else ""
        title = own_title or listed.title  # The device's may be the newer, so it is never replaced.
        if closest and closest.relation is not SaveRelation.CONTINUES:
            is_changed = title != own_title or frozenset(seats) != closest.seats
            if is_changed and not self._put(slot, closest.save._replace(title=title, seats=sorted(seats))):
                return
        else:
            if closest:
                restore_names(game, closest, closest.seats)
            save = Save.of(game, game.code(), title, seats)
            if not self._put(slot, save._replace(time=listed.time or save.time, undone=list(listed.undone))):
                return
            self.added.add(slot)
        self.found.add(slot)
        if closest and listed.title not in ("", own_title):
            self.counts["titles-kept" if own_title else "renamed"] += 1

    def _may_merge(self, one: RelatedSave, code: str) -> bool:
        is_free = self._taken.get(one.slot, code) == code
        return one.relation is SaveRelation.SAME or (is_free and one.relation is not SaveRelation.DIFFERS)

    def _put(self, slot: str, save: Save) -> bool:
        self.write_error = self._store.saves.put(slot, save)
        self._index.add(slot, save)
        return not self.write_error

    def _take_box(self, boxes: dict[str, str], key: str, text: str) -> None:
        """Imports a box. Another version of one that the device has is added with its date in its title."""
        duplicate = duplicates.merged_box(boxes, key, text)
        if not duplicate and key in boxes:
            if read_object(text).get("title") == read_object(boxes[key]).get("title"):
                text = duplicates.with_dated_title(text)
            key = BOXES + new_slot()
            duplicate = duplicates.merged_box(boxes, key, text)
        if not duplicate:
            self._write(key, text)
            return
        self.counts["boxes-known"] += 1
        if duplicate[1] != boxes[duplicate[0]]:
            self.write_error = self._store.storage.write(*duplicate) or self.write_error

    def _take_entry(self, key: str, text: str) -> None:
        """Imports any other entry. One that the device has is kept, except settings and a blank pad."""
        here = self._store.storage.read(key)
        if here == text:
            self.counts["other-known"] += 1
        elif not here or key in _REPLACED or rooms.gains_a_seat(key, here, text):
            self._write(key, text)
        elif key.startswith(saves.PREFIX):  # This release cannot read it, so it stands beside the device's.
            self._write(saves.PREFIX + new_slot(), text)
        elif key.startswith(pads.PREFIX) and (pad := pads.pad_of(text)) and not pad.is_blank:
            if (own_pad := pads.pad_of(here)) and own_pad.is_blank:
                self._write(key, text)
            else:
                self.counts["pads-kept"] += 1
        else:
            self.counts["other-known"] += 1

    def _write(self, key: str, text: str) -> None:
        if error := self._store.storage.write(key, text):
            self.write_error = error
        else:
            self.counts[
                next((kind for prefix, kind in _COUNTED.items() if key.startswith(prefix)), "other")
            ] += 1
