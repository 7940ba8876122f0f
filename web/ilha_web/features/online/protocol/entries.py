"""What a device can write into a room's log, and how an entry is spelt."""

import json
from dataclasses import dataclass, field

from ilha.core.nesting import too_deep_at
from ilha_web.features.online.protocol.invitation import digest

LONGEST_BODY = 30_000


@dataclass(frozen=True)
class Sit:
    """Claims a free seat."""

    seat: int
    name: str


@dataclass(frozen=True)
class Seen:
    """Acknowledges the claims before it."""


@dataclass(frozen=True)
class Wish:
    """Asks for a seat that is not free. It changes nothing, and nothing follows it."""

    seat: int
    name: str


@dataclass(frozen=True)
class Decline:
    wish: str


@dataclass(frozen=True)
class Give:
    seat: int
    key: str
    name: str


@dataclass(frozen=True)
class Bot:
    seat: int
    level: str


@dataclass(frozen=True)
class Orders:
    seat: int
    orders: tuple[str, ...]


@dataclass(frozen=True)
class Play:
    epoch: int
    moves: tuple[str, ...]


@dataclass(frozen=True)
class Undo:
    """A take-back that needs nobody's consent."""

    kept: int


@dataclass(frozen=True)
class Ask:
    """Proposes a take-back."""

    kept: int


@dataclass(frozen=True)
class Answer:
    agreed: bool


@dataclass(frozen=True)
class Next:
    """Starts another game in the room."""

    code: str
    seats: tuple[int, ...]  # for each new seat, the old seat whose player takes it


@dataclass(frozen=True)
class Leave:
    """Says that its author goes on by link."""


RoomAction = Sit | Seen | Wish | Decline | Give | Bot | Orders | Play | Undo | Ask | Answer | Next | Leave


@dataclass(frozen=True)
class Entry:
    author: str
    body: str
    signature: str
    id: str = field(init=False)  # without the signature, so two tabs that write alike write one entry

    def __post_init__(self) -> None:
        object.__setattr__(self, "id", digest(self.author, self.body))

    def row(self) -> list[str]:
        return [self.author, self.body, self.signature]


def spell(parent: str, action: RoomAction) -> str:
    return json.dumps([parent, type(action).__name__.lower(), *vars(action).values()], separators=(",", ":"))


def read(body: str) -> tuple[str, RoomAction] | None:
    """The parent's id and the action, unless the body is garbled."""
    try:
        parts = json.loads(body) if len(body) <= LONGEST_BODY and not too_deep_at(body) else None
    except ValueError:
        return None
    match parts:
        case [str(parent), *rest] if action := _action(rest):
            return parent, action
    return None


def _action(parts: list[object]) -> RoomAction | None:
    match parts:
        case ["play", int(epoch), list(moves)] if moves and _all(str, moves):
            return Play(epoch, tuple(moves))
        case ["sit", int(seat), str(name)]:
            return Sit(seat, name)
        case ["seen"]:
            return Seen()
        case ["wish", int(seat), str(name)]:
            return Wish(seat, name)
        case ["decline", str(wish)]:
            return Decline(wish)
        case ["give", int(seat), str(key), str(name)] if key:
            return Give(seat, key, name)
        case ["bot", int(seat), str(level)]:
            return Bot(seat, level)
        case ["orders", int(seat), list(orders)] if _all(str, orders):
            return Orders(seat, tuple(orders))
        case ["undo", int(kept)]:
            return Undo(kept)
        case ["ask", int(kept)]:
            return Ask(kept)
        case ["answer", bool(agreed)]:
            return Answer(agreed)
        case ["next", str(code), list(seats)] if _all(int, seats):
            return Next(code, tuple(seats))
        case ["leave"]:
            return Leave()
    return None


def _all(kind: type, items: list[object]) -> bool:
    return all(type(item) is kind for item in items)
