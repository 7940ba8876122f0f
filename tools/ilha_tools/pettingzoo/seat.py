"""One seat against our bots, as a Gymnasium environment."""

from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

import ilha
from ilha.core.chance import SEEDS
from ilha_tools.pettingzoo.encoding import encoding_of

Observation = NDArray[np.int16]


class SeatEnv(gymnasium.Env[Observation, int]):
    """The learner plays one seat, which is drawn anew for each game. Bots of one level play the others.

    A step's reward is the change in the learner's score, so a game's rewards add up to the points that it
    gained. `action_masks` gives the legal actions.
    """

    def __init__(
        self, name: str, players: int = 2, *, rival: str = "beginner", box: ilha.Box | None = None
    ) -> None:
        self.game = ilha.new_game(name, players, box=box)
        self.seat = 0
        self._rival = ilha.bot(rival)
        self._level = rival
        self._encoding = encoding_of(self.game)
        self._mask = np.zeros(len(self._encoding.moves), np.int8)
        self.observation_space = self._encoding.observation_space()
        self.action_space = gymnasium.spaces.Discrete(len(self._encoding.moves))  # type: ignore[assignment]

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Starts a game, and lets the bots play until the learner must decide."""
        super().reset(seed=seed)
        setup, deal = self.game.setup, int(self.np_random.integers(len(SEEDS)))
        self.game = ilha.new_game(self.game.name, setup.players, seed=deal, box=setup.box)
        self.seat = int(self.np_random.integers(setup.players))
        self._rival = ilha.bot(self._level, seed=deal)
        return self._let_bots_play()

    def step(self, action: int) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """Plays an action and the bots' answers. An illegal one raises ValueError, and changes nothing."""
        before = self.game.scores()[self.seat]
        self.game.play(self._encoding.move(action))
        observation, info = self._let_bots_play()
        return observation, float(info["score"] - before), self.game.is_over, False, info

    def action_masks(self) -> NDArray[np.int8]:
        """1 for each legal action. sb3-contrib's MaskablePPO asks for it by this name."""
        return self._mask

    def _let_bots_play(self) -> tuple[Observation, dict[str, Any]]:
        game = self.game
        while game.player not in (None, self.seat):
            game.play(self._rival.choose(game))
        seen = self._encoding.observe(game, self.seat)
        self._mask = seen["action_mask"]
        return seen["observation"], {"action_mask": self._mask, "score": game.scores()[self.seat]}
