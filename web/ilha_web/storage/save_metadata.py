"""The entries that are kept beside a game under its id, and should last as long as it does."""

import json
from collections.abc import Mapping

from ilha import BadLink, Game
from ilha.links import codec
from ilha.registry import find_rules
from ilha_web.platform.browser import Storage
from ilha_web.storage import notes, record, rooms, saves
from ilha_web.storage.entries import read_object
from ilha_web.storage.notes import Notes
from ilha_web.storage.rooms import Membership
from ilha_web.storage.saves import Save


class SaveMetadata:
    """Moves a game's notes and its "aided" mark into and out of the bin with the game."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage

    def take(self, text: str) -> dict[str, str]:
        """Removes and returns the metadata of a save or room that has just been deleted.

        It also stays in storage if another save or room has the same id.
        """
        taken: dict[str, str] = {}
        for id_ in _ids(text):
            keys = (notes.PREFIX + id_, record.AIDED + id_)
            found = {key: stored for key in keys if (stored := self._storage.read(key))}
            taken |= found
            if found and not self._is_in_use(id_, is_tagged=id_ in text):
                for key in found:
                    self._storage.write(key, "")
        return taken

    def put_back(self, taken: Mapping[str, object]) -> None:
        """Restores what `take` returned, and merges it with any newer notes."""
        for key, text in taken.items():
            if not isinstance(text, str) or not key.startswith((notes.PREFIX, record.AIDED)):
                continue
            if not (here := self._storage.read(key)):
                self._storage.write(key, text)
            elif (newer := Notes.read(here)) and (older := Notes.read(text)):
                self._storage.write(key, newer.joined(older).text())

    def _is_in_use(self, id_: str, is_tagged: bool) -> bool:
        holding = f'"{id_}"' if is_tagged else '"id": ""'
        stored = (json.loads(self._storage.stored(kind, holding)) for kind in (saves.PREFIX, rooms.PREFIX))
        return any(id_ in _ids(text) for entries in stored for text in entries.values())


def _ids(text: str) -> list[str]:
    if membership := Membership.read(text):
        return list(membership.games)
    if isinstance(id_ := read_object(text).get("id"), str) and id_:
        return [id_]
    if not (save := Save.read(text)):
        return []
    try:
        link = codec.read(save.code, find_rules)
    except BadLink:
        return []
    start = Game(link.setup)
    start.tags = link.tags
    return [record.id_of(start)]
