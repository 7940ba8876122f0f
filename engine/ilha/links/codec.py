"""Format 1 of the link code, as docs/links.md describes it."""

import json
import re
import zlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from operator import attrgetter
from typing import TypeVar

from ilha.core.box import STANDARD, Box, Tables, shipped_box, shipped_versions
from ilha.core.draws import Draws, Replayer
from ilha.core.errors import BadBox, BadLink, BadSetup
from ilha.core.message import Reason
from ilha.core.move import Move
from ilha.core.nesting import too_deep_at
from ilha.core.rules import Rules, Setup
from ilha.core.tags import (
    ID_BYTES,
    LONGEST_COMMENT,
    LONGEST_TITLE,
    MOST_COMMENTS,
    Showing,
    Tags,
    clean_name,
    clean_text,
)
from ilha.links import envelope
from ilha.links.packing import CodeDamaged, Reader, pack

FORMAT = 1
LONGEST_RECORD = 20_000
LARGEST_TABLES = 100_000  # bytes of JSON

# A reader may skip an odd tag that it does not know. An even one changes the game itself.
_ID, _BOX_NAME, _NAMES, _TABLES, _BOTS, _ORDERS, _RECEIVER = 1, 2, 3, 4, 5, 7, 9
# Only a link to a room has one of these. A game never carries them, so no position can give them away.
LEGACY_ROOM, ROOM = 6, 12
_UNAIDED = 8  # even, since a reader that skipped it would give hints
_DRAWS = 10  # It is even, since a reader that skipped it would draw from the seed.
_MATCH, _SHOWING, _STYLES = 11, 13, 15
_SEAT_KINDS = ("", "novice", "regular", "master", "grandmaster", "beginner")  # only ever append
_notation = attrgetter("notation")

T = TypeVar("T")
Decision = tuple[Move, tuple[Move, ...]]  # the move, and the legal moves that it was chosen from


class NewerRelease(Reason):
    """The link needs a format, game, rules version or box that this release lacks."""


class RecordTooLong(Reason):
    """The link holds more decisions than the limit."""

    most: int


class MovesDiffer(Reason):
    """Replaying the link does not give the moves that it was written with."""


class LinkBoxRefused(Reason):
    """The custom box inside the link is not valid."""

    reason: Reason


class TagDoesNotFit(Reason):
    """A tag has a value that a link cannot hold."""

    tag: str


@dataclass(frozen=True)
class Contents:
    """A link's game, with its decisions still to be replayed."""

    setup: Setup
    tags: Tags
    decisions: int
    indices: int
    fingerprint: bytes
    room: bytes | None
    draws: int | None  # Their indices, as one number. It is None where draws come from the seed.

    def moves(self, legal_moves: Callable[[], Sequence[Move]]) -> Iterator[Move]:
        """Yield each decision. The caller plays it before asking for the next."""
        indices, played = self.indices, []
        for _ in range(self.decisions):
            legal = sorted(legal_moves(), key=_notation)
            if not legal:
                raise BadLink(MovesDiffer())
            indices, index = divmod(indices, len(legal))
            played.append(legal[index])
            yield legal[index]
        if indices or _fingerprint(played) != self.fingerprint:
            raise BadLink(MovesDiffer())


class PackedDraws(Replayer):
    """Gives back a link's recorded draws one by one. `rest` is 0 once all that it holds have been read."""

    def __init__(self, indices: int) -> None:
        super().__init__(self._next)
        self.rest = indices

    def _next(self, possible: tuple[int, ...]) -> int:
        self.rest, index = divmod(self.rest, len(possible))
        return possible[index]


def write(setup: Setup, tags: Tags, record: Sequence[Decision], draws: Sequence[Draws] | None = None) -> str:
    """Encode a game as a link code. Raises BadLink if it does not fit in one."""
    indices = 0
    for move, legal in reversed(record):
        indices = indices * len(legal) + _index(move, legal)
    head = pack(FORMAT, setup.rules.name, setup.rules_version, setup.box.version, setup.players, setup.seed)
    moves = pack(len(record), _as_bytes(indices))
    fields = b"".join(pack(tag, data) for tag, data in _fields(setup, tags))
    if draws is not None:
        fields += pack(_DRAWS, _as_bytes(_draw_indices(draws)))
    return envelope.seal(head + moves + _fingerprint([move for move, _ in record]) + fields)


