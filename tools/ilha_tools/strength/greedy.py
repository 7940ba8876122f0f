"""The yardstick: a greedy player with a linear evaluator. `python -m ilha_tools.training.linear` tunes it."""

import json
from functools import cache
from itertools import chain
from operator import mul
from pathlib import Path

import ilha
from ilha.bots.bot import imagine
from ilha.bots.judge import Judge
from ilha.bots.net import POINT, UNIT
from ilha.core.features import Description
from ilha.core.rules import Rules
from ilha.core.state import State

LinearWeights = list[list[int]]  # for each round, a seat's inputs; the last row serves later rounds too
_BY_WHOLE_ACTIONS = ("jungle-rumble",)  # where taking a card does next to nothing by itself


def weights_path(game: str) -> Path:
    return Path(__file__).with_name(f"greedy-{game}.json")


@cache
def _shipped(game: str) -> LinearWeights:
    weights: LinearWeights = json.loads(weights_path(game).read_text("utf-8"))
    return weights


def advantages(description: Description, seat: int) -> list[int]:
    """Each of the seat's inputs less its rivals' mean, times the number of rivals."""
    seats = [[*chain(*groups)] for groups in description]
    return [column[seat] * len(seats) - sum(column) for column in zip(*seats, strict=True)]


class LinearJudge(Judge):
    def __init__(self, rules: Rules, state: State, weights: LinearWeights) -> None:
        super().__init__(rules, state)
        self.row = weights[min(state.round, len(weights)) - 1]

    def lead(self, state: State, seat: int) -> int:
        if state.player is None:
            return super().lead(state, seat)
        worth = [sum(map(mul, chain(*groups), self.row)) for groups in self.describe(state)]
        lead: int = worth[seat] * state.players - sum(worth)
        return lead * POINT // (UNIT * (state.players - 1))


def completed(judge: Judge, root: State, after: State) -> State:
    """A move is a whole action: the mover's further decisions in it are made greedily too."""
    while after.player == root.player and (after.round, after.active) == (root.round, root.active):
        after = judge.outcomes(after)[0][2]
    return after


def choose(game: ilha.Game, seed: int) -> ilha.Move:
    state, _ = imagine(game, seed)
    judge, seat = LinearJudge(game.setup.rules, state, _shipped(game.name)), state.player or 0
    # Left to itself, it passes for the sake of its idle workers, and scores less than half as much.
    outcomes = [outcome for outcome in judge.outcomes(state) if outcome[1].notation != "pass"]
    if game.name in _BY_WHOLE_ACTIONS:
        return max(outcomes, key=lambda outcome: judge.lead(completed(judge, state, outcome[2]), seat))[1]
    return outcomes[0][1]
