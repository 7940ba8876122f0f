"""Jungle Rumble 轟隆森林. The rules are in docs/jungle-rumble.md."""

from ilha.core.rules import Rules
from ilha.jungle_rumble.rules import act, feed, wake
from ilha.jungle_rumble.rules.state import JungleState

RULES = Rules(
    name="jungle-rumble",
    package=__name__,
    version=1,
    players=range(2, 5),
    moves=(*wake.MOVES, *act.MOVES, *feed.MOVES),
    start=JungleState,
)
