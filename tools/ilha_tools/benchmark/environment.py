"""The PettingZoo environments beside PettingZoo's chess: `python -m ilha_tools.benchmark.environment`.

A step is `last()`, a random action from the mask, and `step()`. Needs the extras `rl` and `bench`.
"""

import argparse
from typing import Any

import numpy as np
from pettingzoo.classic.chess import chess

from ilha.registry import GAMES, rules_of
from ilha_tools.benchmark.engine import Work, rates
from ilha_tools.pettingzoo import env


def main() -> None:
    """Print each environment's steps a second."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("seconds", nargs="?", type=float, default=30, help="of CPU time; default 30")
    tables = {f"{name} for {seats}": env(name, seats) for name in GAMES for seats in rules_of(name).players}
    tables["PettingZoo's chess"] = chess.env()
    measured = rates([*map(_random_games, tables.values())], parser.parse_args().seconds)
    for name, rate in zip(tables, measured, strict=True):
        print(f"{name}: {rate:,.0f} steps a second; {rate / measured[-1]:.1f} times chess")


def _random_games(table: Any) -> Work:
    dice = np.random.default_rng(0)
    table.reset(seed=0)

    def game() -> int:
        steps = 0
        table.reset()
        for _ in table.agent_iter():
            seen, _, terminated, truncated, _ = table.last()
            table.step(None if terminated or truncated else dice.choice(np.flatnonzero(seen["action_mask"])))
            steps += 1
        return steps

    return game


if __name__ == "__main__":
    main()
