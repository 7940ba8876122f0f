"""The shapes that a box's entries may have. They check a box, and the page builds its editor from them."""

import re
import unicodedata
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any

from ilha.boxes import faults
from ilha.core.box import LABEL, Tables
from ilha.core.message import Reason

LONGEST_NAME = 40
_LONGEST_READ = 200  # of a word that is wrong anyway; NFKC takes quadratic time over combining marks
_PASTED = str.maketrans("−–—", "---", "\u200b")
_WHOLE = re.compile(r"([-+]?[0-9]{1,9})(?:\.00?)?")  # 1.000 may be a thousand


def plain(text: str) -> str:
    """Normalise typed text: its letter case, spacing, kinds of dash and full-width forms."""
    text = " ".join(text.split())[:_LONGEST_READ].translate(_PASTED)
    return " ".join(unicodedata.normalize("NFKC", text).lower().split())


def plain_key(text: str) -> str:
    """Normalise a typed key, with underscores for spaces and hyphens."""
    return plain(text).replace(" ", "_").replace("-", "_")


def quoted(value: object) -> str:
    """Return a short, printable form of any value, to quote in a fault."""
    if isinstance(value, list | dict):
        return "[…]" if isinstance(value, list) else "{…}"
    if isinstance(value, int) and abs(value) > 10**18:
        return "…"
    text = str(value).lower() if isinstance(value, bool) else str(value)
    return "".join(letter if letter.isprintable() else " " for letter in text[:LONGEST_NAME])


def unknown(entry: str, given: object, known: Collection[str], allowed: Iterable[str] = ()) -> Reason:
    """Return the fault for a word that is not in `known`, suggesting a near match if there is one."""
    listed = ", ".join(filter(None, allowed or known))
    word = plain(quoted(given)).rstrip("0123456789 ")
    if near := get_close_matches(word, [*filter(None, known)], 1, 0.55):
        return faults.Misspelt(entry, quoted(given), near[0], listed)
    return faults.NotKnown(entry, quoted(given), listed)


def meant(found: Iterable[Reason]) -> list[str]:
    """Return the keys that were suggested for misspelt ones, which need not be reported missing too."""
    return [fault.meant for fault in found if isinstance(fault, faults.Misspelt)]


class Shape(ABC):
    """The type of one entry in a box: which values it accepts."""

    @abstractmethod
    def clean(self, value: object, entry: str, found: list[Reason]) -> Any:
        """Return the value in its standard form, and add any faults in it to `found`."""

    @abstractmethod
    def blank(self) -> Any:
        """Return the value that a newly added entry starts with."""


@dataclass(frozen=True)
class Whole(Shape):
    """A whole number from `least` to `most`."""

    least: int
    most: int
    new: int = 0  # in an entry that has just been added

    def clean(self, value: object, entry: str, found: list[Reason]) -> Any:
        if isinstance(value, str | float) and (whole := _WHOLE.fullmatch(plain(str(value)))):
            value = int(whole[1])
        if type(value) is not int or not self.least <= value <= self.most:
            found.append(faults.NotInRange(entry, quoted(value), self.least, self.most))
        return value

    def blank(self) -> int:
        return min(max(self.new, self.least), self.most)


@dataclass(frozen=True)
class Flag(Shape):
    """True or false."""

    def clean(self, value: object, entry: str, found: list[Reason]) -> Any:
        if isinstance(value, str):
            value = {"true": True, "false": False}.get(plain(value), value)
        if not isinstance(value, bool):
            found.append(faults.NotKnown(entry, quoted(value), "true, false"))
        return value

    def blank(self) -> bool:
        return False


@dataclass(frozen=True)
class Word(Shape):
    """A word from a fixed list, in which "" means nothing. Some words take a number: "dry 2"."""

    vocabulary: str  # its table in the catalogues
    words: tuple[str, ...]
    counted: tuple[str, ...] = ()
    most: int = 9

    def split(self, text: str) -> tuple[str, str]:
        """Split text into the word and the number after it."""
        word = text.rstrip("0123456789-+. ")
        return word, text[len(word) :].strip()

    def clean(self, value: object, entry: str, found: list[Reason]) -> Any:
        word, number = self.split(plain(value)) if isinstance(value, str) else (None, "")
        if word in self.counted:
            if (whole := _WHOLE.fullmatch(number)) and 1 <= int(whole[1]) <= self.most:
                return f"{word} {int(whole[1])}"
            found.append(faults.NeedsNumber(entry, quoted(value), str(word), self.most))
        elif word and word in self.words and _WHOLE.fullmatch(number):
            found.append(faults.TakesNoNumber(entry, quoted(value), word))
        elif word not in self.words or number:
            allowed = [f"{each} N" if each in self.counted else each for each in self.words]
            found.append(unknown(entry, value, self.words, allowed))
        return word

    def blank(self) -> str:
        return f"{self.words[0]} 1" if self.words[0] in self.counted else self.words[0]


