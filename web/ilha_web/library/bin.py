"""What has been deleted, kept as it was for 30 days."""

import json
import time
from typing import NamedTuple

from ilha_web.library.entries import new_slot
from ilha_web.platform.browser import Storage, Trouble

PREFIX = "bin:"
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
        return int(json.loads(self._storage.latest(PREFIX, 0))[0])

    def throw(self, origin: str) -> tuple[str, Trouble]:
        """Returns its key in the bin. With trouble, it stays where it was."""
        now = int(time.time())
        while self._storage.read(key := f"{PREFIX}{now}:{origin}"):
            now += 1
        return key, self._move(origin, key)

    def restore(self, key: str) -> Trouble:
        """To a new slot, if a tab that was still open has used the old one."""
        origin = key.removeprefix(PREFIX).partition(":")[2]
        if self._storage.read(origin):
            origin = f"{origin.partition(':')[0]}:{new_slot()}"
        return self._move(key, origin)

    def erase(self, key: str) -> None:
        self._storage.write(key, "")

    def _move(self, source: str, target: str) -> Trouble:
        """Out first, so that it works in storage that has no room for a second copy."""
        text = self._storage.read(source)
        if trouble := self._storage.write(source, ""):
            return trouble
        if trouble := self._storage.write(target, text):
            self._storage.write(source, text)
        return trouble
