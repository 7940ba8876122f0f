"""Small typed values that can stand in an attribute, and come back from the browser as themselves."""

from enum import Enum
from functools import lru_cache
from typing import Any, ClassVar, Literal, Self, dataclass_transform, get_args, get_origin
from urllib.parse import quote, unquote


@dataclass_transform(frozen_default=True)
class Serializable:
    """An immutable value that is written as its name and fields, such as `open-sheet supply`.

    The name is the class's, in kebab case, so renaming a class changes what scripts and tests must send.
    Fields are text, whole numbers, flags, enums or literals. It is not a dataclass, since making a hundred of
    those would slow the page's start.
    """

    wire_name: ClassVar[str]
    _types: ClassVar[dict[str, Any]] = {}
    _kinds: ClassVar[dict[str, type["Serializable"]]] = {}

    def __init_subclass__(cls) -> None:
        own = {name: type_ for name, type_ in cls.__annotations__.items() if "ClassVar" not in str(type_)}
        cls._types = cls._types | own
        cls.__match_args__ = tuple(cls._types)  # type: ignore[attr-defined, misc]
        cls.wire_name = cls._named()
        if Serializable._kinds.setdefault(cls.wire_name, cls) is not cls:
            raise TypeError(f"Two kinds of value are called {cls.wire_name}")

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        vars(self).update(zip(self._types, args, strict=False), **kwargs)

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError(name)

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and other.fields() == self.fields()

    def __hash__(self) -> int:
        return hash((self.wire_name, self.fields()))

    def __repr__(self) -> str:
        return f"{type(self).__name__}{self.fields()}"

    def fields(self) -> tuple[Any, ...]:
        return tuple([getattr(self, name) for name in self._types])

    def wire(self, *, without: int = 0) -> str:
        """The value as text. `without` leaves out that many fields at the end, for the browser to fill."""
        return _written(self.wire_name, *self.fields()[: len(self._types) - without])

    @classmethod
    def read(cls, wire: str, *filled: str) -> Self | None:
        """Parses what `wire` wrote. Returns None unless it is of this class, with valid fields."""
        name, *written = wire.split(" ")
        kind, texts = Serializable._kinds.get(name), [*map(unquote, written), *filled]
        if kind is None or not issubclass(kind, cls) or len(texts) > len(kind._types):
            return None
        if not all(hasattr(kind, field) for field in list(kind._types)[len(texts) :]):
            return None
        try:
            return kind(*map(_value, kind._types.values(), texts))
        except ValueError:
            return None

    @classmethod
    def _named(cls) -> str:
        return "".join(f"-{c.lower()}" if c.isupper() else c for c in cls.__name__).lstrip("-")


class Command(Serializable):
    """Something that the user, or the browser, asks of the page."""


def text_of(field: object) -> str:
    if isinstance(field, bool):
        return "on" if field else ""
    return str(field.value if isinstance(field, Enum) else field)


@lru_cache(maxsize=1024, typed=True)
def _written(name: str, *fields: object) -> str:
    return " ".join([name, *(quote(text_of(field), "") for field in fields)])


def _value(type_: Any, text: str) -> object:
    if get_origin(type_) is Literal:
        if text not in get_args(type_):
            raise ValueError(text)
        return text
    return type_(text)
