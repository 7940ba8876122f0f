"""The rivals' short lines about what happens in a game."""

from typing import Any

from ilha_web.features import Feature, FeatureCode
from ilha_web.table.screen import TableScreen
from ilha_web.table.session.policy import Can
from ilha_web.ui.parts import Screen


def _is_own_game_with_bots(screen: Screen[Any]) -> bool:
    return (
        isinstance(screen, TableScreen)
        and screen.table.session.allows(Can.PLAY)
        and screen.table.session.allows(Can.SEE_INTERLUDES)
        and any(screen.table.game.tags.bots)
    )


def _load() -> FeatureCode:
    from ilha_web.features.lines.speaking import Lines

    return FeatureCode(join=lambda screen: screen.plugin(Lines))


FEATURE = Feature("lines", _load, joins=_is_own_game_with_bots)
