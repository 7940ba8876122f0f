"""Positions that the bots' tests share."""

from functools import cache

import ilha


def play_out(game, *levels):
    bots = [ilha.bot(levels[seat % len(levels)], seed=game.setup.seed) for seat in range(game.players)]
    while not game.is_over:
        game.play(bots[game.player].choose(game))
    return game


@cache
def _finished(name, players):
    return play_out(ilha.new_game(name, players, seed=5), "novice")


def finished(name, players=2):
    return _finished(name, players).copy()


def moments(name, count, players=2):
    """Games under way, spread from the first decision to the last."""
    game = _finished(name, players)
    return [game.after((len(game.moves) - 1) * step // (count - 1)) for step in range(count)]


def with_other_secrets(game, seed):
    """Looks the same to every player; the deck's order and the coming draws differ."""
    twin = game.copy()
    twin._state = game._state.with_secrets(seed)
    return twin
