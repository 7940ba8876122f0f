"""The links that let a device into a room: to play, only to watch, or with a seat from another browser."""

import hashlib
import os
from dataclasses import dataclass, field, replace
from functools import cached_property

import ilha
from ilha import BadLink, Game
from ilha.links import codec, envelope
from ilha.links.packing import CodeDamaged, Reader, pack
from ilha.registry import find_rules

_KEY_BYTES = 32
_OPENER_BYTES = 16
# The flags in the first byte of a link's room field.
_WATCHES, _LEGACY, _HAS_SEAT = 1, 2, 4


def digest(*parts: str) -> str:
    """128 bits of SHA-256, in hexadecimal."""
    return _hashed(*parts)[:32]


def _hashed(*parts: str) -> str:
    return hashlib.sha256("\n".join(parts).encode()).hexdigest()


@dataclass(frozen=True)
class Invitation:
    """What a link says about a room. Keys and secrets are in hexadecimal."""

    game_bytes: bytes  # The game's code, unsealed. Another release might spell the same game otherwise.
    link_secret: str
    opener: str  # How the public key of the device that opened the room begins.
    is_for_watching: bool = False
    is_legacy: bool = False  # Release 0.2.0 opened the room, so its seats need no ticket.
    ticket_key: str = ""  # A link for watching has this public key, since it cannot derive it.
    device_secret: str = field(default="", compare=False)  # The signing key of a seat that is being carried.

    @classmethod
    def to(cls, game: Game, opener: str) -> "Invitation":
        """An invitation to a new room for this game. Its draws are recorded from now on."""
        game = game.copy()
        game.record_draws()
        return cls(envelope.unseal(game.code()), os.urandom(_KEY_BYTES).hex(), opener[: 2 * _OPENER_BYTES])

    @classmethod
    def within(cls, text: str) -> "Invitation | None":
        """The invitation in a text, or None for an ordinary link. Raises BadLink as `ilha.load` does."""
        room = codec.read(text, find_rules).room
        if room is None:
            return None
        payload, reader = envelope.unseal(text), Reader(room)
        is_first_form = payload.endswith(pack(codec.LEGACY_ROOM, room))
        flags = _LEGACY if is_first_form else reader.number(below=2 * _HAS_SEAT)
        secret, opener = reader.take(_KEY_BYTES).hex(), reader.take(_OPENER_BYTES).hex()
        ticket_key = reader.take(_KEY_BYTES).hex() if flags & (_WATCHES | _LEGACY) == _WATCHES else ""
        device_secret = reader.take(_KEY_BYTES).hex() if flags & _HAS_SEAT else ""
        ending = pack(codec.LEGACY_ROOM if is_first_form else codec.ROOM, room)
        if not (reader.is_done and payload.endswith(ending)):
            raise BadLink(CodeDamaged())
        is_for_watching, is_legacy = bool(flags & _WATCHES), bool(flags & _LEGACY)
        game_bytes = payload.removesuffix(ending)
        return cls(game_bytes, secret, opener, is_for_watching, is_legacy, ticket_key, device_secret)

    @cached_property
    def code(self) -> str:
        """The link's code, without any seat that it carried."""
        return self.code_with_seat("")

    def code_with_seat(self, device_secret: str) -> str:
        """The code that gives this device's signing key to another browser."""
        flags = _WATCHES * self.is_for_watching | _LEGACY * self.is_legacy | _HAS_SEAT * bool(device_secret)
        if flags == _LEGACY:
            return self._legacy_code()
        keys = bytes.fromhex(self.link_secret + self.opener + self.ticket_key + device_secret)
        return envelope.seal(self.game_bytes + pack(codec.ROOM, pack(flags) + keys))

    def for_watching(self, ticket_key: str) -> "Invitation":
        """The invitation that can read the room, but cannot sign a ticket for a seat."""
        return replace(self, link_secret=self.secret, is_for_watching=True, ticket_key=ticket_key)

    @property
    def secret(self) -> str:
        """The key that encrypts the room's messages."""
        is_given = self.is_legacy or self.is_for_watching
        return self.link_secret if is_given else _hashed("ilha read", self.link_secret)

    @property
    def ticket_secret(self) -> str:
        """The key that signs tickets for seats, or "" if this link has none."""
        return "" if self.is_legacy or self.is_for_watching else _hashed("ilha sit", self.link_secret)

    @property
    def alert_secret(self) -> str:
        """The key that encrypts the players' alert addresses, or "" if this link has none."""
        return "" if self.is_for_watching else _hashed("ilha alerts", self.link_secret)

    @cached_property
    def topic(self) -> str:
        """The name by which relays and the storage know the room."""
        return digest("ilha topic", self._identity())

    @cached_property
    def root(self) -> str:
        """The parent of the room's first entries."""
        return digest("ilha root", self._identity())

    @cached_property
    def game_id(self) -> str:
        """The id of the room's first game."""
        return codec.read(self.code, find_rules).tags.id

    def game(self) -> Game:
        """The game as it stood when the room was opened."""
        return ilha.load(envelope.seal(self.game_bytes))

    def _identity(self) -> str:
        return self._legacy_code() if self.is_legacy else self.game_bytes.hex() + self.secret + self.opener

    def _legacy_code(self) -> str:
        room = bytes.fromhex(self.link_secret + self.opener)
        return envelope.seal(self.game_bytes + pack(codec.LEGACY_ROOM, room))
