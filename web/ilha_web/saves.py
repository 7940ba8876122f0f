"""Saved games: one storage entry each, so that neither a corrupt one nor another tab harms the rest."""

import json
import os
import time
from collections.abc import Iterator, Mapping
from dataclasses import asdict, dataclass, field, replace
from typing import Literal, NamedTuple

import ilha
from ilha import BadLink, Game
from ilha.links.envelope import find_code
from ilha.registry import GAMES
from ilha_web.browser import Storage
from ilha_web.settings import read_object

FORMAT = 1
PREFIX = "game:"
TIMES = range(2**33)  # seconds since 1970 that every platform can write as a date

Kinship = Literal["same", "continues", "older", "differs"]
_CLOSEST_FIRST: tuple[Kinship, ...] = ("same", "continues", "older", "differs")


@dataclass(frozen=True)
class Save:
    """The code is the game. The rest lets the home screen list it without loading its rules."""

    code: str
    game: str
    id: str = ""
    title: str = ""
    time: int = 0
    round: int = 0
    player: int = -1  # once the game is over
    names: list[str] = field(default_factory=list)
    bots: list[str] = field(default_factory=list)
    scores: list[int] = field(default_factory=list)
    undone: list[str] = field(default_factory=list)

    @classmethod
    def of(cls, game: Game, code: str, title: str = "") -> "Save":
        tags = game.tags
        return cls(
            code,
            game.name,
            tags.id,
            title,
            int(time.time()),
            game.view().round,
            -1 if game.player is None else game.player,
            list(tags.names),
            list(tags.bots),
            game.scores(),
            [move.notation for move in game.undone],
        )

    @classmethod
    def read(cls, text: str) -> "Save | None":
        """None for a damaged entry, or one from a newer release."""
        entry, blank = read_object(text), asdict(cls("", ""))
        if entry.get("format") != FORMAT or any(type(entry.get(k)) is not type(v) for k, v in blank.items()):
            return None
        save = replace(cls("", ""), **{name: entry[name] for name in blank})  # type: ignore[arg-type]
        words = all(type(word) is str for word in save.names + save.bots + save.undone)
        numbers = all(type(score) is int for score in save.scores) and save.time in TIMES
        return save if words and numbers and save.game in GAMES and _is_whole(save.code) else None

    def text(self) -> str:
        return json.dumps({"format": FORMAT} | vars(self))


Entries = Mapping[str, Save | None]


class Relative(NamedTuple):
    """How a game stands to a saved one that began as the same game."""

    kinship: Kinship
    slot: str
    save: Save
    saved_game: Game
    shared: int  # decisions


class Saves:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage

    def entries(self) -> dict[str, Save | None]:
        """By slot, the latest first."""
        stored = json.loads(self._storage.stored(PREFIX))
        found = [(key.removeprefix(PREFIX), Save.read(text)) for key, text in stored.items()]
        return dict(sorted(found, key=lambda entry: -entry[1].time if entry[1] else 0))

    def get(self, slot: str) -> Save | None:
        return Save.read(self.raw(slot))

    def raw(self, slot: str) -> str:
        return self._storage.read(PREFIX + slot)

    def put(self, slot: str, text: str) -> str:
        """Empty on success, else the trouble. Empty text deletes."""
        return self._storage.write(PREFIX + slot, text)

    def closest(self, game: Game, code: str, among: Entries | None = None) -> Relative | None:
        relatives = self._relatives(game, code, self.entries() if among is None else among)
        return min(relatives, key=lambda one: (_CLOSEST_FIRST.index(one.kinship), -one.shared), default=None)

    def _relatives(self, game: Game, code: str, entries: Entries) -> Iterator[Relative]:
        for slot, save in entries.items():
            if save is None or (save.game, save.id) != (game.name, game.tags.id):
                continue
            try:
                saved = game if save.code == code else ilha.load(save.code)
            except BadLink:
                continue
            if saved.setup != game.setup:
                continue
            kinship, shared = compare(game, saved)
            # Without an id, two games that start alike are as likely to be strangers.
            if save.id or (saved.tags == game.tags and kinship in ("same", "continues")):
                yield Relative(kinship, slot, save, saved, shared)


def compare(game: Game, saved: Game) -> tuple[Kinship, int]:
    ours, theirs = game.moves, saved.moves
    for index, (one, other) in enumerate(zip(ours, theirs, strict=False)):
        if one is not other:
            return "differs", index
    if len(ours) == len(theirs):
        return "same", len(ours)
    return ("continues", len(theirs)) if len(ours) > len(theirs) else ("older", len(ours))


def _is_whole(code: str) -> bool:
    try:
        return find_code(code) == code
    except BadLink:
        return False


def new_slot() -> str:
    return os.urandom(6).hex()
