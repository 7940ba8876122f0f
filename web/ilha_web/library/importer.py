"""Takes a file's contents into the library, a few games at a time. It never shortens or removes anything."""

import json
from typing import NamedTuple

import ilha
from ilha import BadLink
from ilha.links import codec
from ilha.registry import find_rules
from ilha_web.library import line_up, saves, settings
from ilha_web.library.backup import Contents, Listed
from ilha_web.library.entries import BOXES, CACHE, new_slot
from ilha_web.library.kinship import Families, Kinship, Relative
from ilha_web.library.library import Library
from ilha_web.library.rooms import gains_a_seat
from ilha_web.library.saves import Save
from ilha_web.platform.browser import Trouble

_REPLACED = (settings.KEY, line_up.KEY)


class LeftOut(NamedTuple):
    number: int  # in the file
    title: str
    refusal: BadLink


def is_personal(contents: Contents) -> bool:
    """Whether it holds what only its owner should get: seats, keys, settings."""
    if contents.kind == "text":
        return False
    return any(not key.startswith(BOXES) for key in contents.entries) or any(map(_has_seat, contents.games))


class Importer:
    def __init__(self, library: Library, contents: Contents, is_own: bool) -> None:
        self._library = library
        self._families = Families(library.saves.entries())
        self._taken: dict[str, str] = {}  # a backup's codes by slot: what it kept apart stays apart
        self.contents = contents
        self.is_own = is_own
        self.done = self.added = self.known = self.renamed = self.boxes = 0
        self.left_out: list[LeftOut] = []
        self.trouble: Trouble = ""
        self._take_entries()

    @property
    def is_finished(self) -> bool:
        return bool(self.trouble) or self.done == len(self.contents.games)

    def advance(self, most: int) -> None:
        for listed in self.contents.games[self.done : self.done + most]:
            if self.trouble:
                return
            try:
                self._take(listed)
            except BadLink as refusal:
                self.left_out.append(LeftOut(self.done + 1, listed.title, refusal))
            self.done += not self.trouble

    def _take(self, listed: Listed) -> None:
        if isinstance(listed.code, BadLink):
            raise listed.code
        game = ilha.load(listed.code)
        code, receiver = game.code(), game.tags.receiver
        own_seats = [receiver] if listed.seats is None and receiver is not None else listed.seats or []
        relatives = self._families.relatives(game, code)
        seats = next((one.seats for one in relatives if one.seats), own_seats if self.is_own else [])
        closest = next((one for one in relatives if self._may_merge(one, code)), None)
        slot = closest.slot if closest else new_slot()
        if self.contents.kind == "backup":
            self._taken[slot] = code
        title = listed.title or (closest.save.title if closest else "")
        if closest and closest.kinship is not Kinship.CONTINUES:
            save = closest.save._replace(title=title, seats=sorted(seats))
            if title == closest.save.title and frozenset(seats) == closest.seats:
                self.known += 1
            elif self._put(slot, save):
                self.known += 1
                self.renamed += title != closest.save.title
            return
        save = Save.of(game, code, title, seats)
        save = save._replace(time=listed.time or save.time, undone=list(listed.undone))
        self.added += self._put(slot, save)

    def _may_merge(self, one: Relative, code: str) -> bool:
        is_free = self._taken.get(one.slot, code) == code
        return one.kinship is Kinship.SAME or (is_free and one.kinship is not Kinship.DIFFERS)

    def _put(self, slot: str, save: Save) -> bool:
        self.trouble = self._library.saves.put(slot, save)
        self._families.add(slot, save)
        return not self.trouble

    def _take_entries(self) -> None:
        """What the device has already stays, but for the settings. Boxes and unread saves stand beside it."""
        storage = self._library.storage
        here = json.loads(storage.stored(""))
        texts = set(here.values())
        for key, text in self.contents.entries.items():
            is_box, is_slotted = key.startswith(BOXES), key.startswith((BOXES, saves.PREFIX))
            if key.startswith(CACHE) or not (is_box or self.is_own) or (is_slotted and text in texts):
                continue
            if key in here and not (key in _REPLACED or is_slotted or gains_a_seat(key, here[key], text)):
                continue
            target = f"{key.partition(':')[0]}:{new_slot()}" if key in here and is_slotted else key
            if trouble := storage.write(target, text):
                self.trouble = trouble
            else:
                self.boxes += is_box
        self._library.refresh()


def _has_seat(listed: Listed) -> bool:
    if listed.seats is not None or isinstance(listed.code, BadLink):
        return bool(listed.seats)
    try:
        return codec.read(listed.code, find_rules).tags.receiver is not None
    except BadLink:
        return False
