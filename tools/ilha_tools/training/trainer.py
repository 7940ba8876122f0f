"""TD(λ): the net learns what its own later judgements turn out to be."""

from collections import deque
from collections.abc import Sequence
from itertools import permutations
from random import Random

import numpy as np
from numpy.typing import NDArray

import ilha
from ilha.bots.evaluator import evaluator_for
from ilha.bots.net import Weights
from ilha_tools.compiled.net import SECOND_UNITS, CompiledNet
from ilha_tools.compiled.player import features_of
from ilha_tools.reading import box_named
from ilha_tools.training.boxes import random_box
from ilha_tools.training.model import Lesson, Model
from ilha_tools.training.plans import RANDOM, Plan
from ilha_tools.training.self_play import Played, self_play

_GAMES_A_BOX = 8  # Drawing and checking a box takes longer than a game in it.
_BATCH = 384
_ADAPTING = 15  # generations in which the features' usual ranges are still measured
_WIN_TRACE = 0.98


class Trainer:
    """One run of a plan: it plays and studies, a generation at a time."""

    def __init__(self, game: str, plan: Plan) -> None:
        self.game, self.plan = game, plan
        self.generations = self.played = 0
        self.dice, self.random = Random(plan.seed), np.random.default_rng(plan.seed)
        names, alike = features_of(game), evaluator_for(game, ilha.new_game(game, seed=0).view()).alike
        self.model = Model(names, plan.hidden, SECOND_UNITS, self.random)
        # Each training position is reused with the things that are alike, such as the teas, permuted.
        self.permutations = [_permuted(names, alike, order) for order in permutations(alike)]
        self.memory: deque[Played] = deque(maxlen=plan.window)
        self.is_adapted = False

    def start_from(self, weights: Weights) -> None:
        """Go on from a net of the plan's size. Its own games give the features' usual ranges."""
        self.model.load(weights)
        for _ in range(_ADAPTING):
            self._play()
        self._adapt(self.memory)
        self.model.load(weights)
        self.is_adapted = True

    def generation(self) -> float:
        """Play some games and study. Returns the mean squared error of the leads."""
        plan, games = self.plan, sum(self.plan.games.values())
        self._play()
        self.generations += 1
        self.played += games
        # Early games are soon out of date, so the window opens slowly.
        recent = [*self.memory][-(games + self.played // 3) :]
        if not self.is_adapted:
            self._adapt(recent)
            self.is_adapted = self.generations >= _ADAPTING
        studied = self.dice.choices(recent, k=round(games * plan.replays))
        batches: list[Lesson] = []
        for players in plan.games:
            if alike := [game for game in studied if len(game.scores) == players]:
                lesson = self._lesson(alike, plan.trace)
                order = self.random.permutation(len(lesson.faces))
                batches += map(lesson.part, np.array_split(order, max(1, len(order) // _BATCH)))
        self.dice.shuffle(batches)
        rate = plan.rate * 0.1 ** (self.generations / plan.generations)
        return float(np.mean([self.model.learn(batch, rate, plan.decay) for batch in batches]))

    def _play(self) -> None:
        net, boxes = CompiledNet(self.model.weights(), self.model.names), self.plan.boxes
        for players, games in self.plan.games.items():
            for done in range(0, games, _GAMES_A_BOX):
                [name] = self.dice.choices([*boxes], [*boxes.values()])
                box = random_box(self.game, self.dice) if name == RANDOM else box_named(self.game, name, "en")
                seeds = [self.dice.getrandbits(32) for _ in range(min(_GAMES_A_BOX, games - done))]
                self.memory += self_play(box, players, seeds, net, self.plan.exploring)

    def _adapt(self, games: Sequence[Played]) -> None:
        rows = np.concatenate([game.features.reshape(-1, len(self.model.names))[::7] for game in games])
        self.model.adapt(np.concatenate([rows[:, order] for order in self.permutations]))

    def _lesson(self, games: Sequence[Played], trace: float) -> Lesson:
        """Return the games' positions, each with the λ-weighted mean of the judgements that followed it."""
        permuted = [game.features for game in games]
        if len(self.permutations) > 1:
            permuted = [features.take(self.dice.choice(self.permutations), 2) for features in permuted]
        judged = [self.model.judge(seen, game.faces) for seen, game in zip(permuted, games, strict=True)]
        scores, wins = (np.concatenate(parts) for parts in zip(*judged, strict=True))
        explored = np.concatenate([game.explored for game in games])[:, None]
        lengths = np.array([len(game.faces) for game in games])
        ends = np.cumsum(lengths) - 1
        later_scores = np.array([game.scores for game in games])
        later_wins = np.array([game.wins for game in games])
        for back in range(lengths.max()):
            live = np.flatnonzero(lengths > back)
            at = ends[live] - back
            score, win = scores[at], wins[at]
            # What follows an exploring move says nothing of the score before it.
            scores[at] = np.where(explored[at], score, later_scores[live])
            wins[at] = later_wins[live]
            later_scores[live] = trace * scores[at] + (1 - trace) * score
            later_wins[live] = _WIN_TRACE * wins[at] + (1 - _WIN_TRACE) * win
        return Lesson(np.concatenate(permuted), np.concatenate([game.faces for game in games]), scores, wins)


def _permuted(names: Sequence[str], alike: Sequence[str], order: Sequence[str]) -> NDArray[np.int64]:
    """Return where each feature is found once the things that are alike have changed places."""
    swaps = dict(zip(alike, order, strict=True))
    parted = (name.partition(" ") for name in names)
    return np.array([names.index(swaps.get(first, first) + space + rest) for first, space, rest in parted])
