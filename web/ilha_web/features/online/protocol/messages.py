"""What one event carries, before it is encrypted."""

import json
import re
from functools import lru_cache
from typing import NamedTuple

from ilha.core.nesting import too_deep_at
from ilha_web.features.online.protocol.entries import Entry
from ilha_web.features.online.protocol.remarks import Remark, remark_of

VERSION = 2
LONGEST = 32_000  # characters, all ASCII
LONGEST_STAY = 1_000
_HEX = re.compile("[0-9a-f]+")


class NewerMessage(ValueError):
    """A later version of the protocol wrote the message."""


class RelayMessage(NamedTuple):
    """Entries for the log, and a sign of life. A reader ignores any other key in a message's JSON."""

    entries: tuple[Entry, ...] = ()
    stay: int = 0  # seconds for which its sender counts as connected
    hello: bool = False  # asks those who are connected to say so
    remark: Remark | None = None  # only in a message that is not stored

    def text(self) -> str:
        rows = [entry.row() for entry in self.entries]
        fields = {"v": VERSION, "stay": self.stay, "hello": self.hello, "entries": rows}
        return json.dumps(fields | ({"remark": self.remark} if self.remark else {}), separators=(",", ":"))


def size(entry: Entry) -> int:
    """What it adds to a message, at most."""
    return len(json.dumps(entry.row()))


@lru_cache(maxsize=128)  # each relay brings the same messages
def read(text: str) -> RelayMessage | None:
    """None for one that is garbled or too long. Raises NewerMessage."""
    try:
        fields = json.loads(text) if len(text) <= LONGEST and not too_deep_at(text) else None
    except ValueError:
        return None
    match fields:
        case {"v": int(version)} if version > VERSION:
            raise NewerMessage
        case {"v": 1 | 2, "stay": int(stay), "hello": bool(hello), "entries": list(rows), **rest}:
            entries = tuple(filter(None, map(entry_of, rows)))
            return RelayMessage(entries, min(stay, LONGEST_STAY), hello, remark_of(rest.get("remark")))
    return None


def entry_of(row: object) -> Entry | None:
    match row:
        case [str(author), str(body), str(signature)] if body.isascii() and _HEX.fullmatch(
            author + signature
        ):
            return Entry(author, body, signature)
    return None
