"""The part of a link code that no format will ever change: prefix, length, base 62 and checksum."""

import re
import string
import zlib
from collections.abc import Iterator
from urllib.parse import unquote

from ilha.core.errors import BadLink
from ilha.core.message import Reason

PREFIX = "ILHA"
LONGEST_CODE = 40_000
LONGEST_TEXT = 200_000
_DIGITS = string.digits + string.ascii_uppercase + string.ascii_lowercase
_LENGTH_DIGITS = 3
_CHECK_DIGITS = 6
_HEAD = len(PREFIX) + _LENGTH_DIGITS
_BLOCK_DIGITS = (0, 2, 3, 5, 6, 7, 9, 10, 11)  # for 0 to 8 bytes

# What mail and chat apps put inside a long word: line breaks, quote marks, invisible break hints.
_BREAKS = re.compile(r"=?[\r\n][\s>]*|<wbr ?/?>|[\u00ad\u200b-\u200f\u2060\ufeff]")
_SPACES = re.compile(r"\s+")
# Not NFKC, whose time grows with the square of a run of combining marks.
_HALF_WIDTH = {0xFEE0 + letter: letter for letter in range(0x21, 0x7F)}
_RUN = re.compile(r"[0-9A-Za-z]*")
# The site's own address, or a tracking parameter in it, may hold anything.
_ADDRESS = re.compile(rf"://(?:(?!://)[^\s#])*#(?={PREFIX})")
# A hashtag or a title may well contain the prefix too, so sure signs come first:
# the prefix after an address's #, before a length, or at the head of a long word.
_SURE_STARTS = (
    rf"(?<=/#){PREFIX}",
    rf"{PREFIX}(?:0[0-9A-Za-z]{{2}}|[1-9][0-9A-Za-z]{{8}})",
    rf"(?i:{PREFIX})(?:(?!{PREFIX})[0-9A-Za-z]){{24}}",
)
_STARTS = ("|".join(_SURE_STARTS), rf"{PREFIX}\s*[0-9]", rf"(?<=#){PREFIX}|{PREFIX}$")
# Mail writes `shortened… <whole>`, and Markdown `[shortened…](whole)`.
_LABEL = re.compile(r"(?P<head>[0-9A-Za-z]+)(?:[.…⋯]+(?P<tail>[0-9A-Za-z]*))?\s*(?:<|\]\()[^\s>)]*")
# What looks like a start may turn up inside a code by chance. The bound keeps a search for all codes linear.
_MOST_INSIDE = 8


class NoCode(Reason):
    """The text holds no link code."""


class CodeCut(Reason):
    """The code is shorter than the length that it states."""

    found: int
    expected: int


class CodeHeadCut(Reason):
    """The code ends before it has stated its length."""


class CodeAltered(Reason):
    """The code has been changed since it was written."""


class LinkTooLong(Reason):
    """The code, or the text around it, is longer than the limit."""

    most: int


def seal(payload: bytes) -> str:
    """Wrap bytes as a code: prefix, length, the bytes in base 62, and a checksum."""
    blocks = (payload[start : start + 8] for start in range(0, len(payload), 8))
    body = "".join(_write(int.from_bytes(block), _BLOCK_DIGITS[len(block)]) for block in blocks)
    length = _HEAD + len(body) + _CHECK_DIGITS
    if length > LONGEST_CODE:
        raise BadLink(LinkTooLong(LONGEST_CODE))
    checked = PREFIX + _write(length, _LENGTH_DIGITS) + body
    return checked + _checksum(checked)


def unseal(text: str) -> bytes:
    """Return the bytes inside the first code in a text, however an app has wrapped it. Raises BadLink."""
    body = find_code(text)[_HEAD:-_CHECK_DIGITS]
    blocks = (body[start : start + 11] for start in range(0, len(body), 11))
    try:
        return b"".join(_read(block).to_bytes(_BLOCK_DIGITS.index(len(block))) for block in blocks)
    except (ValueError, OverflowError):
        raise BadLink(CodeAltered()) from None


