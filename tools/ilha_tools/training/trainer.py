"""TD(λ): the net learns what its own later judgements turn out to be."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import permutations
from random import Random

import numpy as np

from ilha.bots.evaluator import evaluator_for
from ilha.bots.features import feature_names
from ilha.bots.net import Weights
from ilha.core.box import shipped_box
from ilha.core.rules import Setup
from ilha.registry import rules_of
from ilha_tools.training.boxes import random_box
from ilha_tools.training.model import Lesson, Model
from ilha_tools.training.self_play import Played, play

_IN_STEP = 12  # games; more would crowd each other out of the processor's cache
_BATCH = 384
_ADAPTING = 15  # generations in which the features' usual ranges are still measured
_WIN_TRACE = 0.98


@dataclass(frozen=True)
class Plan:
    generations: int
    games: int  # a generation
    hidden: int
    second: int
    trace: float  # λ, a decision
    standard: float  # the share of games in the standard box
    window: int  # games remembered
    replays: int  # games studied for each one played
    tables: tuple[tuple[int, int], ...] = ((2, 5), (3, 1), (4, 2))  # player counts, and eighths of the games
    exploring: float = 0.06
    rate: float = 0.002  # of learning, which falls tenfold over the run
    decay: float = 0.03  # of the weights
    seed: int = 1


class Trainer:
    """Pickle it to resume."""

    def __init__(self, game: str, plan: Plan) -> None:
        self.game, self.tables, self.played = game, plan.tables, 0
        self.dice, self.random = Random(plan.seed), np.random.default_rng(plan.seed)
        state = self._setup(2, plan).start()
        evaluator = evaluator_for(game, state)
        names = feature_names(evaluator.labels, evaluator.describe(state)[0][1])
        self.model = Model(names, plan.hidden, plan.second, self.random)
        self.mirrors = [_mirror(names, evaluator.alike, order) for order in permutations(evaluator.alike)]
        self.memory: deque[Played] = deque(maxlen=plan.window)
        self.is_adapted = False

    def start_from(self, weights: Weights, plan: Plan) -> None:
        """Go on from a net of the plan's size. Its own games give the features' usual ranges."""
        self.model.load(weights)
        for _ in range(_ADAPTING):
            self._play(plan)
        self._adapt(self.memory)
        self.model.load(weights)
        self.is_adapted = True

    def generation(self, plan: Plan) -> float:
        """Play some games and study. Returns the mean squared error of the leads."""
        self._play(plan)
        self.played += plan.games
        # Early games are soon out of date, so the window opens slowly.
        recent = [*self.memory][-(plan.games + self.played // 3) :]
        if not self.is_adapted:
            self._adapt(recent)
            self.is_adapted = self.played >= _ADAPTING * plan.games
        games = self.dice.choices(recent, k=plan.games * plan.replays)
        batches: list[Lesson] = []
        for players, _ in plan.tables:
            if alike := [game for game in games if len(game.scores) == players]:
                lesson = self._lesson(alike, plan.trace)
                order = self.random.permutation(len(lesson.faces))
                picks = np.array_split(order, max(1, len(order) // _BATCH))
                batches += map(lesson.part, picks)
        self.dice.shuffle(batches)
        rate = plan.rate * 0.1 ** (self.played / (plan.generations * plan.games))
        return float(np.mean([self.model.learn(batch, rate, plan.decay) for batch in batches]))

    def _play(self, plan: Plan) -> None:
        for players, eighths in plan.tables:
            setups = [self._setup(players, plan) for _ in range(plan.games * eighths // 8)]
            for at in range(0, len(setups), _IN_STEP):
                self.memory += play(setups[at : at + _IN_STEP], self.model, plan.exploring, self.dice)

    def _adapt(self, games: Sequence[Played]) -> None:
        rows = np.concatenate([game.features.reshape(-1, len(self.model.names)) for game in games])
        self.model.adapt(np.concatenate([rows[::7, mirror] for mirror in self.mirrors]))

    def _setup(self, players: int, plan: Plan) -> Setup:
        rules = rules_of(self.game)
        box = shipped_box(rules) if self.dice.random() < plan.standard else random_box(self.game, self.dice)
        return Setup(rules, rules.version, box, players, self.dice.getrandbits(32))

    def _lesson(self, games: Sequence[Played], trace: float) -> Lesson:
        mirrored = [game.features.take(self.dice.choice(self.mirrors), 2) for game in games]
        judged = [self.model.judge(seen, game.faces) for seen, game in zip(mirrored, games, strict=True)]
        scores, wins = (np.concatenate(parts) for parts in zip(*judged, strict=True))
        strayed = np.concatenate([game.strayed for game in games])[:, None]
        lengths = np.array([len(game.faces) for game in games])
        ends = np.cumsum(lengths) - 1
        later_scores = np.array([game.scores for game in games])
        later_wins = np.array([game.wins for game in games])
        for back in range(lengths.max()):
            live = np.flatnonzero(lengths > back)
            at = ends[live] - back
            score, win = scores[at], wins[at]
            # What follows an exploring move says nothing of the score before it.
            scores[at] = np.where(strayed[at], score, later_scores[live])
            wins[at] = later_wins[live]
            later_scores[live] = trace * scores[at] + (1 - trace) * score
            later_wins[live] = _WIN_TRACE * wins[at] + (1 - _WIN_TRACE) * win
        return Lesson(np.concatenate(mirrored), np.concatenate([game.faces for game in games]), scores, wins)


def _mirror(names: Sequence[str], alike: Sequence[str], order: Sequence[str]) -> list[int]:
    """Where each feature is found once the things that are alike have changed places."""
    swaps = dict(zip(alike, order, strict=True))
    parted = (name.partition(" ") for name in names)
    return [names.index(swaps.get(first, first) + space + rest) for first, space, rest in parted]
