"""Puts a draft through the engine's validation, and finds the entry that each fault belongs beside."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ilha import Box
from ilha.boxes.check import changed_box
from ilha.boxes.faults import FaultyBox, Repeated
from ilha.boxes.schema import Kinds, Whole, Word
from ilha.core.message import Reason
from ilha.registry import rules_of
from ilha_web.storage.boxes.draft import Draft
from ilha_web.storage.boxes.form import NAME, Entry, is_left_out, shapes_of, table_of, word_and_number


class BoxCheck(NamedTuple):
    """The result of validating a draft: a playable box, or the faults that prevent one."""

    box: Box | None
    faults: dict[str, Reason]  # by path


def check(draft: Draft) -> BoxCheck:
    """Validates a draft. Each field is checked first, since the engine lists only a box's first faults."""
    game, forms = draft.game, [draft.table(name) for name in draft.forms]
    faults = {path: fault for form in forms for path, fault in faults_of_fields(game, form)}
    if faults:
        return BoxCheck(None, faults)
    try:
        tables = {form.table: table_of(game, form) for form in forms}
        return BoxCheck(changed_box(rules_of(game), draft.shipped, tables), {})
    except FaultyBox as refusal:
        # Of an entry's faults the last is kept: that for the most players, which asks for the most.
        return BoxCheck(None, {path_of(fault.values()["entry"]): fault for fault in refusal.faults})


def path_of(entry: str) -> str:
    """Converts the engine's name for an entry to a form's path: merchants.cards[3] is merchants.cards.2."""
    return re.sub(r"\[(\d+)\]", lambda place: f".{int(place[1]) - 1}", entry)


def faults_of_fields(game: str, form: Entry) -> Iterator[tuple[str, Reason]]:
    """Yields the path and the first fault of each invalid field in one table."""
    has_keys, names = isinstance(shapes_of(game)[form.table], Kinds), set()
    for entry in form.walk():
        if not entry.is_field or is_left_out(entry):
            continue
        shape, text = entry.shape, entry.value
        if isinstance(shape, Word) and (parts := word_and_number(shape, text))[0] in shape.counted:
            shape, text = Whole(1, shape.most), parts[1]
        found: list[Reason] = []
        cleaned = shape.clean(text, entry.path, found)
        if has_keys and entry.key == NAME:
            if cleaned in names:
                found.append(Repeated(entry.path))
            names.add(cleaned)
        if found:
            yield entry.path, found[0]
