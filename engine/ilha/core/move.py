"""Moves as typed values, and their text notation."""

import re
from collections.abc import Iterable
from functools import cache, cached_property
from typing import Any, ClassVar, Self, get_type_hints

from ilha.core.message import Interned, Reason

_field_types = cache(get_type_hints)


class Notated(Interned):
    """A value that is written by filling its class's `form` with its fields."""

    form: ClassVar[str]

    @cached_property
    def notation(self) -> str:
        """The value as text, such as "take tiger"."""
        return self.form.format_map(self.values())

    def __str__(self) -> str:
        return self.notation

    def __lt__(self, other: "Notated") -> bool:
        return self.notation < other.notation

    @classmethod
    def parse(cls, text: str) -> Self | None:
        """Read a value of this class from its notation, or return None if the text does not fit."""
        match = re.fullmatch(cls._pattern("("), text)
        if match is None:
            return None
        types = _field_types(cls)
        readers = (getattr(types[name], "parse", types[name]) for name in cls.field_names)
        return cls(*(read(part) for read, part in zip(readers, match.groups(), strict=True)))

    @classmethod
    def _pattern(cls, opening: str) -> str:
        types = _field_types(cls)

        def field_pattern(name: str) -> str:
            if issubclass(types[name], Notated):
                return str(types[name]._pattern("(?:"))
            return "-?[0-9]{1,4}" if types[name] is int else "[a-z][a-z0-9-]{0,39}"

        return cls.form.format_map({name: f"{opening}{field_pattern(name)})" for name in cls.field_names})


class Move(Notated):
    """One choice by one seat. Each game subclasses it once for each kind of move."""

    group = "move"

    def play(self, state: Any) -> None:
        """Change the state. The move must be legal there."""
        raise NotImplementedError

    def refusal(self, state: Any) -> Reason | None:
        """Explain why the move is not among the legal ones; None if it is simply not the moment."""
        return None


def parse_move(kinds: Iterable[type[Move]], text: str) -> Move | None:
    """Read a move of any of the given kinds from its notation, or return None."""
    return next(filter(None, (kind.parse(text) for kind in kinds)), None)
