"""Saved games as a file, to keep or to carry to another browser."""

import json
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

import ilha
from ilha import BadLink
from ilha.core.tags import clean_name
from ilha.links.envelope import PREFIX
from ilha_web.saves import TIMES, Save, Saves, new_slot
from ilha_web.settings import read_object

FORMAT = 1
KIND = "ilha-games"
LARGEST_FILE = 2_000_000


class BadArchiveError(ValueError):
    """Its argument is the key of the sentence that says why."""


class Imported(NamedTuple):
    added: int
    known: int
    refusals: list[BadLink]
    trouble: str  # with the storage


class _Entry(NamedTuple):
    code: str
    title: str = ""
    time: int | None = None


def export_games(saves: Iterable[Save]) -> str:
    """In ASCII, which survives being saved again in any encoding."""
    games = [{"title": save.title, "time": save.time, "code": save.code} for save in saves]
    return json.dumps({"kind": KIND, "format": FORMAT, "games": games}, indent=1) + "\n"


def import_games(saves: Saves, data: bytes) -> Imported:
    """Adds or lengthens games. It never shortens one."""
    added, known, refusals = 0, 0, []
    shelved = saves.entries()
    for entry in _entries(data):
        try:
            game = ilha.load(entry.code)
        except BadLink as refusal:
            refusals.append(refusal)
            continue
        code = game.code()
        relative = saves.closest(game, code, shelved)
        if relative and relative.kinship in ("same", "older"):
            known += 1
            continue
        slot, title = new_slot(), entry.title
        if relative and relative.kinship == "continues":
            slot, title = relative.slot, relative.save.title or title
        save = Save.of(game, code, title)
        shelved[slot] = save = replace(save, time=entry.time or save.time)
        if trouble := saves.put(slot, save.text()):
            return Imported(added, known, refusals, trouble)
        added += 1
    return Imported(added, known, refusals, "")


def _entries(data: bytes) -> list[_Entry]:
    if len(data) > LARGEST_FILE:
        raise BadArchiveError("saves.file-too-large")
    text = data.decode(json.detect_encoding(data), "replace")
    archive = read_object(text)
    if archive.get("kind") != KIND:
        if f'"{KIND}"' in text:
            raise BadArchiveError("saves.file-damaged")
        if PREFIX not in text:
            raise BadArchiveError("saves.file-unknown")
        return [_Entry(text)]  # a link that was too long to send as one
    version, games = archive.get("format"), archive.get("games")
    if isinstance(version, int) and version > FORMAT:
        raise BadArchiveError("saves.file-newer")
    if version != FORMAT or not isinstance(games, list) or not all(isinstance(one, dict) for one in games):
        raise BadArchiveError("saves.file-damaged")
    return [_entry(one) for one in games]


def _entry(fields: dict[str, object]) -> _Entry:
    code, title, time = (fields.get(name) for name in _Entry._fields)
    return _Entry(
        code if isinstance(code, str) else "",
        clean_name(title) if isinstance(title, str) else "",
        time if isinstance(time, int) and time in TIMES else None,
    )
