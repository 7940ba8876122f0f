"""Measures Formosa Tea's suggested standing orders: how many hand-offs they leave, and what they cost.

python -m ilha_tools.benchmark.orders hand-offs [GAMES]    four regulars on the short box
python -m ilha_tools.benchmark.orders strength [PAIRS]     a master with the orders against one without
"""

import sys
from collections.abc import Collection, Sequence
from itertools import groupby

import ilha
from ilha import Game, Move
from ilha.formosa_tea.rules.action import Action
from ilha.formosa_tea.rules.orders import SUGGESTED_ORDERS
from ilha_tools.compiled.player import CompiledBot, play_out
from ilha_tools.statistics import wilson

NAME = "formosa-tea"


def play(game: Game, level: str, orders: Sequence[Collection[str]]) -> list[tuple[int, Move]]:
    """Plays to the end, and returns the decisions that the orders left to the players, with their seats."""
    seeds = (game.setup.seed * game.players + seat for seat in range(game.players))
    bots, decided = [CompiledBot(ilha.bot(level, seed)) for seed in seeds], []
    while (seat := game.player) is not None:
        if move := game.view().standing_move(orders[seat]):
            game.play(move)
        else:
            play_out(game, bots, stop_at=len(game.moves) + 1)
            decided.append((seat, game.moves[-1]))
    return decided


def hand_offs(seed: int, orders: Collection[str]) -> list[bool]:
    """For each time that a short four-player game passes to another player, whether they take an action."""
    game = ilha.new_game(NAME, 4, seed=seed, box=ilha.shipped_box(NAME, "short"))
    runs = groupby(play(game, "regular", [orders] * 4), lambda decision: decision[0])
    return [any(isinstance(move, Action) for _, move in run) for _, run in runs]


def share_of_win(seed: int, seat: int) -> float:
    """How much of the win goes to a master that follows the orders, against one that decides for itself."""
    game = ilha.new_game(NAME, 2, seed=seed)
    play(game, "master", [SUGGESTED_ORDERS if other == seat else () for other in range(2)])
    winners = game.view().winners()
    return (seat in winners) / len(winners)


def main(arguments: list[str]) -> None:
    match arguments:
        case ["hand-offs", *count]:
            for label, orders in (("no orders", frozenset[str]()), ("suggested orders", SUGGESTED_ORDERS)):
                games = [hand_offs(seed, orders) for seed in range(int(count[0]) if count else 20)]
                total, empty = sum(map(len, games)), sum(game.count(False) for game in games)
                print(
                    f"{label}: {total / len(games):.0f} hand-offs a game, at most {max(map(len, games))};"
                    f" {empty / total:.1%} hold no action"
                )
        case ["strength", *count]:
            shares = [
                share_of_win(seed, seat)
                for seed in range(int(count[0]) if count else 50)
                for seat in range(2)
            ]
            low, high = wilson(sum(shares), len(shares))
            print(f"wins {sum(shares) / len(shares):.0%} of {len(shares)} games ({low:.0%} to {high:.0%})")
        case _:
            sys.exit(__doc__)


if __name__ == "__main__":
    main(sys.argv[1:])
