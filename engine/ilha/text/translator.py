"""Turns the engine's typed messages into sentences."""

import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any, Protocol

from ilha.text.catalogue import Catalogue, Name, You, catalogue


class Translatable(Protocol):
    """Anything with a catalogue key and values for its placeholders, such as a `Message`."""

    def message_key(self) -> str: ...

    def values(self) -> dict[str, Any]: ...


class Translator:
    """Gives sentences in one language, for one game and its players.

    It looks each key up in the game's own table first, so that a game can reword a shared sentence.
    """

    def __init__(
        self,
        language: str,
        game: str = "",
        names: Sequence[str] = (),
        you: int | None = None,
        *,
        pictured: bool = False,
        labels: Iterable[tuple[str, str]] = (),
    ) -> None:
        self.language = language
        self.game = game
        self.you = you  # the seat that is spoken to, and not of
        # Beside a drawn board, a game's `pictured` sentences leave out what only the text board shows.
        self._prefixes = (f"{game}.pictured.", f"{game}.") if pictured else (f"{game}.",)
        self._catalogue = catalogue(language)
        self._labels = dict(labels)  # a box's own terms
        self._names = [_isolated(name) for name in names]

    def words(self, message: Translatable) -> str:
        """Return the sentence for an event, reason, move or other message."""
        values = {field: self._word(field, value) for field, value in message.values().items()}
        return self.say(message.message_key(), **values)

    def say(self, key: str, /, **values: object) -> str:
        """Return the sentence with this key, with its placeholders filled in."""
        for prefix in self._prefixes:
            if prefix + key in self._catalogue.sentences:
                return self._catalogue.say(prefix + key, **values)
        return self._catalogue.say(key, **values)

    def knows(self, key: str) -> bool:
        """Whether the catalogue has a sentence with this key."""
        return f"{self.game}.{key}" in self._catalogue.sentences or key in self._catalogue.sentences

    def term(self, table: str, name: str) -> str:
        """The game's word for a tea, a card and so on. An entry of somebody's own box keeps its name."""
        key = f"{table}.{name}"
        return self._labels.get(key) or self._catalogue.sentences.get(f"{self.game}.{key}", name)

    def card_name(self, table: str, number: int) -> str:
        """The name of a numbered card, such as a merchant. In a large deck the names repeat, with a count."""
        names = _card_names(self._catalogue, f"{self.game}.{table}")
        repeat, index = divmod(number - 1, len(names))
        return self.say("card.repeated", name=names[index], count=repeat + 1) if repeat else names[index]

    def name(self, seat: int) -> str:
        """Return what a seat is called: "You", its player's name, or a numbered default."""
        if seat == self.you:
            return You(self.say("seat.you"))
        given = self._names[seat] if seat < len(self._names) else ""
        return Name(given or self.say("seat.default", number=seat + 1))

    def names(self, seats: Iterable[int]) -> str:
        """Name one or more seats as a sentence would, with the reader first: "You, Ana and Bo"."""
        *others, last = map(self.name, sorted(seats, key=lambda seat: seat != self.you))
        return self.say("punctuation.and", others=self.join(others), last=last) if others else last

    def join(self, items: Iterable[str]) -> str:
        """Join items into a list with the language's punctuation."""
        return self.say("punctuation.list").join(items)

    def sentences(self, items: Iterable[str]) -> str:
        """Join sentences into a paragraph, leaving out empty ones."""
        return self.say("punctuation.sentences").join(filter(None, items))

    def _word(self, field: str, value: Any) -> object:
        if field == "seat" or field.endswith("_seat"):
            return self.name(value)
        if isinstance(value, str):
            return self.term(field.removeprefix("other_"), value)
        if isinstance(value, tuple):
            return self.join(str(self._word(field, item)) for item in value)
        if isinstance(value, int) and self.knows(f"{field}.1"):
            return self.card_name(field, value)
        return self.words(value) if hasattr(value, "message_key") else value


@lru_cache(maxsize=8)
def _card_names(words: Catalogue, table: str) -> list[str]:
    names = words.table(table)
    return [names[key] for key in sorted(names, key=int)]


def _isolated(name: str) -> str:
    """Keep a right-to-left name from reordering the sentence around it."""
    if any(unicodedata.bidirectional(letter) in ("R", "AL", "AN") for letter in name):
        return f"\u2068{name}\u2069"
    return name
