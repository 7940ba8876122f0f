"""Compares a game with the saves that may be earlier or later copies of it."""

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


class SaveRelation(IntEnum):
    """How a game's moves compare with a save's. A closer match sorts first."""

    SAME = auto()
    CONTINUES = auto()  # The game has all the save's moves, and more.
    OLDER = auto()  # The save has all the game's moves, and more.
    DIFFERS = auto()  # They start alike, and then have different moves.


class RelatedSave(NamedTuple):
    """A save that began as the same game, and how the two compare."""

    relation: SaveRelation
    slot: str
    save: Save
    saved_game: Game
    shared: int  # How many decisions they have in common.

    @property
    def seats(self) -> frozenset[int]:
        """This device's seats in that game."""
        receiver = self.saved_game.tags.receiver
        if self.save.seats is None:
            return frozenset(() if receiver is None else (receiver,))
        return frozenset(seat for seat in self.save.seats if 0 <= seat < self.saved_game.players)


class SaveIndex:
    """An index of saves by id or position, to find a game's related saves without replaying them all."""

    def __init__(self, entries: Entries) -> None:
        self._by_key: dict[Hashable, dict[str, Save]] = {}
        self._keys: dict[str, Hashable] = {}
        for slot, save in entries.items():
            if save:
                self.add(slot, save)

    def add(self, slot: str, save: Save) -> None:
        """Indexes a save, in place of any earlier one in that slot."""
        if slot in self._keys:
            del self._by_key[self._keys.pop(slot)][slot]
        key: Hashable = save.id
        if not save.id:
            try:
                link = codec.read(save.code, find_rules)
            except BadLink:
                return
            key = (_start(link.setup, link.tags), link.decisions, link.fingerprint)
        self._by_key.setdefault(key, {})[slot] = save
        self._keys[slot] = key

    def related_to(self, game: Game, code: str) -> list[RelatedSave]:
        """The saves that began as this game, the closest match first."""
        saves = (entry for key in self._keys_of(game) for entry in self._by_key.get(key, {}).items())
        found = filter(None, (compare_with_save(game, code, slot, save) for slot, save in saves))
        return sorted(found, key=lambda one: (one.relation, -one.shared))

    def _keys_of(self, game: Game) -> Iterator[Hashable]:
        """The keys to look up: the game's id, or if it has none, each position that it has passed.

        Games without an id that merely start alike may be unrelated.
        """
        if game.tags.id:
            yield game.tags.id
            return
        start = _start(game.setup, game.tags)
        for count, fingerprint in enumerate(codec.fingerprints(game.moves)):
            yield start, count, fingerprint


def compare_with_save(game: Game, code: str, slot: str, save: Save) -> RelatedSave | None:
    """Compares a game with one save. Returns None if the save is damaged or has another set-up."""
    try:
        saved = game if save.code == code else ilha.load(save.code)
    except BadLink:
        return None
    if saved.setup != game.setup:
        return None
    ours, theirs, shared = game.moves, saved.moves, game.shared_steps(saved)
    if shared < min(len(ours), len(theirs)):
        return RelatedSave(SaveRelation.DIFFERS, slot, save, saved, shared)
    longer = SaveRelation.CONTINUES if len(ours) > shared else SaveRelation.OLDER
    return RelatedSave(SaveRelation.SAME if len(ours) == len(theirs) else longer, slot, save, saved, shared)


def _start(setup: Setup, tags: Tags) -> Hashable:
    return setup, replace(tags, receiver=None)
