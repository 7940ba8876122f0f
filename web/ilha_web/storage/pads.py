"""Each game's score pad, as it was typed, with the box values that it is scored with."""

import json
from typing import NamedTuple

from ilha_web.platform.browser import Storage, WriteError
from ilha_web.storage.entries import is_list, read_object

FORMAT = 1
PREFIX = "pad:"
NAME = "name"  # the key under which a player's name is written


class Pad(NamedTuple):
    """What has been entered for one game at a real table."""

    id: str  # in the record
    players: int
    box: str  # a shipped box's name, or a draft's slot
    texts: dict[str, str]  # by `cell`
    ticked: list[int]  # places among the cards of `values`
    values: str = ""  # a copy of the box, as the text of a draft. Release 0.2.0 kept none

    @property
    def is_blank(self) -> bool:
        """Whether it holds nothing but names."""
        counts = (text for key, text in self.texts.items() if not key.startswith(f"{NAME}."))
        return not self.ticked and not any(map(str.strip, counts))

    def text(self, key: str, seat: int) -> str:
        return self.texts.get(cell(key, seat), "")


def cell(key: str, seat: int) -> str:
    return f"{key}.{seat}"


def read_pad(storage: Storage, game: str) -> Pad | None:
    """The stored pad, or None if it is missing or damaged."""
    return pad_of(storage.read(PREFIX + game))


def pad_of(text: str) -> Pad | None:
    """The pad that an entry's text holds, if any."""
    entry = {"values": ""} | read_object(text)
    if entry.get("format") != FORMAT or not entry.keys() >= {*Pad._fields}:
        return None
    pad = Pad._make(entry[name] for name in Pad._fields)
    has_words = isinstance(pad.texts, dict) and is_list(
        [pad.id, pad.box, pad.values, *pad.texts.values()], str
    )
    return pad if has_words and is_list([pad.players], int) and is_list(pad.ticked, int) else None


def write_pad(storage: Storage, game: str, pad: Pad) -> WriteError:
    return storage.write(PREFIX + game, json.dumps({"format": FORMAT} | pad._asdict()))
