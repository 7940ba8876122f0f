"""How the stored entries differ from one moment to the next, in the terms of `allowed.py`."""

import json
from contextlib import suppress
from fnmatch import fnmatchcase
from functools import lru_cache
from typing import NamedTuple

import ilha
from ilha_web.storage.pads import Pad
from web.walk.allowed import HOUSEKEEPING


class Change(NamedTuple):
    name: str  # such as `game.title`
    key: str
    before: object
    after: object

    def is_among(self, patterns):
        return any(fnmatchcase(self.name, pattern) for pattern in patterns)


def changes(before, after):
    """Everything that was stored and is no longer the same, apart from the page's own housekeeping."""
    found = []
    for key, text in before.items():
        kind = key.partition(":")[0]
        if key not in after:
            found.append(Change(f"{kind}.{_fate(key, text, before, after)}", key, text, None))
        elif after[key] != text:
            old, new = _fields(kind, text), _fields(kind, after[key])
            if kind == "pad" and _is_blank_pad(old):
                old = {field: old[field] for field in old.keys() - {"players", "box", "values"}}
            differing = (field for field in old if not _is_kept(field, old[field], new.get(field)))
            found += [Change(f"{kind}.{field}", key, old[field], new.get(field)) for field in differing]
    return [change for change in found if not change.is_among(HOUSEKEEPING.split())]


def holdings(storage):
    """What a backup must bring to another device. The keys are left out, since a game may get another."""
    entries = ((key.partition(":")[0], text) for key, text in storage.items())
    return {
        (kind, json.dumps(_fields(kind, text), sort_keys=True, default=str))
        for kind, text in entries
        if kind != "cache"
    }


def _fate(key, text, before, after):
    arrivals = [other for other in after if after[other] == text and before.get(other) != text]
    if key.startswith("bin:"):
        return "restored" if arrivals else "gone"
    return "binned" if any(other.startswith("bin:") for other in arrivals) else "gone"


def _is_blank_pad(fields):
    """With nothing counted, a pad follows its box, and the players and box of the page that leads to it."""
    return "texts" in fields and Pad(*(fields.get(name) for name in Pad._fields)).is_blank


def _is_kept(field, old, new):
    """Moves may be added to a game, and a seat that has no name may get one."""
    if field == "moves":
        return old == new[: len(old)]
    return old.items() <= new.items() if field == "names" and isinstance(old, dict) else old == new


@lru_cache(maxsize=256)
def _fields(kind, text):
    """An entry's fields. Those of a saved game are read from its code, since the rest only repeat that."""
    with suppress(ValueError):
        if isinstance(entry := json.loads(text), dict):
            return _game_fields(entry) if kind == "game" else entry
    return {"text": text}


def _game_fields(save):
    game = ilha.load(save["code"])
    receiver = [] if game.tags.receiver is None else [game.tags.receiver]
    seats = receiver if save.get("seats") is None else save["seats"]
    here = seats if receiver else range(game.players)  # People at other devices rename themselves by link.
    return {
        "game": (game.name, game.players, game.tags.id),
        "box": game.setup.box.tables if game.setup.box.changed else game.setup.box.name,
        "moves": game.steps,
        "names": {seat: name for seat, name in enumerate(game.tags.names) if name and seat in here},
        "title": save["title"],
        "seats": seats,
    }
