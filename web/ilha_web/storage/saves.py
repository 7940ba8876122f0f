"""Saved games: one storage entry each, so that neither a corrupt one nor another tab harms the rest."""

import json
import time
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from ilha import BadLink, Game
from ilha.links.envelope import find_code
from ilha.registry import GAMES
from ilha_web.platform.browser import Storage, WriteError
from ilha_web.storage.entries import TIMES, is_list, read_object

FORMAT = 1
PREFIX = "game:"
_OVER = -1
_FIRST_FIELDS = (
    "code",
    "game",
    "id",
    "title",
    "time",
    "round",
    "player",
    "names",
    "bots",
    "scores",
    "undone",
)


class Save(NamedTuple):
    """A saved game: its code, and a summary with which it can be listed without loading its rules.

    The fields after `undone` were added later, and are optional.
    """

    code: str
    game: str
    id: str = ""
    title: str = ""
    time: int = 0
    round: int = 0
    player: int = _OVER
    names: Sequence[str] = ()
    bots: Sequence[str] = ()
    scores: Sequence[int] = ()
    undone: Sequence[str] = ()
    seats: Sequence[int] | None = None  # this device's, in a game by link; None means the code's receiver
    decisions: int | None = None
    is_watched: bool = False  # kept from the viewer, so there is nothing to continue
    styles: Sequence[str] = ()

    @classmethod
    def of(cls, game: Game, code: str, title: str = "", seats: Iterable[int] | None = None) -> "Save":
        """The save for a game as it stands now."""
        tags = game.tags
        return cls(
            code,
            game.name,
            tags.id,
            title,
            int(time.time()),
            game.view().round,
            _OVER if game.player is None else game.player,
            list(tags.names),
            list(tags.bots),
            game.scores(),
            [move.notation for move in game.undone],
            None if seats is None else sorted(seats),
            len(game.moves),
            tags.showing is not None,
            list(tags.styles),
        )

    @classmethod
    def read(cls, text: str) -> "Save | None":
        """Parses a stored save. Returns None if it is damaged, or from a newer release."""
        entry: dict[str, Any] = {"styles": []} | read_object(text)
        if entry.get("format") != FORMAT or not all(name in entry for name in _FIRST_FIELDS):
            return None
        save = cls(**{name: entry[name] for name in cls._fields if name in entry})
        seats, decisions = [] if save.seats is None else save.seats, save.decisions or 0
        is_typed = (
            all(is_list(words, str) for words in (save.names, save.bots, save.styles, save.undone))
            and all(is_list(numbers, int) for numbers in (save.scores, seats))
            and is_list([save.code, save.game, save.id, save.title], str)
            and is_list([save.time, save.round, save.player, decisions], int)
        )
        return (
            save if is_typed and save.time in TIMES and save.game in GAMES and _is_whole(save.code) else None
        )

    @property
    def is_over(self) -> bool:
        return self.player < 0

    @property
    def you(self) -> int | None:
        """The seat that a list calls "you": that of this device's only player, unless they gave a name."""
        seats = self.seats or range(len(self.scores))
        here = [seat for seat in seats if not any(self.bots[seat : seat + 1])]
        if len(here) != 1 or self.is_watched:
            return None
        return None if any(self.names[here[0] : here[0] + 1]) else here[0]

    def text(self) -> str:
        return json.dumps({"format": FORMAT} | self._asdict())


Entries = dict[str, Save | None]  # by slot


class Saves:
    """The saved games on this device, by slot."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage

    def latest(self, most: int) -> tuple[int, Entries]:
        """How many there are, and the latest of them."""
        count, found = json.loads(self._storage.latest(PREFIX, most))
        return count, _entries(found)

    def unfinished(self, game: str) -> Save | None:
        """That game's latest save that is not over."""
        return next(iter(self.in_play(1, _field("game", game)).values()), None)

    def has_finished(self) -> bool:
        """Whether any game was played to its end here, rather than watched."""
        return bool(
            json.loads(self._storage.latest(PREFIX, 1, _field("is_watched", True), _field("player", _OVER)))[
                1
            ]
        )

    def in_play(self, most: int, holding: str = "") -> dict[str, Save]:
        """The latest that are not over, by slot."""
        asked = most
        while True:
            _, found = json.loads(self._storage.latest(PREFIX, asked, _field("player", _OVER), holding))
            own = [(slot, save) for slot, save in _entries(found).items() if save and not save.is_watched]
            if len(own) >= most or len(found) < asked:
                return dict(own[:most])
            asked *= 2

    def entries(self) -> Entries:
        return _entries(json.loads(self._storage.stored(PREFIX)).items())

    def with_same_id(self, game: Game) -> Entries:
        """The saves with this game's id and name. Another game's rules may not be downloaded yet."""
        stored = json.loads(self._storage.stored(PREFIX, _field("id", game.tags.id)))
        return _entries(entry for entry in stored.items() if _field("game", game.name) in entry[1])

    def with_id(self, id_: str) -> Save | None:
        """The latest save of the game with that id, unless it was only watched."""
        stored = _entries(json.loads(self._storage.stored(PREFIX, _field("id", id_))).items())
        own = (save for save in stored.values() if save and not save.is_watched)
        return max(own, key=lambda save: save.time, default=None)

    def get(self, slot: str) -> Save | None:
        return Save.read(self.raw(slot))

    def raw(self, slot: str) -> str:
        return self._storage.read(PREFIX + slot)

    def put(self, slot: str, save: Save) -> WriteError:
        return self._storage.write(PREFIX + slot, save.text())


@lru_cache(maxsize=64)
def _listed(text: str) -> Save | None:
    """A cached `Save.read`, since the home screen reads the same few saves several times."""
    return Save.read(text)


def _entries(stored: Iterable[Sequence[str]]) -> Entries:
    return {key.removeprefix(PREFIX): _listed(text) for key, text in stored}


def _field(name: str, value: object) -> str:
    """A field as it is written in a save's JSON, to search stored text for."""
    return f'"{name}": {json.dumps(value)}'


def _is_whole(code: str) -> bool:
    try:
        return find_code(code) == code
    except BadLink:
        return False
