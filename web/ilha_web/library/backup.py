"""All that the user has on this device as one file, and such a file, or any text with links, read back."""

import json
from typing import Literal, NamedTuple

from ilha import BadLink
from ilha.core.tags import clean_name
from ilha.links.envelope import find_codes
from ilha_web.library import saves
from ilha_web.library.entries import CACHE, TIMES, read_object
from ilha_web.library.saves import Save
from ilha_web.platform.browser import Storage

FORMAT = 2
KIND = "ilha-games"
FILE_NAME = "ilha-games.json"
LARGEST_FILE = 12_000_000  # more than a browser's storage can fill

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
    kind: Kind
    games: list[Listed]
    entries: dict[str, str]  # everything else, as it was stored


def write_backup(storage: Storage) -> str:
    """In ASCII, which survives being saved again in any encoding.

    Every entry that is not a cache goes in, so a later kind of entry needs no code here.
    """
    games, entries = [], {}
    for key, text in sorted(json.loads(storage.stored("")).items()):
        if key.startswith(saves.PREFIX) and (save := Save.read(text)):
            games.append({name: getattr(save, name) for name in Listed._fields})
        elif not key.startswith(CACHE):
            entries[key] = text
    return json.dumps({"kind": KIND, "format": FORMAT, "games": games, "entries": entries}, indent=1) + "\n"


def read_file(data: bytes) -> Contents:
    if len(data) > LARGEST_FILE:
        raise BadFileError("saves.file-too-large")
    text = data.decode(json.detect_encoding(data), "replace")
    backup = read_object(text) or read_object(text.translate(_STRAIGHTENED))
    version, games, entries = backup.get("format"), backup.get("games"), backup.get("entries", {})
    if backup.get("kind") == KIND and type(version) is int:
        if version > FORMAT:
            raise BadFileError("saves.file-newer")
        is_whole = isinstance(games, list) and all(isinstance(game, dict) for game in games)
        if version > 0 and is_whole and isinstance(games, list) and isinstance(entries, dict):
            kept = {key: text for key, text in entries.items() if text and isinstance(text, str)}
            return Contents("backup", [_listed(game) for game in games], kept)
    codes, was_backup = find_codes(text), KIND in text
    if not any(isinstance(code, str) for code in codes) and (was_backup or not codes):
        raise BadFileError("saves.file-damaged" if was_backup else "saves.file-unknown")
    return Contents("damaged-backup" if was_backup else "text", [Listed(code) for code in codes], {})


def _listed(fields: dict[str, object]) -> Listed:
    code, title, time, seats, undone = (fields.get(name) for name in Listed._fields)
    return Listed(
        code if isinstance(code, str) else "",
        clean_name(title) if isinstance(title, str) else "",
        time if type(time) is int and time in TIMES else None,
        [seat for seat in seats if type(seat) is int] if isinstance(seats, list) else None,
        tuple(move for move in undone if isinstance(move, str)) if isinstance(undone, list) else (),
    )
