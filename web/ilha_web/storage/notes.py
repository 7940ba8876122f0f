"""The title and comments that have been written for a game's links, by the game's id."""

import json
from typing import NamedTuple

from ilha import Game
from ilha.core.tags import LONGEST_COMMENT, LONGEST_TITLE, MOST_COMMENTS, Showing, clean_text
from ilha.links.codec import fingerprints
from ilha_web.platform.browser import Storage, WriteError
from ilha_web.storage.entries import read_object

FORMAT = 1
PREFIX = "notes:"
_MOST_KEPT = 4 * MOST_COMMENTS  # with those on lines that were taken back


class Notes(NamedTuple):
    """A game's title and comments.

    A comment's key is `NUMBER:FINGERPRINT`: its decision, and a hash of the moves that led there. An older
    key has the number alone, until the notes are next written.
    """

    title: str
    comments: dict[str, str]

    @classmethod
    def read(cls, text: str) -> "Notes | None":
        """Parses stored notes. Returns None if they are damaged, or from a newer release."""
        entry = read_object(text)
        title, comments = entry.get("title"), entry.get("comments")
        if entry.get("format") != FORMAT or not isinstance(title, str) or not isinstance(comments, dict):
            return None
        said = {pin: clean_text(str(words), LONGEST_COMMENT) for pin, words in comments.items()}
        return cls(clean_text(title, LONGEST_TITLE), said)

    def text(self) -> str:
        return json.dumps({"format": FORMAT} | self._asdict())

    def joined(self, older: "Notes") -> "Notes":
        return Notes(self.title or older.title, older.comments | self.comments)

    def on(self, game: Game) -> Showing:
        """The title, and the comments that belong to this game's moves."""
        found = (self.comments.get(pin) or self.comments.get(str(at)) for at, pin in enumerate(_pins(game)))
        comments = [(at, words) for at, words in enumerate(found) if words]
        return Showing(0, self.title, tuple(comments[:MOST_COMMENTS]))

    def rewritten(self, game: Game, showing: Showing) -> "Notes":
        """A copy with this game's title and comments replaced. Comments on other lines of play stay."""
        pins = _pins(game)
        replaced = {*pins, *map(str, range(len(pins)))}
        others = [(pin, words) for pin, words in self.comments.items() if pin not in replaced]
        own = [(pins[at], words) for at, words in showing.comments]
        return Notes(showing.title, dict([*others, *own][-_MOST_KEPT:]))


class Notebook:
    """Reads and writes games' notes. Notes that cannot be stored stay in memory while their game is open."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._unsaved: tuple[Game, Notes] | None = None

    def read(self, game: Game) -> Showing:
        return self._notes(game).on(game)

    def write(self, game: Game, showing: Showing) -> WriteError:
        """Stores a game's title and comments, and returns any error."""
        notes, id_ = self._notes(game).rewritten(game, showing), game.tags.id
        error = self._storage.write(PREFIX + id_, notes.text()) if id_ else ""
        self._unsaved = (game, notes) if error or not id_ else None
        return error

    def _notes(self, game: Game) -> Notes:
        if self._unsaved and self._unsaved[0] is game:
            return self._unsaved[1]
        return Notes.read(self._storage.read(PREFIX + game.tags.id)) or Notes("", {})


def _pins(game: Game) -> list[str]:
    return [f"{at}:{mark.hex()}" for at, mark in enumerate(fingerprints(game.moves))]
