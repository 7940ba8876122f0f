"""What has been deleted, kept as it was for 30 days."""

import json
import time
from functools import cached_property
from typing import TYPE_CHECKING, Literal, NamedTuple

from ilha_web.platform.browser import Storage, WriteError
from ilha_web.storage.entries import count_entries, new_slot, read_object

if TYPE_CHECKING:
    from ilha_web.storage.save_metadata import SaveMetadata

PREFIX = "bin:"
_BESIDE = "bin-beside:"  # a binned game's belongings, as one JSON object
DAYS = 30
_DAY = 24 * 60 * 60


class Binned(NamedTuple):
    """Stored as its own text, under `bin:TIME:KEY`."""

    key: str  # in the bin
    time: int
    origin: str  # the key that it had
    text: str

    @property
    def days_left(self) -> int:
        return DAYS - int(time.time() - self.time) // _DAY


class Bin:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage

    def contents(self) -> list[Binned]:
        """The latest first. Those whose time is up go for good."""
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
        """Returns its key in the bin. With trouble, it stays where it was."""
        key, text = self._key_for(origin), self._storage.read(origin)
        trouble = self._move(origin, key)
        taken = {} if trouble else self._metadata.take(text)
        if taken and self._storage.write(_beside(key), json.dumps(taken)):
            self._metadata.put_back(taken)
        return key, trouble

    def restore(self, key: str) -> WriteError | Literal["one-seat"]:
        """Puts an entry back, or merges it with its twin if the device has one again.

        It gets a new slot if something else has the old one. A room has only the one.
        """
        from ilha_web.storage import record, rooms, twins

        origin = key.removeprefix(PREFIX).partition(":")[2]
        text, here = self._storage.read(key), self._storage.read(origin)
        if not text:
            return ""  # another tab has restored or erased it
        spare = ""
        if here and origin.startswith(rooms.PREFIX):
            kept, spare = rooms.reunited(here, text)
            trouble = self._write_both(key, spare, origin, kept)
        elif here and origin.startswith(record.PREFIX):
            # A game has one result, so another version of it changes places with this one.
            trouble = self._write_both(key, "" if here == text else here, origin, text)
        elif twin := twins.merged_with_twin(self._storage, origin, text):
            trouble = self._write_both(key, "", *twin)
        else:
            trouble = self._move(key, f"{origin.partition(':')[0]}:{new_slot()}" if here else origin)
        if trouble:
            return trouble
        taken = read_object(self._storage.read(_beside(key)))
        self._storage.write(_beside(key), "")
        self._metadata.put_back(taken)
        if spare and spare != text:
            self._move(key, self._key_for(origin))  # its 30 days begin now
        return "one-seat" if spare else ""

    def erase(self, key: str) -> None:
        """From the bin, or from its own place if there was no room in the bin."""
        text = self._storage.read(key)
        if self._storage.write(key, ""):
            return
        if key.startswith(PREFIX):
            self._storage.write(_beside(key), "")
        else:
            self._metadata.take(text)

    @cached_property
    def _metadata(self) -> "SaveMetadata":
        from ilha_web.storage.save_metadata import SaveMetadata  # not needed until something is deleted

        return SaveMetadata(self._storage)

    def _key_for(self, origin: str) -> str:
        now = int(time.time())
        while self._storage.read(key := f"{PREFIX}{now}:{origin}"):
            now += 1
        return key

    def _move(self, source: str, target: str) -> WriteError:
        return self._write_both(source, "", target, self._storage.read(source))

    def _write_both(self, source: str, left: str, target: str, text: str) -> WriteError:
        """Or neither. The source first, so that a move works in storage with no room for a second copy."""
        before = self._storage.read(source)
        if trouble := self._storage.write(source, left):
            return trouble
        if trouble := self._storage.write(target, text):
            self._storage.write(source, before)
        return trouble


def _beside(key: str) -> str:
    return _BESIDE + key.removeprefix(PREFIX)
