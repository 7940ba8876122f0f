"""Everyone who plays in the benchmark: the five levels, and the yardsticks that they are held against."""

import random
from collections.abc import Callable

import ilha
from ilha_tools.strength import frozen

Player = Callable[[ilha.Game], ilha.Move | str]
OLD = "old_"  # before a level of release 0.1.0


def player(name: str, seed: int) -> Player:
    if name == "random":
        dice = random.Random(seed)
        return lambda game: dice.choice(game.legal_moves())
    if name == "greedy":
        return lambda game: max(game.legal_moves(), key=lambda move: _lead_after(game, move))
    if name == "shuffled_greedy":  # it breaks ties at random, and not by the order of the moves
        dice = random.Random(seed)
        return lambda game: max(game.legal_moves(), key=lambda move: (_lead_after(game, move), dice.random()))
    if name.startswith(OLD):
        return lambda game: frozen.choose(name.removeprefix(OLD), seed, game)
    return ilha.bot(name, seed=seed).choose


def _lead_after(game: ilha.Game, move: ilha.Move) -> int:
    """The greedy player just takes the most points now, as 0.1.0's example of a bot does."""
    seat, trial = game.view().decider, game.copy()
    trial.play(move)
    scores = trial.scores()
    return scores.pop(seat) - max(scores)
