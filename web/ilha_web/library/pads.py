"""Each game's score pad, as it was typed."""

import json
from typing import NamedTuple

from ilha_web.library.entries import is_list, read_object
from ilha_web.platform.browser import Storage, Trouble

FORMAT = 1
PREFIX = "pad:"


class Pad(NamedTuple):
    id: str  # in the record
    players: int
    box: str
    texts: dict[str, str]  # by `cell`
    ticked: list[int]

    def text(self, key: str, seat: int) -> str:
        return self.texts.get(cell(key, seat), "")


def cell(key: str, seat: int) -> str:
    return f"{key}.{seat}"


def read_pad(storage: Storage, game: str) -> Pad | None:
    entry = read_object(storage.read(PREFIX + game))
    if entry.get("format") != FORMAT or not entry.keys() >= {*Pad._fields}:
        return None
    pad = Pad._make(entry[name] for name in Pad._fields)
    has_words = isinstance(pad.texts, dict) and is_list([pad.id, pad.box, *pad.texts.values()], str)
    return pad if has_words and is_list([pad.players], int) and is_list(pad.ticked, int) else None


def write_pad(storage: Storage, game: str, pad: Pad) -> Trouble:
    return storage.write(PREFIX + game, json.dumps({"format": FORMAT} | pad._asdict()))
