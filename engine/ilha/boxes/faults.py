"""What can be wrong with a box. An `entry` is a path such as merchants.cards[3].wants, counted from 1."""

from collections.abc import Sequence

from ilha.core.errors import BadBox
from ilha.core.message import Reason
from ilha.text import Translator

MOST_TOLD = 20


class FaultyBox(BadBox):
    """A BadBox that lists its faults, one a line."""

    def __init__(self, faults: Sequence[Reason], game: str = "") -> None:
        super().__init__(faults[0], game)
        self.faults = tuple(faults[:MOST_TOLD])

    def __reduce__(self) -> tuple[type, tuple[object, ...]]:
        return type(self), (self.faults, self.game)

    def say(self, language: str) -> str:
        """Return the faults in the given language, one a line."""
        return "\n".join(map(Translator(language, self.game).words, self.faults))


class FileFault(Reason):
    """A fault of the file as a whole."""

    group = "fault"


class Fault(Reason):
    """A fault in one entry of a box."""

    group = "fault"
    entry: str


class Missing(Fault):
    """A required entry is missing."""


class MissingTable(Fault):
    """A required table is missing."""


class Repeated(Fault):
    """An entry is given twice."""


class NotKnown(Fault):
    """A key or word is not one of those allowed."""

    given: str
    allowed: str


class Misspelt(Fault):
    """A key or word is not allowed, but is close to one that is."""

    given: str
    meant: str
    allowed: str


class NotInRange(Fault):
    """A value is not a whole number in the allowed range."""

    given: str
    least: int
    most: int


class NeedsNumber(Fault):
    """A word such as "dry" lacks a valid number after it."""

    given: str
    word: str
    most: int


class TakesNoNumber(Fault):
    """A word that takes no number has one."""

    given: str
    word: str


class BadName(Fault):
    """A name is empty, too long or not printable."""

    given: str
    most: int


class NotOneWord(Fault):
    """A name cannot be used as one word of a move's notation."""

    given: str


class NotAList(Fault):
    """A value should be a list."""

    given: str


class NotATable(Fault):
    """A value should be a table."""

    given: str


class WrongLength(Fault):
    """A list does not have the one length that is allowed."""

    found: int
    wanted: int


class LengthNotInRange(Fault):
    """A list or table has too few or too many entries."""

    found: int
    least: int
    most: int


class TooFew(Fault):
    """There are too few of a piece to set the game up."""

    found: int
    wanted: int
    players: int


class MoreThan(Fault):
    """A number exceeds the limit that another entry sets."""

    found: int
    other: str
    most: int
