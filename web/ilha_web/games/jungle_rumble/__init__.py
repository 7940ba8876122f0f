"""Jungle Rumble on the page: its board, manual, score pad, styles, art and words."""

from pathlib import Path

from ilha_web.games.definition import GameExtras, PageGame
from ilha_web.games.jungle_rumble.cast import CAST
from ilha_web.table.game_view import GameView


def _view() -> GameView:
    from ilha_web.games.jungle_rumble.view import VIEW

    return VIEW


def _extras() -> GameExtras:
    from ilha_web.games.jungle_rumble.extras import EXTRAS

    return EXTRAS


GAME = PageGame(
    "jungle-rumble", _view, _extras, cast=CAST, chapters_folder=Path(__file__).with_name("chapters")
)