def find_code(text: str) -> str:
    """Return the first code in a text. Raises BadLink if there is none, or it is damaged.

    Only the first counts: a later one, in a quoted reply, would be another position.
    """
    if not isinstance(text, str):
        raise BadLink(NoCode())
    if len(text) > LONGEST_TEXT:
        raise BadLink(LinkTooLong(LONGEST_TEXT))
    text = _unwrapped(text)
    start = next(filter(None, (re.search(pattern, text) for pattern in _STARTS)), None)
    if start is None:
        raise BadLink(NoCode())
    found = _leading_code(text[start.start() :])
    if isinstance(found, str):
        return found
    if later := re.compile(_STARTS[0]).search(text, start.end()):
        target = _leading_code(text[later.start() :])
        if isinstance(target, str) and _is_label(text[start.start() : later.start()], target):
            return target
    raise found


def find_codes(text: str) -> list[str | BadLink]:
    """Return every code in a text of any length, in order, with a BadLink for each damaged one."""
    return [*each_code(text)]


def each_code(text: str) -> Iterator[str | BadLink]:
    """Yield what `find_codes` returns, one at a time, so that a long text can be read in steps."""
    text = _unwrapped(text)
    starts = [*re.finditer(f"(?=(?P<sure>{_STARTS[0]})|{_STARTS[1]})", text)]
    places = [start.start() for start in starts] + [len(text)] * (_MOST_INSIDE + 1)
    codes: list[str | BadLink] = []
    label, inside = "", 0
    for number, start in enumerate(starts):
        stretch = text[places[number] : places[number + 1]]
        if inside <= 0:
            found = _leading_code(text[places[number] : places[number + _MOST_INSIDE + 1]])
            if isinstance(found, str):
                if _is_label(label, found):
                    codes.pop()
                codes.append(found)
                label, inside = "", len(found)
            elif start["sure"]:
                codes.append(found)
                label = stretch
        inside -= len(_SPACES.sub("", stretch))
        if len(codes) > 1:  # The last may yet turn out to be the label of the next.
            yield codes.pop(0)
    yield from codes


def _unwrapped(text: str) -> str:
    # Twice, because a redirecting link encodes the one inside it again.
    text = _BREAKS.sub("", unquote(unquote(text)).translate(_HALF_WIDTH))
    return _ADDRESS.sub("/#", text)


def _leading_code(text: str) -> str | BadLink:
    run = _leading_run(_SPACES.sub("", text))
    if len(run) < _HEAD:
        return BadLink(CodeHeadCut())
    length = _read(run[len(PREFIX) : _HEAD])
    if length > LONGEST_CODE:
        return BadLink(LinkTooLong(LONGEST_CODE) if len(run) >= length else CodeAltered())
    code = run[:length]
    if len(code) == length >= _HEAD + _CHECK_DIGITS and code.endswith(_checksum(code[:-_CHECK_DIGITS])):
        return code
    found = len(_leading_run(text))
    return BadLink(CodeCut(found, length) if found < length and code.startswith(PREFIX) else CodeAltered())


def _is_label(before: str, code: str) -> bool:
    """Whether all from the start of a cut code up to a whole one is that same link's shortened text."""
    label = _LABEL.fullmatch(before)
    return label is not None and code.startswith(label["head"]) and code.endswith(label["tail"] or "")


def _leading_run(text: str) -> str:
    match = _RUN.match(text)
    return match[0] if match else ""


def _checksum(text: str) -> str:
    return _write(zlib.crc32(text.encode()), _CHECK_DIGITS)


def _write(number: int, digits: int) -> str:
    return "".join(_DIGITS[number // 62**place % 62] for place in reversed(range(digits)))


def _read(digits: str) -> int:
    number = 0
    for digit in digits:
        number = number * 62 + _DIGITS.index(digit)
    return number
