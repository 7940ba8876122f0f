"""Detects deep nesting before JSON or TOML is parsed: in a browser, deep recursion crashes Python."""

import re

DEEPEST = 20  # brackets; a box needs 4
_MOST_DOTS = 100  # in a line; each nests a TOML table, and tomllib takes quadratic time over them

# Strings and comments are passed over. Neither needs its end, so that one left open costs no second scan.
_PIECE = re.compile(
    r"""
    "{3} (?: [^"\\] | \\[\s\S] | "(?!"") )* "{0,5}
    | '{3} (?: [^'] | '(?!'') )* '{0,5}
    | " (?: [^"\\\n] | \\. )* "?
    | ' [^'\n]* '?
    | \# .*
    | (?P<opening> [\[{] ) | (?P<closing> [\]}] ) | (?P<dot> \.(?![0-9]+\s*[,\]}]) ) | (?P<line> \n )
    """,
    re.VERBOSE,
)


def too_deep_at(text: str) -> int | None:
    """The line, from 1, at which JSON or TOML nests too deeply to be parsed safely. None if it never does."""
    depth = dots = 0
    for piece in _PIECE.finditer(text):
        match piece.lastgroup:
            case "opening":
                depth += 1
            case "closing":
                depth = max(0, depth - 1)
            case "dot":
                dots += 1
            case "line":
                dots = 0
        if depth > DEEPEST or dots > _MOST_DOTS:
            return text.count("\n", 0, piece.start()) + 1
    return None
