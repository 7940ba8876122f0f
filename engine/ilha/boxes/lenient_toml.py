"""The encodings that release 0.1.0 guessed, and the typing that it mended.

This stays only so that the files it read still open. Add nothing to it, and use it for nothing new.
"""

import codecs
import re
import unicodedata
from contextlib import suppress

from ilha.boxes.faults import FaultyBox, FileFault

_LOOKALIKES = str.maketrans("−–—、【】", "---,[]", "\u200b\x1a")
_STRING_OR_COMMENT = re.compile(rb"""("[^"\r\n]*"|'[^'\r\n]*')|#[^\r\n]*""")
_COMMON_BIG5 = re.compile(rb"[\xa1-\xc6]")  # Western small letters with accents all lie above these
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


class FileNotText(FileFault):
    pass


class NotUtf8(FileFault):
    line: int


def decode(data: bytes) -> tuple[str, str]:
    """The text, and its encoding: "" for Unicode, "ascii" if only comments were not. Raises FaultyBox."""
    text, encoding = _decode(data)
    if "\0" in text:
        raise FaultyBox([FileNotText()])
    return text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n"), encoding


def mend(text: str) -> str:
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


def _decode(data: bytes) -> tuple[str, str]:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace"), ""
    if b"\0" in data[:2]:
        return data.decode("utf-16-be" if data[0] == 0 else "utf-16-le", "replace"), ""
    if b"\0" in data:
        raise FaultyBox([FileNotText()])
    with suppress(UnicodeDecodeError):
        return data.decode(), ""
    # Without its comments most such files are ASCII, and need no codec that the browser lacks.
    bare = _STRING_OR_COMMENT.sub(lambda piece: piece[1] or b"", data)
    try:
        return bare.decode(), "ascii"
    except UnicodeDecodeError as error:
        line = len(bare[: error.start + 1].splitlines())
    # What Notepad calls ANSI, in Taiwan and in the West.
    for encoding in ("cp950", "cp1252") if _COMMON_BIG5.search(bare) else ("cp1252",):
        try:
            return bare.decode(encoding), encoding
        except UnicodeDecodeError:
            continue
        except LookupError:
            break
    raise FaultyBox([NotUtf8(line)])
