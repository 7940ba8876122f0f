"""The bin, which keeps deleted entries for 30 days so that they can be restored."""

import json
import time
from typing import Literal, NamedTuple

from ilha_web.platform.browser import Storage, WriteError
from ilha_web.storage import duplicates, record, rooms
from ilha_web.storage.entries import count_entries, new_slot, read_object
from ilha_web.storage.save_metadata import SaveMetadata

PREFIX = "bin:"
_METADATA_PREFIX = "bin-beside:"  # A binned game's `SaveMetadata` entries, as one JSON object.
DAYS = 30
_DAY = 24 * 60 * 60


class Binned(NamedTuple):
    """An entry in the bin. Its text is stored unchanged, under `bin:TIME:KEY`."""

    key: str  # in the bin
    time: int
    origin: str  # the key that it had
    text: str

    @property
    def days_left(self) -> int:
        return DAYS - int(time.time() - self.time) // _DAY


class Bin:
    """Moves stored entries into the bin, and restores or erases them."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._metadata = SaveMetadata(storage)

    def contents(self) -> list[Binned]:
        """The entries in the bin, the latest first. Expired ones are erased."""
        found = []
        for key, text in json.loads(self._storage.stored(PREFIX)).items():
            when, _, origin = key.removeprefix(PREFIX).partition(":")
            binned = Binned(key, int(when) if when.isdecimal() and len(when) < 12 else 0, origin, text)
            if binned.days_left > 0:
                found.append(binned)
            else:
                self.erase(key)
        return sorted(found, key=lambda binned: -binned.time)

    def count(self) -> int:
        return count_entries(self._storage, PREFIX)

    def throw(self, origin: str) -> tuple[str, WriteError]:
        """Moves an entry to the bin, and returns its new key and any error.

        After an error it has not moved.
        """
        key, text = self._key_for(origin), self._storage.read(origin)
        error = self._move(origin, key)
        taken = {} if error else self._metadata.take(text)
        if taken and self._storage.write(_metadata_key(key), json.dumps(taken)):
            self._metadata.put_back(taken)
        return key, error

    def restore(self, key: str) -> WriteError | Literal["one-seat"]:
        """Puts an entry back, or merges it with a duplicate that the device now has.

        It gets a new slot if something else has the old one. Two entries for one room are always merged.
        """
        origin = key.removeprefix(PREFIX).partition(":")[2]
        text, here = self._storage.read(key), self._storage.read(origin)
        if not text:
            return ""  # another tab has restored or erased it
        spare = ""
        if here and origin.startswith(rooms.PREFIX):
            kept, spare = rooms.merge_entries(here, text)
            error = self._write_both(key, spare, origin, kept)
        elif here and origin.startswith(record.PREFIX):
            # A game has one result, so another version of it changes places with this one.
            error = self._write_both(key, "" if here == text else here, origin, text)
        elif duplicate := duplicates.merged_with_duplicate(self._storage, origin, text):
            error = self._write_both(key, "", *duplicate)
        else:
            error = self._move(key, f"{origin.partition(':')[0]}:{new_slot()}" if here else origin)
        if error:
            return error
        taken = read_object(self._storage.read(_metadata_key(key)))
        self._storage.write(_metadata_key(key), "")
        self._metadata.put_back(taken)
        if spare and spare != text:
            self._move(key, self._key_for(origin))  # its 30 days begin now
        return "one-seat" if spare else ""

    def erase(self, key: str) -> None:
        """Deletes an entry permanently. The key may be outside the bin, if the bin had no room for it."""
        text = self._storage.read(key)
        if self._storage.write(key, ""):
            return
        if key.startswith(PREFIX):
            self._storage.write(_metadata_key(key), "")
        else:
            self._metadata.take(text)

    def _key_for(self, origin: str) -> str:
        now = int(time.time())
        while self._storage.read(key := f"{PREFIX}{now}:{origin}"):
            now += 1
        return key

    def _move(self, source: str, target: str) -> WriteError:
        return self._write_both(source, "", target, self._storage.read(source))

    def _write_both(self, source: str, left: str, target: str, text: str) -> WriteError:
        """Writes both keys, or neither. The source goes first, so that a move works in full storage."""
        before = self._storage.read(source)
        if error := self._storage.write(source, left):
            return error
        if error := self._storage.write(target, text):
            self._storage.write(source, before)
        return error


def _metadata_key(key: str) -> str:
    return _METADATA_PREFIX + key.removeprefix(PREFIX)
