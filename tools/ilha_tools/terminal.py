"""The commands' shared options and output: either language, aligned tables, and JSON."""

import argparse
import codecs
import io
import json
import os
import sys
import unicodedata
from collections.abc import Callable, Sequence
from itertools import zip_longest

from ilha.boxes.faults import FaultyBox
from ilha.core.box import Box
from ilha.core.errors import RefusalError
from ilha.text import Translator, languages
from ilha.text.catalogue import nearest_language


def add_language(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--lang", type=language, choices=languages(), default="en", help="default %(default)s"
    )


def add_options(parser: argparse.ArgumentParser) -> None:
    add_language(parser)
    parser.add_argument("--json", action="store_true", help="print one JSON object, for a failure too")


def language(text: str) -> str:
    return nearest_language(text) or text


def whole(least: int, most: int) -> Callable[[str], int]:
    """An argparse type for a whole number in this range."""

    def number(text: str) -> int:
        if not text.isdecimal() or not least <= int(text) <= most:
            raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from {least} to {most}")
        return int(text)

    return number


def prepare_streams() -> None:
    """Make the standard streams safe for Chinese, which a pipe on Windows or any terminal may lack."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:  # it was closed before Python started
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: SIM115
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="backslashreplace")


def print_json(data: dict[str, object]) -> None:
    """Print one JSON object, escaped to ASCII if the terminal is not Unicode."""
    is_unicode = codecs.lookup(sys.stdout.encoding or "utf-8").name == "utf-8"
    print(json.dumps(data, ensure_ascii=not is_unicode, indent=2, allow_nan=False))


def box_facts(box: Box) -> dict[str, object]:
    return {"name": box.name, "version": box.version, "changed": box.changed}


def report(error: Exception, arguments: argparse.Namespace) -> None:
    """Print a failure in the chosen language: as JSON with --json, or else to standard error."""
    errors: list[dict[str, str]] = [{"kind": "failure", "message": str(error)}]
    if isinstance(error, RefusalError):
        translator = Translator(arguments.lang, error.game)
        errors = [
            {"kind": reason.kind, "message": translator.words(reason)}
            | {name: value for name, value in reason.values().items() if name == "entry"}
            for reason in (error.faults if isinstance(error, FaultyBox) else [error.reason])
        ]
    if arguments.json:
        print_json({"ok": False, "errors": errors})
    else:
        for each in errors:
            print(f"ilha: {each['message']}", file=sys.stderr)


def table(rows: Sequence[Sequence[object]]) -> str:
    """Align rows as text, with the first column to the left and the others to the right."""
    cells = [[*map(str, row)] for row in rows]
    widths = [max(map(_width, column)) for column in zip_longest(*cells, fillvalue="")]
    lines = []
    for label, *figures in cells:
        line = label + " " * (widths[0] - _width(label))
        for figure, width in zip(figures, widths[1:], strict=False):
            line += " " * (3 + width - _width(figure)) + figure
        lines.append(line.rstrip())
    return "\n".join(lines)


def _width(text: str) -> int:
    shown = (letter for letter in text if unicodedata.category(letter) not in ("Mn", "Cf"))
    return sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in shown)
