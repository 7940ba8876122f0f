"""Mends the punctuation that people type by accident in a box file, such as full-width commas."""

import re
import unicodedata

_LOOKALIKES = str.maketrans("−–—、【】", "---,[]", "\u200b\x1a")
_PIECE = re.compile(
    r"""
    (?P<sound> (?: "(?:[^"\\\n]|\\.){0,80}" | '[^'\n]*' ) (?=[^\S\n]*(?:[,，、\]}=#＃]|$)) )
    | (?P<comment> [#＃].* | ^```.* )
    | ["“”„＂「] (?P<double> [^"“”„＂「」\n]* ) ["“”＂」]
    | ['‘’＇] (?P<single> [^'‘’＇\n]* ) ['‘’＇]
    | (?P<flag> (?i:true|false) )
    | .
    """,
    re.VERBOSE | re.MULTILINE,
)


def mend(text: str) -> str:
    """The text with TOML's own punctuation, and without its comments."""
    return _PIECE.sub(_mend, text)


def _mend(piece: re.Match[str]) -> str:
    """Puts lookalike punctuation and digits right, and leaves names as they were typed."""
    match piece.lastgroup:
        case "sound":
            return piece[0]
        case "comment":
            return ""
        case "double":
            return f'"{piece["double"]}"'
        case "single":
            return f"'{piece['single']}'"
        case "flag":
            return piece[0].lower()
    return unicodedata.normalize("NFKC", piece[0]).translate(_LOOKALIKES)
