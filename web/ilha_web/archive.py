"""Saved games as a file, to keep or to carry to another browser."""

import json
from collections.abc import Iterable
from typing import NamedTuple

import ilha
from ilha import BadLink
from ilha.core.tags import clean_name
from ilha_web.saves import Save, Saves, new_slot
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


def export_games(saves: Iterable[Save]) -> str:
    games = [{"title": save.title, "code": save.code} for save in saves]
    return json.dumps({"kind": KIND, "format": FORMAT, "games": games}, ensure_ascii=False, indent=1)


def import_games(saves: Saves, data: bytes) -> Imported:
    """Adds or lengthens games. It never shortens one."""
    added, known, refusals = 0, 0, []
    for title, text in _entries(data):
        try:
            game = ilha.load(text)
        except BadLink as refusal:
            refusals.append(refusal)
            continue
        code = game.code()
        relative = saves.closest(game, code)
        if relative and relative.kinship in ("same", "older"):
            known += 1
            continue
        slot = new_slot()
        if relative and relative.kinship == "continues":
            slot, title = relative.slot, relative.save.title or title
        if trouble := saves.put(slot, Save.of(game, code, clean_name(title)).text()):
            return Imported(added, known, refusals, trouble)
        added += 1
    return Imported(added, known, refusals, "")


def _entries(data: bytes) -> list[tuple[str, str]]:
    if len(data) > LARGEST_FILE:
        raise BadArchiveError("saves.file-too-large")
    text = data.decode(json.detect_encoding(data), "replace")
    archive = read_object(text)
    if archive.get("kind") != KIND:
        if KIND in text or "ILHA" not in text:
            raise BadArchiveError("saves.file-damaged" if KIND in text else "saves.file-unknown")
        return [("", text)]  # a link that was too long to send as one
    version, games = archive.get("format"), archive.get("games")
    if isinstance(version, int) and version > FORMAT:
        raise BadArchiveError("saves.file-newer")
    if version != FORMAT or not isinstance(games, list) or not all(isinstance(one, dict) for one in games):
        raise BadArchiveError("saves.file-damaged")
    return [(str(one.get("title") or ""), str(one.get("code"))) for one in games]
