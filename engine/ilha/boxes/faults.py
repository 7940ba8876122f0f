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
        return "\n".join(map(Translator(language, self.game).words, self.faults))


class FileFault(Reason):
    """A fault of the file as a whole."""

    group = "fault"


class Fault(Reason):
    group = "fault"
    entry: str


class Missing(Fault):
    pass


class MissingTable(Fault):
    pass


class Repeated(Fault):
    pass


class NotKnown(Fault):
    given: str
    allowed: str


class Misspelt(Fault):
    given: str
    meant: str
    allowed: str


class NotInRange(Fault):
    given: str
    least: int
    most: int


class NeedsNumber(Fault):
    given: str
    word: str
    most: int


class TakesNoNumber(Fault):
    given: str
    word: str


class BadName(Fault):
    given: str
    most: int


class NotOneWord(Fault):
    given: str


class NotAList(Fault):
    given: str


class NotATable(Fault):
    given: str


class WrongLength(Fault):
    found: int
    wanted: int


class LengthNotInRange(Fault):
    found: int
    least: int
    most: int


class TooFew(Fault):
    """Too few to set the game up."""

    found: int
    wanted: int
    players: int


class MoreThan(Fault):
    found: int
    other: str
    most: int
