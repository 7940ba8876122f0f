"""Measures each style: how much more it gets from its favourite, and whether it beats the level below."""

import argparse
from collections.abc import Callable, Sequence
from functools import lru_cache

import ilha
from ilha.core.tags import BOT_LEVELS, STYLED_LEVELS
from ilha.formosa_tea.rules.events import BatchFinished
from ilha.jungle_rumble.rules.events import Gathered
from ilha.jungle_rumble.rules.land import STARTING_LAND
from ilha.registry import GAMES, rules_of
from ilha_tools.compiled.player import CompiledBot, play_out
from ilha_tools.strength.matches import FIRST_SEED
from ilha_tools.strength.report import Share, ratio, share_of_win, table, win_share

Measure = Callable[[ilha.Game, int], int]


def _points(line: str) -> Measure:
    return lambda game, seat: game.view().score_sheet(seat)[line]


def _gathered(good: str) -> Measure:
    def measure(game: ilha.Game, seat: int) -> int:
        events = (
            event for moment in game.history() for event in moment.events if isinstance(event, Gathered)
        )
        return sum(event.amount for event in events if (event.seat, event.good) == (seat, good))

    return measure


def _large_good_batches(game: ilha.Game, seat: int) -> int:
    events = (
        event for moment in game.history() for event in moment.events if isinstance(event, BatchFinished)
    )
    return sum(event.seat == seat and event.grade == "good" and event.count >= 5 for event in events)


# What each style lives for, in a finished game.
FAVOURITES: dict[str, Measure] = {
    "shopkeeper": _points("shops"),
    "miner": _gathered("gold"),
    "hunter": _gathered("food"),
    "farmer": lambda game, seat: len(game.position().villages[seat].fields) - len(STARTING_LAND.fields),
    "scenter": _points("scented"),
    "pedlar": _points("domestic"),
    "artisan": _large_good_batches,
    "exporter": _points("exports"),
}


Duel = tuple[ilha.Game, int]  # a finished game, and the seat of the bot that is measured


@lru_cache(maxsize=3)
def duels(name: str, level: str, style: str, rival: str, seeds: range) -> list[Duel]:
    """Return two-player games against a plain rival. The measured bot starts every other one."""
    games = []
    for seed in seeds:
        game, seats = ilha.new_game(name, seed=seed), [CompiledBot(ilha.bot(rival, seed + 1))] * 2
        if not game.setup.rules.has_chance:  # Masters would otherwise repeat one game.
            play_out(game, [CompiledBot(ilha.bot("novice", seed))] * 2, stop_at=8)
        seats[seed % 2] = CompiledBot(ilha.bot(level, seed, style=style))
        play_out(game, seats)
        games.append((game, seed % 2))
    return games


def favourite_ratios(name: str, level: str, style: str, seeds: range) -> tuple[Share, Share]:
    """Return what a style gets from its favourite against a plain bot of its level.

    The first figure is over what a plain bot gets in its place, and the second over what its rival gets.
    """
    measure, plain, styled = (
        FAVOURITES[style],
        *(duels(name, level, each, level, seeds) for each in ("", style)),
    )
    own = [measure(game, seat) for game, seat in styled]
    in_its_place = [(measure(game, 0) + measure(game, 1)) / 2 for game, _ in plain]
    return ratio(own, in_its_place), ratio(own, [measure(game, 1 - seat) for game, seat in styled])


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
    parser.add_argument("--seed", type=int, default=FIRST_SEED, help="the first game's")
    args = parser.parse_args(argv)
    if args.games < 2:
        parser.error("--games must be at least 2")
    seeds = range(args.seed, args.seed + args.games)
    rows = [
        (
            level,
            style,
            *favourite_ratios(name, level, style, seeds),
            wins_against_level_below(name, level, style, seeds),
        )
        for name in args.game or GAMES
        for level in args.level or STYLED_LEVELS
        for style in rules_of(name).bot_styles
    ]
    print(
        table(("level", "style", "of a plain bot's", "of its rival's", "wins against the level below"), rows)
    )


if __name__ == "__main__":
    main()
