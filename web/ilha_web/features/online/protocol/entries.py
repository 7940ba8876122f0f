"""A signed entry of a room's log, and how its body is spelt."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field, fields
from types import UnionType
from typing import Any, NamedTuple, get_args, get_origin

from ilha.core.nesting import too_deep_at
from ilha_web.features.online.protocol import game_actions, pace_actions, seat_actions
from ilha_web.features.online.protocol.invitation import digest
from ilha_web.features.online.protocol.room_state import RoomAction

# Importing a module of actions is what makes its kinds readable.
ACTION_MODULES = (game_actions, pace_actions, seat_actions)


@dataclass(frozen=True)
class Entry:
    """An action as it travels and is stored: its author's public key, its text, and the signature."""

    author: str
    body: str
    signature: str
    id: str = field(init=False)  # It leaves out the signature, which differs each time.

    def __post_init__(self) -> None:
        object.__setattr__(self, "id", digest(self.author, self.body))

    def row(self) -> list[str]:
        return [self.author, self.body, self.signature]


class Body(NamedTuple):
    """What an entry says. One of version 1 has no game and no time, which then read as 0."""

    parent: str  # The id of the entry before it.
    game: int  # Which of the room's games was in play.
    time: int
    action: RoomAction

    def text(self) -> str:
        action = self.action
        parts = [self.parent, self.game, self.time, type(action).__name__.lower(), *vars(action).values()]
        return json.dumps(parts, separators=(",", ":"), default=sorted)


def read(text: str) -> Body | None:
    """The body in a text, or None if it is garbled, too long or of an unknown kind."""
    try:
        is_readable = len(text) <= game_actions.LONGEST_BODY and not too_deep_at(text)
        match json.loads(text) if is_readable else None:
            case [str(parent), str(name), *values]:
                game = time = 0
            case [str(parent), int(game), int(time), str(name), *values] if game > 0 and time > 0:
                pass
            case _:
                return None
        kind = RoomAction.kinds[name]
        action = kind(*_values([one.type for one in fields(kind)], values))
    except (ValueError, KeyError, TypeError):
        return None
    return Body(parent, game, time, action) if len(text) <= kind.longest else None


def _values(types: Sequence[Any], values: list[object]) -> list[object]:
    """Fields at the end may be left out, so that a field with a default can be added to an action."""
    return [_value(*pair) for pair in zip(types[: len(values)], values, strict=True)]


def _value(type_: Any, value: object) -> object:
    """A JSON value as a field of that type. Raises TypeError."""
    if type(value) is type_:
        return value
    if isinstance(type_, UnionType):
        return None if value is None else _value(get_args(type_)[0], value)
    if not isinstance(value, list):
        raise TypeError
    if container := get_origin(type_):
        return container(_value(get_args(type_)[0], item) for item in value)
    if not issubclass(type_, tuple):
        raise TypeError
    return type_(*_values([*type_.__annotations__.values()], value))
