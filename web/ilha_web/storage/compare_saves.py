"""How a game stands to the saved ones that began as the same game."""

from collections.abc import Hashable, Iterator
from dataclasses import replace
from enum import IntEnum, auto
from typing import NamedTuple

import ilha
from ilha import BadLink, Game
from ilha.core.rules import Setup
from ilha.core.tags import Tags
from ilha.links import codec
from ilha.registry import find_rules
from ilha_web.storage.saves import Entries, Save


class Kinship(IntEnum):
    """The closest first."""

    SAME = auto()
    CONTINUES = auto()
    OLDER = auto()
    DIFFERS = auto()


class Relative(NamedTuple):
    kinship: Kinship
    slot: str
    save: Save
    saved_game: Game
    shared: int  # decisions

    @property
    def seats(self) -> frozenset[int]:
        """This device's seats in that game."""
        receiver = self.saved_game.tags.receiver
        if self.save.seats is None:
            return frozenset(() if receiver is None else (receiver,))
        return frozenset(seat for seat in self.save.seats if 0 <= seat < self.saved_game.players)


class Families:
    """Saves by what could make them a game's relatives, so that finding those does not replay them all."""

    def __init__(self, entries: Entries) -> None:
        self._members: dict[Hashable, dict[str, Save]] = {}
        self._keys: dict[str, Hashable] = {}
        for slot, save in entries.items():
            if save:
                self.add(slot, save)

    def add(self, slot: str, save: Save) -> None:
        if slot in self._keys:
            del self._members[self._keys.pop(slot)][slot]
        key: Hashable = save.id
        if not save.id:
            try:
                link = codec.read(save.code, find_rules)
            except BadLink:
                return
            key = (_start(link.setup, link.tags), link.decisions, link.fingerprint)
        self._members.setdefault(key, {})[slot] = save
        self._keys[slot] = key

    def relatives(self, game: Game, code: str) -> list[Relative]:
        """The closest first."""
        saves = (entry for key in self._keys_of(game) for entry in self._members.get(key, {}).items())
        found = filter(None, (relative(game, code, slot, save) for slot, save in saves))
        return sorted(found, key=lambda one: (one.kinship, -one.shared))

    def _keys_of(self, game: Game) -> Iterator[Hashable]:
        """Without an id, games that start alike may be strangers: only an earlier position counts."""
        if game.tags.id:
            yield game.tags.id
            return
        start = _start(game.setup, game.tags)
        for count, fingerprint in enumerate(codec.fingerprints(game.moves)):
            yield start, count, fingerprint


def relative(game: Game, code: str, slot: str, save: Save) -> Relative | None:
    try:
        saved = game if save.code == code else ilha.load(save.code)
    except BadLink:
        return None
    if saved.setup != game.setup:
        return None
    ours, theirs, shared = game.moves, saved.moves, game.shared_steps(saved)
    if shared < min(len(ours), len(theirs)):
        return Relative(Kinship.DIFFERS, slot, save, saved, shared)
    longer = Kinship.CONTINUES if len(ours) > shared else Kinship.OLDER
    return Relative(Kinship.SAME if len(ours) == len(theirs) else longer, slot, save, saved, shared)


def _start(setup: Setup, tags: Tags) -> Hashable:
    return setup, replace(tags, receiver=None)
