"""Starts a translation, and lists what it still lacks.

    python -m ilha_tools.translation TAG

TAG is the language's BCP 47 tag, such as `ja`. Beside each English file of words that has no counterpart
yet, this writes one in which every sentence is commented out. It never changes a file that exists.
"""

import re
import sys
from pathlib import Path

import ilha_web  # noqa: F401  # Importing the page adds its words to the catalogues.
from ilha.text.catalogue import file_entries, word_files

_TAG = re.compile(r"[a-z]{2,3}(-[A-Za-z0-9]{2,8})*")
_KEPT_LINE = re.compile(r'\[[\w."-]+\]$|#|$')


def counterpart(english: Path, tag: str) -> Path:
    """The file that holds the same words in another language."""
    return english.with_name(english.name.replace(".en.", f".{tag}."))


def template(english: Path) -> str:
    """The English file with its sentences commented out. Its tables and its game's name stay."""
    lines = english.read_text("utf-8").splitlines()
    is_game = [number == 0 and line.startswith("game = ") for number, line in enumerate(lines)]
    pairs = zip(lines, is_game, strict=True)
    return "".join(f"{line}\n" if kept or _KEPT_LINE.match(line) else f"# {line}\n" for line, kept in pairs)


def untranslated(english_files: list[Path], tag: str) -> dict[Path, list[str]]:
    """Writes the language's missing files, and returns the keys that each file still lacks."""
    lacking = {}
    for english in english_files:
        own = counterpart(english, tag)
        if not own.exists():
            own.write_text(template(english), "utf-8")
        done = dict(file_entries(own))
        if keys := [key for key, _ in file_entries(english) if key not in done]:
            lacking[own] = keys
    return lacking


def main(arguments: list[str]) -> int:
    """Returns 0 once the language is complete."""
    if len(arguments) != 1 or not _TAG.fullmatch(arguments[0]):
        sys.exit(__doc__)
    lacking = untranslated(word_files("en"), arguments[0])
    for path, keys in lacking.items():
        print(path, *keys, sep="\n  ")
    print(f"{sum(map(len, lacking.values()))} sentences in {len(lacking)} files are untranslated.")
    return int(bool(lacking))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
