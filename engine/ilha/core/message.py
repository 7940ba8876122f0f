"""The typed values that the engine speaks in. `ilha.text` puts them into words."""

import re
from dataclasses import dataclass, fields
from typing import Any, ClassVar, dataclass_transform


@dataclass_transform(frozen_default=True)
class Message:
    """A frozen dataclass whose sentence is `group.kind` in the catalogues, filled with its fields."""

    group: ClassVar[str]
    kind: ClassVar[str]
    field_names: ClassVar[tuple[str, ...]]

    def __init_subclass__(cls) -> None:
        dataclass(frozen=True, eq=not isinstance(cls, _Interning))(cls)
        cls.kind = re.sub(r"(?<=.)([A-Z])", r"-\1", cls.__name__).lower()
        cls.field_names = tuple(field.name for field in fields(cls))  # type: ignore[arg-type]

    def message_key(self) -> str:
        return f"{self.group}.{self.kind}"

    def values(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in self.field_names}


class _Interning(type):
    field_names: tuple[str, ...]

    def __init__(cls, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args)
        cls._known: dict[tuple[Any, ...], Any] = {}

    def __call__(cls, *args: Any, **kwargs: Any) -> Any:
        if kwargs:
            args += tuple(kwargs[name] for name in cls.field_names[len(args) :])
        known = cls._known.get(args)
        if known is None:
            known = cls._known[args] = super().__call__(*args)
        return known


class Interned(Message, metaclass=_Interning):
    """Equal values are one object, which makes comparing and hashing them nearly free.

    The hash is then an address, so never let the order of a set of these decide anything.
    """

    def __reduce__(self) -> tuple[type, tuple[Any, ...]]:
        return type(self), tuple(self.values().values())


class Event(Message):
    """Something that happened."""

    group = "event"
    reveals: ClassVar[bool] = False  # whether it showed something that was hidden


class Reason(Message):
    """Why something is refused, or forced."""

    group = "reason"
