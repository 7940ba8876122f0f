"""Mistakes that a review found, kept to be tried again: one entry each, in a queue."""

import json
import zlib
from collections.abc import Iterable
from typing import NamedTuple

from ilha import BadLink, Game
from ilha.links import codec
from ilha.registry import find_rules
from ilha_web.platform.browser import Storage
from ilha_web.storage.entries import read_object

PREFIX = "exercise:"
_SOLVED = "exercise-solved:"  # one entry each, so that backups merge
FORMAT = 1
MOST = 30


class Exercise(NamedTuple):
    """A position, the mistake that was played in it, and a better move."""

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
    """The queued exercises with their keys, the next one first."""
    return [(key, exercise) for _, key, exercise in _queue(storage)]


def add(storage: Storage, exercises: Iterable[Exercise]) -> None:
    """Appends the exercises that have never been solved. A full queue drops its oldest."""
    queue = _queue(storage)
    keys = {_id(entry.exercise): entry.key for entry in queue}
    for place, exercise in enumerate(exercises, queue[-1].place + 1 if queue else 0):
        if not storage.read(_SOLVED + (id_ := _id(exercise))):
            _write(storage, _Entry(place, keys.get(id_, PREFIX + id_), exercise))
    for entry in _queue(storage)[:-MOST]:
        remove(storage, entry.key)


def put_last(storage: Storage, key: str) -> None:
    """Moves an exercise to the back of the queue."""
    queue = _queue(storage)
    for entry in queue:
        if entry.key == key:
            _write(storage, entry._replace(place=queue[-1].place + 1))


def solve(storage: Storage, key: str, exercise: Exercise) -> None:
    remove(storage, key)
    storage.write(_SOLVED + _id(exercise), "yes")


def remove(storage: Storage, key: str) -> None:
    storage.write(key, "")


def _id(exercise: Exercise) -> str:
    """An id for a mistake that ignores the game's tags, which change with a new name or a branch."""
    try:
        link = codec.read(exercise.code, find_rules)
        position = f"{Game(link.setup).code()} {link.fingerprint.hex()}"
    except BadLink:
        position = exercise.code
    return f"{zlib.crc32(f'{position} {exercise.played}'.encode()):08x}"


def _write(storage: Storage, entry: _Entry) -> None:
    storage.write(entry.key, json.dumps({"format": FORMAT, "place": entry.place} | entry.exercise._asdict()))


def _queue(storage: Storage) -> list[_Entry]:
    """Reads the queue. An entry that is damaged, or of a later format, is passed over."""
    queue = []
    for key, text in json.loads(storage.stored(PREFIX)).items():
        stored = read_object(text)
        place, texts = stored.get("place"), [stored.get(name) for name in Exercise._fields]
        if stored.get("format") == FORMAT and type(place) is int and all(type(one) is str for one in texts):
            queue.append(_Entry(place, key, Exercise(*map(str, texts))))
    return sorted(queue)
