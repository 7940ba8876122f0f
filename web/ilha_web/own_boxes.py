"""The boxes that the user has made, as the set-up screen needs them."""

from typing import NamedTuple

from ilha import Box
from ilha.core.rules import Rules
from ilha_web.editor.checking import check
from ilha_web.editor.drafts import Drafts


class OwnBox(NamedTuple):
    title: str
    box: Box


def sort_drafts(drafts: Drafts, rules: Rules) -> tuple[dict[str, OwnBox], list[str]]:
    """The playable boxes by slot, and the titles of the faulty ones."""
    playable, faulty = {}, []
    for slot, draft in drafts.of_game(rules.name).items():
        if box := check(draft).box:
            playable[slot] = OwnBox(draft.title.strip(), box)
        else:
            faulty.append(draft.title.strip())
    return playable, faulty
