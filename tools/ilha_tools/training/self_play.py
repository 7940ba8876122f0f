"""TD(λ): the net plays itself one move ahead, and learns what its own later judgements turn out to be."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ilha.bots.judge import Judge
from ilha.bots.net import POINT, Net, Weights
from ilha.core.box import shipped_box
from ilha.core.rules import Rules, Setup
from ilha_tools.training.model import Floats, Model

_TABLES = (2, 3, 2, 4)  # player counts, in turn
_BATCH = 256


@dataclass(frozen=True)
class Plan:
    generations: int
    games: int  # a generation
    hidden: int
    second: int
    trace: float  # λ, a decision
    seed: int
    cooling: int = 280  # generations in which the learning rate falls tenfold
    window: int = 25  # generations remembered
    replays: int = 5  # games studied for each one played
    exploring: float = 0.06
    forgiving: bool = False  # whether what follows an exploring move is left out of the lesson before it
    decay: float = 0.02  # of the weights


class Played(NamedTuple):
    seats: NDArray[np.int16]  # positions, seats, inputs
    scores: list[int]
    strayed: set[int]  # the positions where the move was not the best
    face_values: tuple[int, ...]


class Generation(NamedTuple):
    weights: Weights
    error: float
    mean_scores: dict[int, float]  # by player count


def play(rules: Rules, players: int, net: Net | None, plan: Plan, random: np.random.Generator) -> Played:
    """With no net, at random."""
    state = Setup(rules, rules.version, shipped_box(rules), players, int(random.integers(2**32))).start()
    judge = Judge(rules, state, net or _blank(rules))
    positions: list[list[list[int]]] = []
    strayed = set()
    while state.player is not None:
        positions.append([[*chain(*groups)] for groups in judge.describe(state)])
        if net is None:
            legal = state.legal_moves()
            state.advance(legal[random.integers(len(legal))])
        else:
            outcomes = judge.outcomes(state)
            # Mostly a near miss, now and then anything: the search will ask about bad positions too.
            reach = len(outcomes) if random.random() < 0.3 else min(3, len(outcomes))
            rank = random.integers(reach) if random.random() < plan.exploring else 0
            if rank and plan.forgiving:
                strayed.add(len(positions) - 1)
            state = outcomes[rank][2]
    return Played(np.array(positions, np.int16), state.scores(), strayed, judge.evaluator.FACE_VALUES)


def _blank(rules: Rules) -> Net:
    """Takes every position at its face value."""
    none: Weights = {
        "first": [],
        "first_bias": [0],
        "own": [[0]],
        "rivals": [[0]],
        "second_bias": [0],
        "out": [0],
    }
    return Net(none, rules.part("evaluator").FACE_VALUES)


def _leads(scores: NDArray[np.floating]) -> NDArray[np.floating]:
    players = scores.shape[-1]
    leads: NDArray[np.floating] = (scores * players - scores.sum(-1, keepdims=True)) / (players - 1)
    return leads


def _lesson(game: Played, model: Model, trace: float) -> tuple[Floats, Floats]:
    seats = game.seats.astype(np.float32)
    face = np.array(game.face_values, np.float32) / POINT
    now = _leads(seats[:, :, : len(face)] @ face)
    values = now + model.to_come(seats)
    wanted = np.empty_like(values)
    later = _leads(np.array(game.scores, np.float32))
    for at in range(len(values) - 1, -1, -1):
        wanted[at] = later = values[at] if at in game.strayed else later
        later = trace * later + (1 - trace) * values[at]
    return seats, (wanted - now).astype(np.float32)


def _study(games: list[Played], model: Model, plan: Plan, rate: float, random: np.random.Generator) -> float:
    batches: list[tuple[Floats, Floats]] = []
    for players in sorted({len(game.scores) for game in games}):
        lessons = [_lesson(game, model, plan.trace) for game in games if len(game.scores) == players]
        seats, wanted = (np.concatenate(parts) for parts in zip(*lessons, strict=True))
        picks = np.array_split(random.permutation(len(seats)), max(1, len(seats) // _BATCH))
        batches += [(seats[pick], wanted[pick]) for pick in picks]
    order: list[int] = random.permutation(len(batches)).tolist()
    return float(np.mean([model.learn(*batches[at], rate, plan.decay) for at in order]))


def train(rules: Rules, plan: Plan) -> Iterator[Generation]:
    random = np.random.default_rng(plan.seed)
    tables = [_TABLES[number % len(_TABLES)] for number in range(plan.games)]
    face_values = rules.part("evaluator").FACE_VALUES
    beginner = _blank(rules) if len(face_values) > 1 else None  # the score alone is no guide
    fresh = [play(rules, players, beginner, plan, random) for players in tables]
    inputs = np.concatenate([game.seats.reshape(-1, game.seats.shape[-1]) for game in fresh])
    scale = np.clip(np.sqrt(np.mean(inputs.astype(np.float32) ** 2, 0)) * 1.5, 1, None)
    scale[0] = 60  # random play scores too little to show a score's usual size
    model = Model(scale, plan.hidden, plan.second, random)
    memory = deque(fresh, plan.window * plan.games)
    for number in range(plan.generations):
        # Early games are soon out of date, so the window opens slowly.
        recent = min(len(memory), plan.games * (2 + number // 3))
        games = [memory[-1 - at] for at in random.integers(recent, size=plan.games * plan.replays)]
        error = _study(games, model, plan, 0.003 * 0.1 ** (number / plan.cooling), random)
        weights = model.weights()
        net = Net(weights, face_values)
        fresh = [play(rules, players, net, plan, random) for players in tables]
        memory.extend(fresh)
        means = {
            players: float(np.mean([game.scores for game in fresh if len(game.scores) == players]))
            for players in sorted(set(tables))
        }
        yield Generation(weights, error, means)