def read(text: str, find_rules: Callable[[str], Rules | None]) -> Contents:
    """Decode the first link code in a text, without replaying its moves. Raises BadLink."""
    reader = Reader(envelope.unseal(text))
    if _version(reader) > FORMAT:
        raise BadLink(NewerRelease())
    rules = find_rules(reader.text())
    rules_version, box_version = _version(reader), _version(reader)
    players, seed, decisions = (reader.number() for _ in range(3))
    if rules is None or rules_version > rules.version:
        raise BadLink(NewerRelease())
    if decisions > LONGEST_RECORD:
        raise BadLink(RecordTooLong(LONGEST_RECORD))
    indices, fingerprint = int.from_bytes(reader.block()), reader.take(4)
    fields = {}
    while not reader.is_done:
        tag = reader.number()
        fields[tag] = Reader(reader.block())
        if tag % 2 == 0 and tag not in (_BOX_NAME, _TABLES, _UNAIDED, _DRAWS, LEGACY_ROOM, ROOM):
            raise BadLink(NewerRelease())
    try:
        setup = Setup(rules, rules_version, _read_box(rules, box_version, fields), players, seed)
    except BadSetup:
        raise BadLink(CodeDamaged()) from None
    room = next((fields[tag].rest() for tag in (ROOM, LEGACY_ROOM) if tag in fields), None)
    draws = int.from_bytes(fields[_DRAWS].rest()) if _DRAWS in fields else None
    if draws is not None and not rules.has_chance:
        raise BadLink(CodeDamaged())
    return Contents(setup, _read_tags(setup, fields), decisions, indices, fingerprint, room, draws)


def _draw_indices(draws: Sequence[Draws]) -> int:
    indices = 0
    for outcome, possible in reversed([draw for made in draws for draw in made]):
        indices = indices * len(possible) + possible.index(outcome)
    return indices


