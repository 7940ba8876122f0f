"""Tunes the benchmark's greedy player: `python -m ilha_tools.training.linear GAME`.

Least squares on what the shipped net sees between the moves of one decision, so that the weights tell
what a move gains and not what merely goes along with winning.
"""

import argparse
import json
import random
from collections import defaultdict

import numpy as np

import ilha
from ilha.bots.judge import Judge
from ilha.bots.net import POINT, UNIT
from ilha.registry import GAMES, rules_of
from ilha_tools.strength.greedy import LinearWeights, advantages, weights_path

_GAMES = 60
_ROUNDS = 10  # with weights of their own
_CANDIDATES = 8
_RIDGE = 5


def fit(name: str, games: int = _GAMES) -> LinearWeights:
    dice = random.Random(1)
    lessons = defaultdict(list)
    for number in range(games):
        setup = ilha.new_game(name, (2, 3, 2, 4)[number % 4], seed=10_000 + number).setup
        state = setup.start()
        judge = Judge(setup.rules, state)
        while (seat := state.player) is not None:
            outcomes = judge.outcomes(state)
            rows = [
                [*np.divide(advantages(judge.describe(after), seat), state.players - 1), value / POINT]
                for value, _, after in dice.sample(outcomes, min(len(outcomes), _CANDIDATES))
                if after.player is not None
            ]
            if len(rows) > 1:
                lessons[min(state.round, _ROUNDS)].append(np.array(rows) - np.mean(rows, 0))
            state = dice.choice(outcomes[: 3 if dice.random() < 0.2 else 1])[2]
    weights = []
    face = np.array(rules_of(name).part("evaluator").FACE_VALUES) / POINT  # where the weights start from
    for _, parts in sorted(lessons.items()):
        table = np.concatenate(parts)
        inputs, wanted = table[:, :-1], table[:, -1] - table[:, : len(face)] @ face
        row = np.linalg.solve(inputs.T @ inputs + _RIDGE * np.eye(inputs.shape[1]), inputs.T @ wanted)
        row[: len(face)] += face
        weights.append([round(weight * UNIT) for weight in row.tolist()])
    return weights


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m ilha_tools.training.linear", description=__doc__)
    parser.add_argument("game", choices=GAMES)
    name = parser.parse_args().game
    weights_path(name).write_text(json.dumps(fit(name), separators=(",", ":")) + "\n")


if __name__ == "__main__":
    main()
