"""The boxes that the user has made, as the set-up screen needs them."""

from typing import NamedTuple

from ilha import Box
from ilha.core.rules import Rules
from ilha_web.browser import Storage


class OwnBox(NamedTuple):
    title: str
    box: Box


def playable_boxes(storage: Storage, rules: Rules) -> dict[str, OwnBox]:
    return {}
