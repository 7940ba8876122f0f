"""Shows whether bots of one level follow a changed box: by their scores, and against a bot blind to it."""

import argparse
from collections.abc import Sequence
from copy import deepcopy
from statistics import fmean
from typing import Any, NamedTuple

import ilha
from ilha.boxes.check import changed_box
from ilha.core.box import shipped_box
from ilha.core.tags import BOT_LEVELS
from ilha.formosa_tea.rules.components import TEAS
from ilha.registry import rules_of
from ilha_tools.strength.report import share_of_win, table


class Richer(NamedTuple):
    game: str
    title: str
    route: str  # of the score sheet, that the box makes rich
    table: str
    values: dict[str, Any]

    @property
    def box(self) -> ilha.Box:
        rules = rules_of(self.game)
        standard = shipped_box(rules)
        return changed_box(rules, standard, {self.table: standard.tables[self.table] | self.values})


def _boxes() -> list[Richer]:
    tea, jungle = "formosa-tea", "jungle-rumble"
    tables = deepcopy(shipped_box(rules_of(tea)).tables)
    events, merchants = tables["events"]["cards"], tables["merchants"]["cards"]
    for card in [card for card in events if "final" not in card or card["final"] == "scented"]:
        card |= {"final": "scented", "points": 5}
    for card in merchants:
        card["points"] = [2 * points for points in card["points"]]
    road = [3 * points for points in tables["domestic"]["points"]]
    return [
        Richer(tea, "good batches pay up to 45", "good", "grading", {"good_batch": [0, 5, 10, 20, 30, 45]}),
        Richer(tea, "six events pay 5 for scented tea", "events", "events", {"cards": events}),
        Richer(tea, "merchants pay double", "exports", "merchants", {"cards": merchants}),
        Richer(tea, "the road pays treble", "domestic", "domestic", {"points": road}),
        Richer(jungle, "a river bank scores 3", "rivers", "points", {"river_bank": 3}),
        Richer(jungle, "sold gold scores 7", "shops", "points", {"sold_gold": 7}),
        Richer(jungle, "a cat scores 7", "cats", "points", {"cat": 7}),
        Richer(jungle, "kept gold scores 3", "gold", "points", {"gold": 3}),
    ]


RICHER = _boxes()


def longer_tracks() -> ilha.Box:
    """Three more `dry 1` spaces on each tea's track. No standard game can be replayed in it."""
    rules = rules_of("formosa-tea")
    standard = shipped_box(rules)
    process, more = standard.tables["process"], [{"step": "drying", "effect": "dry 1"}] * 3
    return changed_box(rules, standard, {"process": process | {tea: process[tea] + more for tea in TEAS}})


def played(name: str, box: ilha.Box | None, level: str, seed: int) -> ilha.Game:
    game, bot = ilha.new_game(name, seed=seed, box=box), ilha.bot(level, seed=seed)
    while not game.is_over:
        game.play(bot.choose(game))
    return game


def replayed(game: ilha.Game, box: ilha.Box) -> ilha.Game:
    twin = ilha.new_game(game.name, seed=game.setup.seed, box=box)
    for move in game.moves:
        twin.play(move)
    return twin


def duel(name: str, box: ilha.Box, level: str, seed: int) -> float:
    """The share of the win for a bot that knows the box, against one that sees the standard box instead."""
    game, twin = ilha.new_game(name, seed=seed, box=box), ilha.new_game(name, seed=seed)
    bot, knowing = ilha.bot(level, seed=seed), seed % 2
    while not game.is_over:
        move = bot.choose(game if game.player == knowing else twin)
        game.play(move)
        twin.play(move)
    return share_of_win(game, knowing)


def mean_points(games: Sequence[ilha.Game], route: str = "") -> float:
    sheets = [game.view().score_sheet(seat) for game in games for seat in range(game.players)]
    return fmean(sheet[route] if route else sum(sheet.values()) for sheet in sheets)


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m ilha_tools.strength.following", description=__doc__)
    parser.add_argument("--level", choices=BOT_LEVELS, default="regular")
    parser.add_argument("--games", type=int, choices=range(1, 1001), default=40, metavar="N")
    args = parser.parse_args(argv)
    seeds, rows = range(args.games), []
    names = dict.fromkeys(richer.game for richer in RICHER)
    usual = {name: [played(name, None, args.level, seed) for seed in seeds] for name in names}
    for richer in RICHER:
        box = richer.box
        blind = [replayed(game, box) for game in usual[richer.game]]
        knowing = [played(richer.game, box, args.level, seed) for seed in seeds]
        both = knowing, blind
        scores, rich = ([mean_points(games, route) for games in both] for route in ("", richer.route))
        rounds = [fmean(game.view().round for game in games) for games in both]
        compared = [f"{knows:.0f} to {standard:.0f}" for knows, standard in (scores, rich, rounds)]
        wins = sum(duel(richer.game, box, args.level, seed) for seed in seeds)
        ratio = f"{scores[0] / scores[1]:.2f}"
        rows.append([richer.game, richer.title, ratio, *compared, f"{wins:g} of {args.games}"])
    heads = ("score, to the standard box's moves", "from what is rich", "rounds", "wins against a blind bot")
    print(table(("game", "box", "ratio", *heads), rows))
    longer = [played("formosa-tea", longer_tracks(), args.level, seed) for seed in seeds]
    print(
        f"\nWith longer tracks the mean score is {mean_points(longer):.0f},",
        f"and the lowest {min(min(game.scores()) for game in longer)}.",
        f"In the standard box the mean is {mean_points(usual['formosa-tea']):.0f}.",
    )


if __name__ == "__main__":
    main()