def _as_bytes(number: int) -> bytes:
    return number.to_bytes((number.bit_length() + 7) // 8)


@lru_cache(maxsize=1024)  # the page writes the whole record again after each move
@lru_cache(maxsize=1024)  # A game's code is written again after each move.
def _index(move: Move, legal: tuple[Move, ...]) -> int:
    return sorted(map(_notation, legal)).index(move.notation)


def _version(reader: Reader) -> int:
    if version := reader.number():
        return version
    raise BadLink(CodeDamaged())


def _fingerprint(moves: Sequence[Move]) -> bytes:
    return zlib.crc32("\n".join(map(_notation, moves)).encode()).to_bytes(4)


def fingerprints(moves: Sequence[Move]) -> Iterator[bytes]:
    """Yield a checksum of the moves so far: before the first move, and then after each."""
    crc = 0
    yield crc.to_bytes(4)
    for number, move in enumerate(moves):
        crc = zlib.crc32((f"\n{move.notation}" if number else move.notation).encode(), crc)
        yield crc.to_bytes(4)


def _fields(setup: Setup, tags: Tags) -> Iterator[tuple[int, bytes]]:
    def each_seat(given: tuple[T, ...], default: T) -> tuple[T, ...]:
        return (*given, *[default] * setup.players)[: setup.players]

    _check_tags(setup, tags)
    box, known_orders = setup.box, setup.rules.standing_orders
    names = [clean_name(name) for name in each_seat(tags.names, "")]
    bots, orders = each_seat(tags.bots, ""), each_seat(tags.orders, frozenset())
    if tags.id:
        yield _ID, bytes.fromhex(tags.id)
    if box.name != STANDARD:
        yield _BOX_NAME, pack(box.name)
    if any(names):
        yield _NAMES, pack(*names)
    if box.changed:
        tables = {name: box.tables[name] for name in box.changed}
        text = json.dumps(tables, ensure_ascii=False, separators=(",", ":"))
        yield _TABLES, pack(zlib.compress(text.encode(), 9, wbits=-15))
    if any(bots):
        yield _BOTS, pack(*map(_SEAT_KINDS.index, bots))
    if any(orders):
        yield _ORDERS, pack(*(sum(1 << known_orders.index(name) for name in own) for own in orders))
    if tags.is_unaided:
        yield _UNAIDED, b""
    if tags.receiver is not None:
        yield _RECEIVER, pack(tags.receiver)
    if tags.match is not None:
        points = (score for scores in tags.match for score in scores)
        yield _MATCH, pack(len(tags.match), *(2 * abs(score) + (score < 0) for score in points))
    if showing := tags.showing:
        comments = (part for at, text in showing.comments for part in (at, clean_text(text, LONGEST_COMMENT)))
        title = clean_text(showing.title, LONGEST_TITLE)
        yield _SHOWING, pack(showing.opens_at, showing.is_live, title, len(showing.comments), *comments)
    styles = [tags.style_at(seat) if bot else "" for seat, bot in enumerate(bots)]
    if any(styles):
        yield _STYLES, pack(*map(("", *setup.rules.bot_styles).index, styles))


def _check_tags(setup: Setup, tags: Tags) -> None:
    """Refuse now, rather than write a code that nobody can open."""
    fits = {
        "id": not tags.id or re.fullmatch(f"[0-9a-f]{{{2 * ID_BYTES}}}", tags.id),
        "bots": all(kind in _SEAT_KINDS for kind in tags.bots),
        "styles": all(style in ("", *setup.rules.bot_styles) for style in tags.styles),
        "orders": all(order in setup.rules.standing_orders for own in tags.orders for order in own),
        "receiver": tags.receiver is None or tags.receiver in range(setup.players),
        "showing": tags.showing is None or len(tags.showing.comments) <= MOST_COMMENTS,
        "match": len(tags.match or ()) < setup.players
        and all(len(one) == setup.players and max(map(abs, one)) < 2**31 for one in tags.match or ()),
    }
    for tag, fit in fits.items():
        if not fit:
            raise BadSetup(TagDoesNotFit(tag))


def _read_tags(setup: Setup, fields: dict[int, Reader]) -> Tags:
    def each_seat(tag: int) -> list[Reader]:
        return [fields[tag]] * setup.players if tag in fields else []

    kinds = [field.number() for field in each_seat(_BOTS)]
    if any(kind >= len(_SEAT_KINDS) for kind in kinds):
        raise BadLink(NewerRelease())
    styles = dict(enumerate(setup.rules.bot_styles, 1))  # A later release's style plays as a plain bot.
    return Tags(
        id=fields[_ID].take(ID_BYTES).hex() if _ID in fields else "",
        names=tuple(clean_name(field.text()) for field in each_seat(_NAMES)),
        bots=tuple(_SEAT_KINDS[kind] for kind in kinds),
        orders=tuple(
            frozenset(name for bit, name in enumerate(setup.rules.standing_orders) if mask >> bit & 1)
            for mask in (field.number() for field in each_seat(_ORDERS))
        ),
        receiver=fields[_RECEIVER].number(below=setup.players) if _RECEIVER in fields else None,
        is_unaided=_UNAIDED in fields,
        match=_read_match(fields[_MATCH], setup.players) if _MATCH in fields else None,
        showing=_read_showing(fields[_SHOWING]) if _SHOWING in fields else None,
        styles=tuple(styles.get(field.number(), "") for field in each_seat(_STYLES)),
    )


def _read_showing(field: Reader) -> Showing:
    opens_at, is_live, title = field.number(), bool(field.number()), clean_text(field.text(), LONGEST_TITLE)
    count = field.number(below=MOST_COMMENTS + 1)
    comments = tuple((field.number(), clean_text(field.text(), LONGEST_COMMENT)) for _ in range(count))
    return Showing(opens_at, title, comments, is_live)


def _read_match(field: Reader, players: int) -> tuple[tuple[int, ...], ...]:
    def score() -> int:
        size, is_negative = divmod(field.number(), 2)
        return -size if is_negative else size

    return tuple(tuple(score() for _ in range(players)) for _ in range(field.number(below=players)))


def _read_box(rules: Rules, version: int, fields: dict[int, Reader]) -> Box:
    name = fields[_BOX_NAME].text() if _BOX_NAME in fields else STANDARD
    if version not in shipped_versions(rules).get(name, ()):
        raise BadLink(NewerRelease())
    box = shipped_box(rules, name, version)
    if _TABLES not in fields:
        return box
    from ilha.boxes.check import changed_box  # few links need it, so it loads late

    try:
        return changed_box(rules, box, _inflate(fields[_TABLES].block()))
    except BadBox as refusal:
        raise BadLink(LinkBoxRefused(refusal.reason), rules.name) from None


def _inflate(data: bytes) -> Tables:
    inflater = zlib.decompressobj(wbits=-15)
    try:
        text = inflater.decompress(data, LARGEST_TABLES).decode()
        tables = None if too_deep_at(text) else json.loads(text)
    except (zlib.error, ValueError):
        raise BadLink(CodeDamaged()) from None
    if not inflater.eof or not isinstance(tables, dict):
        raise BadLink(CodeDamaged())
    return tables
