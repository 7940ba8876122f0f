"""One game at a time, turn by turn, behind PettingZoo's AEC interface."""

import operator
import random
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

import ilha
from ilha.core.chance import SEEDS
from ilha.registry import folder_name
from ilha_tools.pettingzoo.encoding import encoding_of


def env(
    name: str, players: int = 2, *, box: ilha.Box | None = None, render_mode: str | None = None
) -> AECEnv:
    """A PettingZoo environment for the game of that name."""
    return OrderEnforcingWrapper(Environment(ilha.new_game(name, players, box=box), render_mode))


class Environment(AECEnv):  # type: ignore[misc]
    """A PettingZoo environment for one game, box and number of players."""

    def __init__(self, game: ilha.Game, render_mode: str | None) -> None:
        super().__init__()
        modes = ["ansi", "human"]
        if render_mode not in (None, *modes):
            raise ValueError(f"render_mode is one of {modes} or None, not {render_mode!r}")
        package = folder_name(game.name)
        self.metadata = {"name": f"{package}_v0", "render_modes": modes, "is_parallelizable": False}
        self.game, self.render_mode = game, render_mode
        self._encoding = encoding_of(game)
        self.moves, self.layout = self._encoding.moves, self._encoding.layout
        self._dice = random.Random()
        self.possible_agents = [f"player_{seat}" for seat in range(game.players)]
        self.action_spaces = {agent: spaces.Discrete(len(self.moves)) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=self._encoding.observation_space(),
                action_mask=spaces.Box(0, 1, (len(self.moves),), np.int8),
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Start a game. A seed gives one series of games, whose first is `ilha.new_game`'s for that seed."""
        if seed is None:
            seed = self._dice.randrange(len(SEEDS))
        else:
            self._dice.seed(seed := operator.index(seed))
        setup = self.game.setup
        self.game = ilha.new_game(self.game.name, setup.players, seed=seed % len(SEEDS), box=setup.box)
        self.agents = self.possible_agents[:]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, int]] = {agent: {} for agent in self.agents}
        self._pass_turn()

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        """The position from that agent's seat, and the mask of its legal actions."""
        return self._encoding.observe(self.game, self.possible_agents.index(agent))

    def step(self, action: int | None) -> None:
        """Play an action. One outside the mask raises a ValueError, and changes nothing."""
        if self.game.is_over:
            self._was_dead_step(action)
            return
        self.game.play(self._encoding.move(action))
        self._pass_turn()

    def render(self) -> str | None:
        if self.render_mode == "human":
            print(self.game.board())
        return self.game.board() if self.render_mode == "ansi" else None

    def close(self) -> None:
        """Do nothing, since there is no resource to release."""

    def _pass_turn(self) -> None:
        if self.game.player is None:
            self._reward()
        else:
            self.agent_selection = self.agents[self.game.player]
        if self.render_mode == "human":
            self.render()

    def _reward(self) -> None:
        """A lone winner gets 1, and the rewards add up to 0."""
        winners, scores, players = self.game.view().winners(), self.game.scores(), self.game.players
        for seat, agent in enumerate(self.agents):
            self.rewards[agent] = (players * (seat in winners) / len(winners) - 1) / (players - 1)
            self.terminations[agent], self.infos[agent] = True, {"score": scores[seat]}
        self._accumulate_rewards()
