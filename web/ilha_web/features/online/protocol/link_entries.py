"""Signed entries inside a link, so that a room goes on when no relay answers."""

import base64
import json
import zlib
from typing import NamedTuple

from ilha.core.nesting import too_deep_at
from ilha_web.features.online.protocol.entries import Entry
from ilha_web.features.online.protocol.messages import entry_of
from ilha_web.features.online.protocol.room import Room

_LONGEST = 200_000  # The characters of JSON that are read from a link.


class LinkEntries(NamedTuple):
    """The entries of a link. It holds no secret, so only a member of the room can use them."""

    first_game: str  # The id of the room's first game, by which a member finds the room.
    entries: tuple[Entry, ...]

    @classmethod
    def for_seat(cls, room: Room, seat: int) -> "LinkEntries":
        """All that came after the last entry of that seat's holder, since they may lack any of it."""
        key, line = room.state.seats[seat].key, room.log.line
        known = max((node.depth for node in line if key and node.entry.author == key), default=0)
        return cls(room.invitation.game_id, tuple(node.entry for node in line[known + 1 :]))

    def text(self) -> str:
        """Its spelling, in the letters that an address may hold."""
        parts = json.dumps([self.first_game, *map(Entry.row, self.entries)], separators=(",", ":"))
        return base64.urlsafe_b64encode(zlib.compress(parts.encode(), 9)).decode().rstrip("=")

    @classmethod
    def read(cls, text: str) -> "LinkEntries | None":
        """None if the text was cut or changed."""
        inflater = zlib.decompressobj()
        try:
            parts = inflater.decompress(base64.urlsafe_b64decode(text + "=="), _LONGEST).decode()
            match json.loads(parts) if inflater.eof and not too_deep_at(parts) else None:
                case [str(first_game), *rows]:
                    return cls(first_game, tuple(filter(None, map(entry_of, rows))))
        except (ValueError, zlib.error):
            pass
        return None
