"""A position in words, for a screen reader or a terminal. Each game's `text_board` module fills it."""

from collections.abc import Iterable
from typing import NamedTuple


class Section(NamedTuple):
    """One titled part of a position in words."""

    title: str
    lines: list[str]
    sketch: tuple[str, ...] = ()  # what the lines already say, drawn for a font of fixed width


def as_text(sections: Iterable[Section]) -> str:
    """Join sections into indented plain text."""
    return "\n\n".join(
        "\n  ".join([title, *(line.replace("\n", "\n    ") for line in lines), *sketch])
        for title, lines, sketch in sections
    )
