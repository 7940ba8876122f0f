"""The one link that lets a device into a room."""

import hashlib
import os
from dataclasses import dataclass

import ilha
from ilha import BadLink, Game
from ilha.links import codec, envelope
from ilha.links.packing import CodeDamaged, pack
from ilha.registry import find_rules

_SECRET_BYTES = 32
_OPENER_BYTES = 16


def digest(*parts: str) -> str:
    """128 bits of SHA-256, in hexadecimal."""
    return hashlib.sha256("\n".join(parts).encode()).hexdigest()[:32]


@dataclass(frozen=True)
class Invitation:
    code: str  # never written again, since another release might spell the same game otherwise
    secret: str
    opener: str  # how the public key of the device that opened the room begins

    @classmethod
    def to(cls, game: Game, opener: str) -> "Invitation":
        secret, known_as = os.urandom(_SECRET_BYTES), bytes.fromhex(opener)[:_OPENER_BYTES]
        code = envelope.seal(envelope.unseal(game.code()) + pack(codec.ROOM, secret + known_as))
        return cls(code, secret.hex(), known_as.hex())

    @classmethod
    def within(cls, text: str) -> "Invitation | None":
        """None for an ordinary link. Raises BadLink as `ilha.load` does."""
        room = codec.read(text, find_rules).room
        if room is None:
            return None
        if len(room) != _SECRET_BYTES + _OPENER_BYTES:
            raise BadLink(CodeDamaged())
        return cls(envelope.find_code(text), room[:_SECRET_BYTES].hex(), room[_SECRET_BYTES:].hex())

    @property
    def topic(self) -> str:
        """What relays know the room by."""
        return digest("ilha topic", self.code)

    @property
    def root(self) -> str:
        """The parent of the room's first entries."""
        return digest("ilha root", self.code)

    def game(self) -> Game:
        return ilha.load(self.code)
