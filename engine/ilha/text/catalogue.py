"""Loads the words of each language. They lie beside the code that says them, as `words/NAME.TAG.toml`.

A file that begins with `game = "NAME"` holds that game's words, and the name heads its keys.

`{name}` is a placeholder, and `{count:cat|cats}` picks a word by number. With a player's name it picks by
person: `{seat} {seat:takes|take}`, and `{seat}{seat:’s|r}` for "Ana’s" and "your".
"""

import json
import re
import tomllib
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

FOLDER = Path(__file__).with_name("words")
# The folders that are searched for words. The page and the command line add their own.
ROOTS = [FOLDER.parents[1]]
PLACEHOLDER = re.compile(r"\{(\w+)(?::([^{}|]*)\|([^{}]*))?\}")
_SENTENCE_START = re.compile(r"(^|[.!?] )$")
_ADDRESSED = re.compile(r"(?:^|(?<=[.!?] ))\{seat\}(?:: |：)(.)")


class Name(str):
    """What a player is called."""


class You(Name):
    """The word for the one person who is reading, as it stands at the head of a sentence."""


class Catalogue:
    def __init__(self, sentences: dict[str, str]) -> None:
        self.sentences = sentences

    def say(self, key: str, /, **values: object) -> str:
        sentence = self.sentences[key]
        if "|" not in sentence and "seat}" not in sentence:
            return sentence.format_map(values)
        if isinstance(values.get("seat"), You) and "prompt." in key:  # nobody says "You: take a card"
            sentence = _ADDRESSED.sub(lambda rest: rest[1].upper(), sentence)

        def fill(match: re.Match[str]) -> str:
            name, one, many = match.groups()
            value = values[name]
            if one is not None:
                return one if value == 1 or type(value) is Name else many
            if isinstance(value, You) and not _SENTENCE_START.search(sentence, 0, match.start()):
                return value.lower()
            return str(value)

        return PLACEHOLDER.sub(fill, sentence)

    def table(self, name: str) -> dict[str, str]:
        prefix = f"{name}."
        return {key[len(prefix) :]: text for key, text in self.sentences.items() if key.startswith(prefix)}


@cache
def languages() -> tuple[str, ...]:
    """BCP 47 tags, English first."""
    tags = {path.suffixes[0][1:] for path in FOLDER.glob("engine.*.toml")}
    tags |= {path.stem for path in FOLDER.glob("*.json")}
    return tuple(sorted(tags, key=lambda tag: (tag != "en", tag)))


def nearest_language(tag: str) -> str | None:
    """zh, zh-TW and zh_TW.UTF-8 all mean the one Chinese catalogue."""
    primary = re.split("[-_.]", str(tag).strip().lower())[0]
    return next((known for known in languages() if known.partition("-")[0] == primary), None)


@cache
def catalogue(language: str) -> Catalogue:
    """English, for a language that has no catalogue."""
    if language not in languages():
        return catalogue(nearest_language(language) or languages()[0])
    flat = FOLDER / f"{language}.json"  # the site's build sends this instead of the folder, for speed
    return Catalogue(json.loads(flat.read_bytes()) if flat.exists() else _translated(language))


def _translated(language: str) -> dict[str, str]:
    """The language's sentences, with English for any that it still lacks."""
    english = {} if language == "en" else catalogue("en").sentences
    return english | dict(entries(language))


def add_words(root: Path) -> None:
    """Adds the words under another package's folder to every language."""
    ROOTS.append(root)
    catalogue.cache_clear()


def word_files(language: str) -> list[Path]:
    """Every file of the language's words."""
    return [path for root in ROOTS for path in sorted(root.rglob(f"words/*.{language}.toml"))]


def entries(language: str) -> Iterator[tuple[str, str]]:
    """Every key of the language, with its sentence."""
    for path in word_files(language):
        yield from file_entries(path)


def file_entries(path: Path) -> Iterator[tuple[str, str]]:
    """The keys in one file of words, with their sentences."""
    table = tomllib.loads(path.read_text("utf-8"))
    game = table.pop("game", "")
    return _flatten(table, f"{game}." if game else "")


def _flatten(table: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _flatten(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value
