"""The board's own view of a game with the draft, just set up or half played."""

from functools import lru_cache
from typing import Any, Literal

import ilha
from ilha import Box, Game
from ilha.core.chance import Chance
from ilha.text import Translator
from ilha_web.games.registry import view_of
from ilha_web.ui.geometry import BoardSize
from ilha_web.ui.scene import Scene, Subject

_DECISIONS_EACH = 40


class Preview:
    """The sample game that shows what a draft looks like on the board."""

    def __init__(self, box: Box) -> None:
        self.box = box  # the last that was playable
        self.players = 2
        self.seed = 0
        self.stage: Literal["start", "middle"] = "start"
        self.sheet: Subject | None = None

    def game(self) -> Game:
        return _game(self.box, self.players, self.seed, self.stage == "middle")

    def scene(self, t: Translator, size: BoardSize) -> Scene[Any]:
        state = self.game().history()[-1].view
        return Scene(t, state, state, waiting=t.say("editor.only-preview"), size=size)


@lru_cache(maxsize=1)
def _game(box: Box, players: int, seed: int, is_under_way: bool) -> Game:
    """The sample game. It is cached, since the page is painted at every key press."""
    game = ilha.new_game(box.game, players, seed=seed, box=box)
    chance, is_quiet = Chance(seed), view_of(box.game).is_quiet
    # Moves are random, since the bots run only in the worker. Passing is avoided, to fill the board.
    while is_under_way and not game.is_over and len(game.moves) < _DECISIONS_EACH * players:
        moves = sorted(game.legal_moves(), key=str)
        busy = [move for move in moves if not is_quiet(move)] or moves
        move = busy[chance.below(len(busy))]
        game.play(move)
    if game.is_over:
        game.undo()
    return game
