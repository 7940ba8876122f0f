"""The board's own view of a game that has just been set up with the draft."""

from functools import lru_cache
from typing import Any

import ilha
from ilha import Box, Game
from ilha.text import Speaker
from ilha_web.ui.scene import Scene, Subject


class Preview:
    def __init__(self, box: Box) -> None:
        self.box = box  # the last that was playable
        self.players = 2
        self.seed = 0
        self.sheet: Subject | None = None

    def game(self) -> Game:
        return _game(self.box, self.players, self.seed)

    def scene(self, t: Speaker) -> Scene[Any]:
        state = self.game().history()[-1].view
        return Scene(t, state, state, waiting=t.say("editor.only-preview"))


@lru_cache(maxsize=1)
def _game(box: Box, players: int, seed: int) -> Game:
    """The same one until something changes, since the page is painted at every key."""
    return ilha.new_game(box.game, players, seed=seed, box=box)
