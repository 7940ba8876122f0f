"""All that the user has on this device as one file, and such a file, or any text with links, read back."""

import json
import re
from collections.abc import Generator
from itertools import islice
from typing import Literal, NamedTuple

from ilha import BadLink
from ilha.core.tags import clean_name
from ilha.links import codec
from ilha.links.envelope import each_code
from ilha.registry import find_rules
from ilha_web.platform.browser import Storage
from ilha_web.storage import saves
from ilha_web.storage.entries import BOXES, CACHE, TIMES, read_object
from ilha_web.storage.saves import Save

FORMAT = 2
KIND = "ilha-games"
FILE_NAME = "ilha-games.json"
LARGEST_FILE = 12_000_000  # more than a browser's storage can fill
MOST_GAMES = 20_000  # likewise
# Work is measured in letters of code replayed. This is the work of a step that replays nothing.
LIGHT_STEP = 20

# What stands between two games. Inside an entry's text, a backslash would follow.
_NEXT_GAME = re.compile(r"\}\s*,\s*\{(?!\\)")

# A backup is written in ASCII, so any of these is a word processor's work.
_STRAIGHTENED = str.maketrans(dict.fromkeys("“”„‟″＂", '"') | {"\N{NO-BREAK SPACE}": " "})

Kind = Literal["backup", "damaged-backup", "text"]


class BadFileError(ValueError):
    """Its argument is the key of the sentence that says why."""


class Listed(NamedTuple):
    """A game in a file."""

    code: str | BadLink
    title: str = ""
    time: int | None = None
    seats: list[int] | None = None  # None means the code's receiver
    undone: tuple[str, ...] = ()


class Contents(NamedTuple):
    """What was read from a backup, or from a text with links."""

    kind: Kind
    games: list[Listed]
    entries: dict[str, str]  # everything else, as it was stored
    is_personal: bool = False  # It holds what only its owner should get: seats, keys, settings.


def write_backup(storage: Storage) -> str:
    """The whole storage as a backup's JSON.

    It is ASCII, which survives being saved again in any encoding. Every entry that is not a cache goes in, so
    a new kind of entry needs no code here.
    """
    games, entries = [], {}
    for key, text in sorted(json.loads(storage.stored("")).items()):
        if key.startswith(saves.PREFIX) and (save := Save.read(text)):
            games.append({name: getattr(save, name) for name in Listed._fields})
        elif not key.startswith(CACHE):
            entries[key] = text
    return json.dumps({"kind": KIND, "format": FORMAT, "games": games, "entries": entries}, indent=1) + "\n"


def read_text(text: str) -> Generator[int, None, Contents]:
    """Reads a backup, or a text with links, and yields the work done after each game. Raises BadFileError."""
    if len(text) > LARGEST_FILE:
        raise BadFileError("saves.file-too-large")
    was_backup = KIND in text
    if was_backup and (whole := _whole_backup(text.removeprefix("\ufeff"))):
        return (yield from _backup_contents(*whole))
    games: list[Listed] = []
    for code in each_code(text):
        _check_count(len(games) + 1)
        games.append(Listed(code))
        yield LIGHT_STEP
    if not any(isinstance(game.code, str) for game in games) and (was_backup or not games):
        raise BadFileError("saves.file-damaged" if was_backup else "saves.file-unknown")
    return Contents("damaged-backup" if was_backup else "text", games, {})


def _check_count(games: int) -> None:
    if games > MOST_GAMES:
        raise BadFileError("saves.file-too-many")


def _whole_backup(text: str) -> tuple[list[dict[str, object]], dict[str, object]] | None:
    """Its games and entries. The games are counted first, since parsing too many takes too much memory."""
    _check_count(1 + sum(1 for _ in islice(_NEXT_GAME.finditer(text), MOST_GAMES)))
    backup = read_object(text) or read_object(text.translate(_STRAIGHTENED))
    version, games, entries = backup.get("format"), backup.get("games"), backup.get("entries", {})
    if backup.get("kind") != KIND or type(version) is not int or version < 1:
        return None
    if version > FORMAT:
        raise BadFileError("saves.file-newer")
    if (
        isinstance(games, list)
        and all(isinstance(game, dict) for game in games)
        and isinstance(entries, dict)
    ):
        return games, entries
    return None


def _backup_contents(
    games: list[dict[str, object]], entries: dict[str, object]
) -> Generator[int, None, Contents]:
    kept = {key: text for key, text in entries.items() if text and isinstance(text, str)}
    is_personal = any(not key.startswith(BOXES) for key in kept)
    listed = []
    for game in games:
        listed.append(_listed(game))
        is_personal = is_personal or _has_seat(listed[-1])
        yield LIGHT_STEP
    return Contents("backup", listed, kept, is_personal)


def _has_seat(listed: Listed) -> bool:
    if listed.seats is not None or isinstance(listed.code, BadLink):
        return bool(listed.seats)
    try:
        return codec.read(listed.code, find_rules).tags.receiver is not None
    except BadLink:
        return False


def _listed(fields: dict[str, object]) -> Listed:
    code, title, time, seats, undone = (fields.get(name) for name in Listed._fields)
    return Listed(
        code if isinstance(code, str) else "",
        clean_name(title) if isinstance(title, str) else "",
        time if type(time) is int and time in TIMES else None,
        [seat for seat in seats if type(seat) is int] if isinstance(seats, list) else None,
        tuple(move for move in undone if isinstance(move, str)) if isinstance(undone, list) else (),
    )
