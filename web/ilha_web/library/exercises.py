"""Mistakes that a review found, kept to be tried again: one entry each, in a queue."""

import json
import zlib
from collections.abc import Iterable
from typing import NamedTuple

from ilha_web.library.entries import read_object
from ilha_web.platform.browser import Storage

PREFIX = "exercise:"
FORMAT = 1
MOST = 30


class Exercise(NamedTuple):
    code: str  # of the position before the mistake
    played: str
    better: str


class _Entry(NamedTuple):
    place: int  # in the queue
    key: str
    exercise: Exercise


def count(storage: Storage) -> int:
    return len(_queue(storage))


def waiting(storage: Storage) -> list[tuple[str, Exercise]]:
    """Each with its key, the next one first."""
    return [(key, exercise) for _, key, exercise in _queue(storage)]


def add(storage: Storage, exercises: Iterable[Exercise]) -> None:
    """At the back of the queue. When that is full, those at its front go."""
    queue = _queue(storage)
    for place, exercise in enumerate(exercises, queue[-1].place + 1 if queue else 0):
        key = f"{PREFIX}{zlib.crc32(exercise.code.encode()):08x}"
        _write(storage, _Entry(place, key, exercise))
    for entry in _queue(storage)[:-MOST]:
        remove(storage, entry.key)


def put_last(storage: Storage, key: str) -> None:
    queue = _queue(storage)
    for entry in queue:
        if entry.key == key:
            _write(storage, entry._replace(place=queue[-1].place + 1))


def remove(storage: Storage, key: str) -> None:
    storage.write(key, "")


def _write(storage: Storage, entry: _Entry) -> None:
    storage.write(entry.key, json.dumps({"format": FORMAT, "place": entry.place} | entry.exercise._asdict()))


def _queue(storage: Storage) -> list[_Entry]:
    """An entry that is damaged, or of a later format, is passed over."""
    queue = []
    for key, text in json.loads(storage.stored(PREFIX)).items():
        stored = read_object(text)
        place, texts = stored.get("place"), [stored.get(name) for name in Exercise._fields]
        if stored.get("format") == FORMAT and type(place) is int and all(type(one) is str for one in texts):
            queue.append(_Entry(place, key, Exercise(*map(str, texts))))
    return sorted(queue)
