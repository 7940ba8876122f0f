"""What a link says about a game beside its set-up and moves: who sits where, and how they play."""

import unicodedata
from dataclasses import dataclass
from typing import Literal, NamedTuple, get_args

Level = Literal["beginner", "novice", "regular", "master", "grandmaster"]
BOT_LEVELS: tuple[Level, ...] = get_args(Level)  # the weakest first
STYLED_LEVELS = BOT_LEVELS[1:]  # A beginner has no style.
LONGEST_NAME = 24
LONGEST_TITLE = 60
LONGEST_COMMENT = 200
MOST_COMMENTS = 30
ID_BYTES = 6
_DIRECTION_CONTROLS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


class Showing(NamedTuple):
    """The settings of a link that is for watching a game rather than playing it."""

    opens_at: int = 0  # decisions
    title: str = ""
    comments: tuple[tuple[int, str], ...] = ()  # each after that many decisions
    is_live: bool = False  # its players had not finished it


@dataclass(frozen=True)
class Tags:
    """A game's id, players and agreements. A tuple by seat is either empty, for the default, or full."""

    id: str = ""  # ID_BYTES in hexadecimal
    names: tuple[str, ...] = ()  # "" for the default name
    bots: tuple[str, ...] = ()  # one of BOT_LEVELS, or "" for a person
    orders: tuple[frozenset[str], ...] = ()  # standing orders
    receiver: int | None = None  # the seat of whoever opens the link, in a game played by link
    is_unaided: bool = False  # the players have agreed on no hints or analysis until it ends
    match: tuple[tuple[int, ...], ...] | None = None  # in a match, the scores of its earlier games, by seat
    showing: Showing | None = None
    styles: tuple[str, ...] = ()  # one of the rules' `bot_styles`, or "" for none

    def bot_at(self, seat: int) -> str:
        """Return the level of the seat's bot, or "" if a person plays it."""
        return self.bots[seat] if self.bots else ""

    def style_at(self, seat: int) -> str:
        """Return the style of the seat's bot. A person or a beginner has none, whatever `styles` holds."""
        return self.styles[seat] if seat < len(self.styles) and self.bot_at(seat) in STYLED_LEVELS else ""

    def orders_at(self, seat: int) -> frozenset[str]:
        """Return the seat's standing orders."""
        return self.orders[seat] if self.orders else frozenset()


def clean_name(name: str) -> str:
    """Return a player's name as one short line of safe text."""
    return clean_text(name, LONGEST_NAME)


def clean_text(text: str, longest: int) -> str:
    """Return the text as one short line, without control characters that could reorder its neighbours."""
    kept = (
        letter
        for letter in " ".join(text.split())
        if unicodedata.category(letter) not in ("Cc", "Cs") and letter not in _DIRECTION_CONTROLS
    )
    return " ".join("".join(kept).split())[:longest].strip()
