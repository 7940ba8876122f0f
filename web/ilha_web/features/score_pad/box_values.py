"""The copy of a box that a pad keeps, so that a later change to the box cannot change the pad's scores."""

from functools import lru_cache
from typing import NamedTuple

from ilha import Box
from ilha.core.box import shipped_box, shipped_versions
from ilha.core.rules import Rules
from ilha.text import Translator
from ilha_web.games.registry import extras_of
from ilha_web.storage.boxes.checking import check
from ilha_web.storage.boxes.draft import Draft
from ilha_web.storage.pads import Pad
from ilha_web.ui.box_choice import BoxChoice

_VERSION_IN_0_2_0 = 1  # of every shipped box


class BoxCopy(NamedTuple):
    """A box as it was when a pad was scored with it."""

    box: Box
    title: str  # empty for a shipped box


@lru_cache(maxsize=4)
def read_copy(values: str) -> BoxCopy | None:
    """The box in a pad's `values`, or None if they are missing or damaged."""
    draft = Draft.read(values)
    box = draft and check(draft).box
    return BoxCopy(box, draft.title.strip()) if draft and box else None


def opened(t: Translator, pad: Pad, rules: Rules, boxes: BoxChoice) -> Pad:
    """A stored pad, ready to use. A blank one takes its box's present values. One of 0.2.0 gets a copy."""
    if pad.values and not pad.is_blank:
        return pad
    if not pad.is_blank and _VERSION_IN_0_2_0 in shipped_versions(rules).get(pad.box, ()):
        return pad._replace(values=Draft.of(shipped_box(rules, pad.box, _VERSION_IN_0_2_0)).text())
    return with_box(t, pad, boxes, pad.box)


def with_box(t: Translator, pad: Pad, boxes: BoxChoice, key: str) -> Pad:
    """The pad under a box's present values, or unchanged if that box is not here. Ticks follow cards."""
    if key not in boxes.boxes:
        return pad
    box, ticked = boxes.boxes[key], pad.ticked
    if before := read_copy(pad.values):
        chosen = [card for at, card in enumerate(_cards(t, before.box, pad.players)) if at in ticked]
        ticked = [at for at, card in enumerate(_cards(t, box, pad.players)) if card in chosen]
    elif key != pad.box:
        ticked = []  # nothing says which cards they were on
    return pad._replace(box=key, ticked=ticked, values=Draft.of(box, boxes.own_title(key)).text())


def _cards(t: Translator, box: Box, players: int) -> list[tuple[str, int]]:
    """Each card's name, and how many cards of that name come before it."""
    names = [
        card.name
        for section in extras_of(box.game).tally(t, box, players, []).sections
        for card in section.cards
    ]
    return [(name, names[:at].count(name)) for at, name in enumerate(names)]
