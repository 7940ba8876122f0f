"""The online games that this device has joined: one storage entry each, with its keys and its log."""

import json
import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from ilha_web.platform.browser import Storage, WriteError
from ilha_web.storage.entries import ROOMS, is_list, read_object
from ilha_web.storage.saves import Save

FORMAT = 2
PREFIX = ROOMS


class Membership(NamedTuple):
    """This device's part in a room. It is stored as its save, with the other fields under "room"."""

    save: Save  # how the game stood; its `seats` are this device's
    invitation: str
    secret: str  # this device's signing key
    is_awaited: bool  # a decision or an answer is wanted from this device
    games: Sequence[str]  # the id of each game that the room has had
    unsent: Sequence[str]  # ids of entries, like the next two
    settled: Sequence[str]
    noted: Sequence[str]  # news that has been dismissed
    log: Sequence[object]  # It begins at the invitation, or at the start of a later game.
    # Format 1 has none of the rest.
    earlier: Sequence[Sequence[Any]] = ()  # The finished games, each as a row with its code.
    is_bots_turn: bool = False  # The game stands still until a seated device opens it.
    has_news: bool = False
    match_goes_on: bool = False
    moved_at: int = 0  # When the last move was made, in seconds since 1970.
    is_abandoned: bool = False

    @property
    def is_calling(self) -> bool:
        """Whether the game cannot go on until this device, or any seated one, opens it."""
        return self.is_awaited or self.is_bots_turn

    @property
    def is_finished(self) -> bool:
        return self.is_abandoned or (self.save.is_over and not self.match_goes_on)

    @classmethod
    def read(cls, text: str) -> "Membership | None":
        """Parses a stored room. Returns None if it is damaged, or from a newer release."""
        entry: dict[str, Any] = read_object(text)
        room = entry.pop("room", None)
        save = Save.read(json.dumps(entry))
        if not (save and isinstance(room, dict) and room.pop("format", None) in (1, FORMAT)):
            return None
        if not set(cls._fields[1:]) - cls._field_defaults.keys() <= room.keys() <= set(cls._fields[1:]):
            return None
        found = cls(save, **room)
        lists = (found.games, found.unsent, found.settled, found.noted, [found.invitation, found.secret])
        is_typed = all(isinstance(ids, list) and all(isinstance(one, str) for one in ids) for ids in lists)
        is_whole = is_typed and isinstance(found.log, list) and re.fullmatch("[0-9a-f]{64}", found.secret)
        is_list_of_games = isinstance(found.earlier, list | tuple) and all(map(_is_game, found.earlier))
        return found if is_whole and is_list_of_games and type(found.moved_at) is int else None

    def text(self) -> str:
        room = {"format": FORMAT} | dict(zip(self._fields[1:], self[1:], strict=True))
        return json.dumps(json.loads(self.save.text()) | {"room": room})


def _is_game(row: object) -> bool:
    match row:
        case [int(), str(), names, bots, scores, bool()]:
            return is_list(names, str) and is_list(bots, str) and is_list(scores, int)
    return False


class Rooms:
    """The stored rooms, by topic."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage

    def entries(self, holding: str = "") -> dict[str, Membership | None]:
        stored = json.loads(self._storage.stored(PREFIX, holding))
        return {key.removeprefix(PREFIX): Membership.read(text) for key, text in stored.items()}

    def get(self, topic: str) -> Membership | None:
        return Membership.read(self.raw(topic))

    def with_game(self, id_: str) -> Membership | None:
        found = filter(None, self.entries(f'"{id_}"').values()) if id_ else ()
        return next((membership for membership in found if id_ in membership.games), None)

    def count_awaited(self) -> int:
        return len(json.loads(self._storage.stored(PREFIX, '"is_awaited": true')))

    def raw(self, topic: str) -> str:
        return self._storage.read(PREFIX + topic)

    def write(self, topic: str, text: str) -> WriteError:
        return self._storage.write(PREFIX + topic, text)


def gains_a_seat(key: str, here: str, offered: str) -> bool:
    """Whether a backup's entry has a seat in a room that this device has only watched."""
    if not key.startswith(PREFIX):
        return False
    ours, theirs = Membership.read(here), Membership.read(offered)
    return bool(ours and theirs and theirs.save.seats and not ours.save.seats)


def merge_entries(here: str, binned: str) -> tuple[str, str]:
    """Merges two entries for one room.

    Returns the one to use, with both logs, and the other if it may still hold a seat. A device signs with one
    key in a room, so it cannot have both entries' seats.
    """
    new, old = Membership.read(here), Membership.read(binned)
    if not (new and old):
        return (binned, here) if old else (here, binned)
    is_taken_over = old.save.id == new.save.id and {*(old.save.seats or ())} <= {*(new.save.seats or ())}
    is_old_needed = bool(old.save.seats) and old.secret != new.secret and not is_taken_over
    kept = (old if is_old_needed else new)._replace(
        earlier=max(old.earlier, new.earlier, key=len),
        games=sorted({*old.games, *new.games}),
        unsent=sorted({*old.unsent, *new.unsent}),
        settled=sorted({*old.settled, *new.settled}),
        noted=sorted({*old.noted, *new.noted}),
        log=[*{json.dumps(row): row for row in (*old.log, *new.log)}.values()],
    )
    return kept.text(), here if is_old_needed and new.save.seats else ""
