"""Everyone who plays in the benchmark: the three levels, and the yardsticks that they are held against."""

import random
from collections.abc import Callable

import ilha
from ilha.bots.bot import imagine
from ilha.bots.judge import Judge
from ilha_tools.strength import greedy

Player = Callable[[ilha.Game], ilha.Move]


def player(name: str, seed: int) -> Player:
    if name == "random":
        dice = random.Random(seed)
        return lambda game: dice.choice(game.legal_moves())
    if name == "greedy":
        return lambda game: greedy.choose(game, seed)
    if name == "net":
        return lambda game: _net_alone(game, seed)
    return ilha.bot(name, seed=seed).choose


def _net_alone(game: ilha.Game, seed: int) -> ilha.Move:
    """The master's own judgement, one move ahead: what is left of it without its search."""
    state, _ = imagine(game, seed)
    return Judge(game.setup.rules, state).outcomes(state)[0][1]
