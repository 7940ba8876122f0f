"""Turns positions into numbers and action numbers into moves, for the environments and for a trained bot."""

from dataclasses import replace
from functools import lru_cache
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from ilha import Game, Move
from ilha.core.rules import Setup
from ilha.registry import definition_of
from ilha_tools.pettingzoo import formosa_tea, jungle_rumble
from ilha_tools.pettingzoo.layout import MOST, Observer

_OBSERVERS: dict[str, type[formosa_tea.Observer | jungle_rumble.Observer]] = {
    "jungle-rumble": jungle_rumble.Observer,
    "formosa-tea": formosa_tea.Observer,
}


class Encoding:
    """The actions and observations of one game, box and number of players."""

    def __init__(self, setup: Setup) -> None:
        self.moves: tuple[Move, ...] = definition_of(setup.rules.name).action_space(setup)
        self._actions = {move: action for action, move in enumerate(self.moves)}
        self._observer: Observer = _OBSERVERS[setup.rules.name](self.moves)
        self.layout = self._observer.layout(Game(setup).view())

    def observe(self, game: Game, seat: int) -> dict[str, NDArray[Any]]:
        """The position as that seat sees it, and the mask of its legal actions."""
        mask = np.zeros(len(self.moves), np.int8)
        if seat == game.player:
            mask[[self._actions[move] for move in game.legal_moves()]] = 1
        return {"observation": self._observer.observe(game.view(), seat), "action_mask": mask}

    def move(self, action: int | None) -> Move:
        """The move that an action stands for. Raises ValueError if there is no such action."""
        if action is None or not 0 <= action < len(self.moves):
            raise ValueError(f"An action is a whole number from 0 to {len(self.moves) - 1}, not {action!r}.")
        return self.moves[action]

    def observation_space(self) -> spaces.Space[Any]:
        size = max(run.stop for run in self.layout.values())
        return spaces.Box(-MOST, MOST, (size,), np.int16)


def encoding_of(game: Game) -> Encoding:
    """The encoding of this game's box and number of players, which is made only once."""
    return _encoding(replace(game.setup, seed=0))


@lru_cache(maxsize=8)
def _encoding(setup: Setup) -> Encoding:
    return Encoding(setup)


def encode(game: Game) -> dict[str, NDArray[Any]]:
    """The `observation` and `action_mask` of the seat that must decide, as the environments give them."""
    if game.player is None:
        raise ValueError("The game is over, so no seat must decide.")
    return encoding_of(game).observe(game, game.player)


def decode(game: Game, action: int) -> Move:
    """The move that an action stands for in this game."""
    return encoding_of(game).move(action)
