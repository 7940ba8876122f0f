"""What a link says about a game beside its set-up and moves: who sits where, and how they play."""

import unicodedata
from dataclasses import dataclass
from typing import Literal, get_args

Level = Literal["beginner", "novice", "regular", "master", "grandmaster"]
BOT_LEVELS: tuple[Level, ...] = get_args(Level)  # the weakest first
LONGEST_NAME = 24
ID_BYTES = 6
_DIRECTION_CONTROLS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


@dataclass(frozen=True)
class Tags:
    """Each tuple is either empty, for the default, or has one entry a seat."""

    id: str = ""  # ID_BYTES in hexadecimal
    names: tuple[str, ...] = ()  # "" for the default name
    bots: tuple[str, ...] = ()  # one of BOT_LEVELS, or "" for a person
    orders: tuple[frozenset[str], ...] = ()  # standing orders
    receiver: int | None = None  # the seat of whoever opens the link, in a game played by link
    is_unaided: bool = False  # the players have agreed on no hints or analysis until it ends
    match: tuple[tuple[int, ...], ...] | None = None  # in a match, the scores of its earlier games, by seat

    def bot_at(self, seat: int) -> str:
        return self.bots[seat] if self.bots else ""

    def orders_at(self, seat: int) -> frozenset[str]:
        return self.orders[seat] if self.orders else frozenset()


def clean_name(name: str) -> str:
    """One short line of text that cannot reorder the words around it."""
    kept = (
        letter
        for letter in " ".join(name.split())
        if unicodedata.category(letter) not in ("Cc", "Cs") and letter not in _DIRECTION_CONTROLS
    )
    return " ".join("".join(kept).split())[:LONGEST_NAME].strip()
