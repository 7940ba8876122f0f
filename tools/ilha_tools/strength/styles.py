"""Measures each style: how much more it gets from its favourite, and whether it beats the level below."""

import argparse
from collections.abc import Callable, Sequence
from typing import Any

import ilha
from ilha.core.tags import BOT_LEVELS, STYLED_LEVELS
from ilha.registry import GAMES, rules_of
from ilha_tools.compiled.player import CompiledBot, play_out
from ilha_tools.strength.report import Share, ratio, share_of_win, table, win_share


def _sheet_line(line: str) -> Callable[[Any, int], int]:
    return lambda state, seat: int(state.score_sheet(seat)[line])


def _gold_points(state: Any, seat: int) -> int:
    sold = sum(shop.stock for shop in state.villages[seat].shops if shop.good == "gold")
    return int(state.score_sheet(seat)["gold"] + sold * state.box.points.sold_gold)


# What each style lives for, in a finished game.
FAVOURITES: dict[str, Callable[[Any, int], int]] = {
    "shopkeeper": _sheet_line("shops"),
    "miner": _gold_points,
    "hunter": _sheet_line("food"),
    "farmer": lambda state, seat: len(state.villages[seat].land.fields),
    "scenter": _sheet_line("scented"),
    "pedlar": _sheet_line("domestic"),
    "artisan": _sheet_line("good"),
    "exporter": _sheet_line("exports"),
}


def duels(name: str, level: str, style: str, rival: str, seeds: range) -> list[tuple[ilha.Game, int]]:
    """Return two-player games against a plain rival, each with the styled bot's seat, which alternates."""
    games = []
    for seed in seeds:
        game, seats = ilha.new_game(name, seed=seed), [CompiledBot(ilha.bot(rival, seed + 1))] * 2
        if not game.setup.rules.has_chance:  # Masters would otherwise repeat one game.
            play_out(game, [CompiledBot(ilha.bot("novice", seed))] * 2, stop_at=8)
        seats[seed % 2] = CompiledBot(ilha.bot(level, seed, style=style))
        play_out(game, seats)
        games.append((game, seed % 2))
    return games


def favourite_ratio(name: str, level: str, style: str, seeds: range) -> Share:
    """Return what a style gets from its favourite, over what its plain rival of the same level gets."""
    ends = [(game.view(), seat) for game, seat in duels(name, level, style, level, seeds)]
    measure = FAVOURITES[style]
    return ratio([measure(end, seat) for end, seat in ends], [measure(end, 1 - seat) for end, seat in ends])


def wins_against_level_below(name: str, level: str, style: str, seeds: range) -> Share:
    """Return a styled bot's share of the wins against a plain bot of the level below."""
    below = BOT_LEVELS[[*BOT_LEVELS].index(level) - 1]  # type: ignore[arg-type]
    return win_share([share_of_win(game, seat) for game, seat in duels(name, level, style, below, seeds)])


def main(argv: Sequence[str] | None = None) -> None:
    """Run the command."""
    parser = argparse.ArgumentParser(prog="python -m ilha_tools.strength.styles", description=__doc__)
    parser.add_argument("--game", choices=GAMES, action="append", help="default: both")
    parser.add_argument("--level", choices=STYLED_LEVELS, action="append", help="default: all")
    parser.add_argument("--games", type=int, default=100, help="for each figure")
    parser.add_argument("--seed", type=int, default=1_000_000, help="the first game's")
    args = parser.parse_args(argv)
    if args.games < 2:
        parser.error("--games must be at least 2")
    seeds = range(args.seed, args.seed + args.games)
    rows = [
        (
            style,
            level,
            *[measure(name, level, style, seeds) for measure in (favourite_ratio, wins_against_level_below)],
        )
        for name in args.game or GAMES
        for style in rules_of(name).bot_styles
        for level in args.level or STYLED_LEVELS
    ]
    print(table(("style", "level", "favourite, of the plain bot's", "wins against the level below"), rows))


if __name__ == "__main__":
    main()
