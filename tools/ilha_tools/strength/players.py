"""Everyone who plays in the benchmark: the five levels, random play, and the bots of another version."""

import random
from collections.abc import Callable

import ilha
from ilha.core.tags import BOT_LEVELS
from ilha_tools.compiled.player import CompiledBot
from ilha_tools.strength import other_version

Player = Callable[[ilha.Game], ilha.Move | str]
OLD = "old_"  # Before a level, it means the other version's own code, which is slow.
OLD_WEIGHTS = "old_weights_"  # Before a level, it means this version's code with the other's weights.


def compiled_player(name: str, seed: int, game: str, ref: str) -> CompiledBot | None:
    """Return the compiled bot of that name, or None if that player exists only in Python."""
    if name.startswith(OLD_WEIGHTS):
        return CompiledBot(
            ilha.bot(name.removeprefix(OLD_WEIGHTS), seed), other_version.weights_folder(ref, game)
        )
    return CompiledBot(ilha.bot(name, seed)) if name in BOT_LEVELS else None


def player(name: str, seed: int, ref: str) -> Player:
    """Return the function that chooses the named player's moves, in Python."""
    if name == "random":
        dice = random.Random(seed)
        return lambda game: dice.choice(game.legal_moves())
    if name.startswith(OLD):
        return lambda game: other_version.choose(ref, name.removeprefix(OLD), seed, game)
    return ilha.bot(name, seed).choose
