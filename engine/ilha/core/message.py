"""Base classes for events, reasons and other typed messages. `ilha.text` translates them into sentences."""

import re
from dataclasses import FrozenInstanceError, dataclass, fields
from typing import Any, ClassVar, dataclass_transform


@dataclass_transform(frozen_default=True)
class Message:
    """A frozen dataclass whose sentence is `group.kind` in the catalogues, filled with its fields.

    `kind` is the class's name in kebab case. The commands' JSON shows it, so never rename a released one.
    """

    group: ClassVar[str]
    kind: ClassVar[str]
    field_names: ClassVar[tuple[str, ...]]

    def __init_subclass__(cls) -> None:
        # There are hundreds of these classes, and generating methods and a docstring for each
        # was most of the engine's start-up time. They share the ones below.
        cls.__doc__ = cls.__doc__ or cls.__name__
        dataclass(init=False, repr=False, eq=False)(cls)
        cls.kind = re.sub(r"(?<=.)([A-Z])", r"-\1", cls.__name__).lower()
        cls.field_names = tuple(field.name for field in fields(cls))  # type: ignore[arg-type]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        names = self.field_names
        if len(args) + len(kwargs) != len(names) or (kwargs and kwargs.keys() != {*names[len(args) :]}):
            raise TypeError(f"{type(self).__name__} takes {names}")
        for name, value in (*zip(names, args, strict=False), *kwargs.items()):
            object.__setattr__(self, name, value)

    def __setattr__(self, name: str, value: object) -> None:
        raise FrozenInstanceError(f"cannot assign to field {name!r}")

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and other.values() == self.values()

    def __hash__(self) -> int:
        return hash((self.kind, *self.values().values()))

    def __repr__(self) -> str:
        shown = ", ".join(f"{name}={value!r}" for name, value in self.values().items())
        return f"{type(self).__qualname__}({shown})"

    def message_key(self) -> str:
        """Return the key of this message's sentence in the catalogues."""
        return f"{self.group}.{self.kind}"

    def values(self) -> dict[str, Any]:
        """Return the fields by name."""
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
    """A message whose equal values are one object, which makes comparing and hashing nearly free.

    The hash is then an address, so never let the order of a set of these decide anything.
    """

    __eq__, __hash__ = object.__eq__, object.__hash__

    def __reduce__(self) -> tuple[type, tuple[Any, ...]]:
        return type(self), tuple(self.values().values())


class Event(Message):
    """Something that happened."""

    group = "event"
    reveals: ClassVar[bool] = False  # whether it showed something that was hidden


class Reason(Message):
    """Why something is refused, or why a move is forced."""

    group = "reason"
