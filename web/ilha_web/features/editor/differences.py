"""Each value in which a box differs from the shipped one that it starts from."""

from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import zip_longest
from typing import NamedTuple

from ilha import Box
from ilha.text import Translator
from ilha_web.features.editor.labels import labels, value_words
from ilha_web.storage.boxes.draft import Draft
from ilha_web.storage.boxes.form import UNPLACED, Entry


class Difference(NamedTuple):
    """One changed entry, with its own and its shipped value in words."""

    entry: str
    own: str
    shipped: str


def differences(t: Translator, box: Box) -> dict[str, list[Difference]]:
    """The differences in each changed table, by the table's name."""
    own = Draft.of(box)
    shipped = Draft.of(own.shipped)
    return {name: [*_compare(t, own.table(name), shipped.table(name), [])] for name in box.changed}


def _compare(t: Translator, own: Entry, shipped: Entry, trail: list[Entry]) -> Iterator[Difference]:
    for ours, theirs in _pairs(own.parts(), shipped.parts()):
        either = ours or theirs
        assert either
        if ours and theirs and not either.is_field:
            yield from _compare(t, ours, theirs, [*trail, either])
        elif not (ours and theirs and ours.value == theirs.value):
            said = (value_words(t, side) if side else t.say("editor.absent") for side in (ours, theirs))
            yield Difference(labels(t, [*trail, either]), *said)


def _pairs(own: list[Entry], shipped: list[Entry]) -> Iterator[tuple[Entry | None, Entry | None]]:
    if not own or own[0].key not in UNPLACED:
        yield from zip_longest(own, shipped)
        return
    ours, theirs = ([repr(entry.value) for entry in side] for side in (own, shipped))
    for _, start, end, other_start, other_end in SequenceMatcher(None, ours, theirs).get_opcodes():
        yield from zip_longest(own[start:end], shipped[other_start:other_end])