@dataclass(frozen=True)
class Name(Shape):
    """Any short text. The catalogues translate the names that they know."""

    vocabulary: str
    known: tuple[str, ...]
    in_moves: bool = False  # then it must be one word of the notation

    def clean(self, value: object, entry: str, found: list[Reason]) -> Any:
        text = " ".join(value.split()) if isinstance(value, str) else ""
        word = plain(text).replace(" ", "-")
        name = word if self.in_moves or word in self.known else text
        if not 0 < len(name) <= LONGEST_NAME or not name.isprintable():
            found.append(faults.BadName(entry, quoted(value), LONGEST_NAME))
        elif self.in_moves and (name == "source" or not name.replace("-", "").isalnum()):
            found.append(faults.NotOneWord(entry, quoted(value)))
        return name

    def blank(self) -> str:
        return self.known[0]


@dataclass(frozen=True)
class Row(Shape):
    """A list of `least` to `most` items of one shape."""

    item: Shape
    least: int
    most: int
    counts: str  # what its places stand for, as the editor labels them
    first: int = 1  # the number of its first place

    def clean(self, value: object, entry: str, found: list[Reason]) -> Any:
        if not isinstance(value, list):
            found.append(faults.NotAList(entry, quoted(value)))
        elif self.least == self.most != len(value):
            found.append(faults.WrongLength(entry, len(value), self.least))
        elif not self.least <= len(value) <= self.most:
            found.append(faults.LengthNotInRange(entry, len(value), self.least, self.most))
        else:
            return [self.item.clean(item, f"{entry}[{at}]", found) for at, item in enumerate(value, 1)]
        return value

    def blank(self) -> list[Any]:
        return [self.item.blank() for _ in range(self.least)]


@dataclass(frozen=True)
class Struct(Shape):
    """A table with fixed keys, each with its own shape.

    A key added after a release must be optional, and leaving it out must mean the old behaviour.
    """

    fields: dict[str, Shape]
    optional: tuple[str, ...] = ()  # left out when they are 0, false or empty

    def clean(self, value: object, entry: str, found: list[Reason]) -> Any:
        told = len(found)
        given = keyed(value, entry, self.fields, found)
        misspelt = meant(found[told:])
        cleaned = {}
        for key, shape in self.fields.items():
            if key in given:
                cleaned[key] = shape.clean(given[key], f"{entry}.{key}", found)
            elif key not in (*self.optional, *misspelt) and isinstance(value, dict):
                found.append(faults.Missing(f"{entry}.{key}"))
        return {key: item for key, item in cleaned.items() if item or key not in self.optional}

    def blank(self) -> dict[str, Any]:
        return {key: shape.blank() for key, shape in self.fields.items() if key not in self.optional}


@dataclass(frozen=True)
class Kinds(Shape):
    """A table whose keys the box's author chooses, and whose values share one shape."""

    name: Name
    item: Shape
    most: int

    def clean(self, value: object, entry: str, found: list[Reason]) -> Any:
        cleaned: dict[str, Any] = {}
        if not isinstance(value, dict):
            found.append(faults.NotATable(entry, quoted(value)))
        elif len(value) > self.most:
            found.append(faults.LengthNotInRange(entry, len(value), 0, self.most))
        else:
            for key, item in value.items():
                name = self.name.clean(key, entry, found)
                if name in cleaned:
                    found.append(faults.Repeated(f"{entry}.{quoted(name)}"))
                cleaned[name] = self.item.clean(item, f"{entry}.{quoted(name)}", found)
                if label := self._as_typed(key, name):
                    cleaned[name].setdefault(LABEL, label)
        return cleaned

    def _as_typed(self, key: str, name: str) -> str:
        """An own name that the notation had to change, if a kind can keep it as its label."""
        if name in self.name.known or not isinstance(self.item, Struct) or LABEL not in self.item.fields:
            return ""
        found: list[Reason] = []
        typed: str = self.item.fields[LABEL].clean(key, "", found)
        return "" if found or typed == name else typed

    def blank(self) -> dict[str, Any]:
        return {}


def keyed(value: object, entry: str, known: Collection[str], found: list[Reason]) -> dict[str, Any]:
    """Return a table with its keys normalised, and add unknown or repeated keys to `found`."""
    if not isinstance(value, dict):
        found.append(faults.NotATable(entry, quoted(value)))
        return {}
    given: dict[str, Any] = {}
    for written, item in value.items():
        if len(found) > faults.MOST_TOLD:
            break
        key, place = plain_key(written), f"{entry}.{quoted(written)}".lstrip(".")
        if key not in known:
            found.append(unknown(place, written, known))
        elif key in given:
            found.append(faults.Repeated(place))
        else:
            given[key] = item
    return given


def by_players(item: Shape) -> Row:
    """Return the shape of a list with one item each for 2, 3 and 4 players."""
    return Row(item, 3, 3, "players", first=2)


@dataclass(frozen=True)
class BoxSchema:
    """What a box of one game may hold."""

    tables: dict[str, Shape]
    # Finds what is wrong between entries that are each well formed.
    conflicts: Callable[[Tables], Iterable[Reason]]
