"""The boxes that the user has made, as the set-up screen needs them."""

from typing import NamedTuple

from ilha import Box
from ilha.core.rules import Rules
from ilha_web.editor.checking import check
from ilha_web.editor.drafts import Drafts


class OwnBox(NamedTuple):
    title: str
    box: Box


def faulty_titles(drafts: Drafts, rules: Rules) -> list[str]:
    return [draft.title.strip() for draft in drafts.of_game(rules.name).values() if not check(draft).box]


def playable_boxes(drafts: Drafts, rules: Rules) -> dict[str, OwnBox]:
    found = drafts.of_game(rules.name).items()
    return {slot: OwnBox(draft.title.strip(), box) for slot, draft in found if (box := check(draft).box)}
