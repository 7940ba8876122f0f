"""Shows whether bots of one level go for what a changed box makes rich."""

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
from ilha_tools.compiled.player import CompiledBot, play_out
from ilha_tools.strength.matches import FIRST_SEED
from ilha_tools.strength.report import ratio, table


class Richer(NamedTuple):
    """A box that differs from the standard one only by paying more for one thing."""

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
    """Return the standard box with three more `dry 1` spaces on each tea's track."""
    rules = rules_of("formosa-tea")
    standard = shipped_box(rules)
    process, more = standard.tables["process"], [{"step": "drying", "effect": "dry 1"}] * 3
    return changed_box(rules, standard, {"process": process | {tea: process[tea] + more for tea in TEAS}})


def played(name: str, box: ilha.Box | None, level: str, seed: int) -> ilha.Game:
    """Return a finished two-player game between bots of one level."""
    game = ilha.new_game(name, seed=seed, box=box)
    play_out(game, [CompiledBot(ilha.bot(level, seed))] * 2)
    return game


def replayed(game: ilha.Game, box: ilha.Box) -> ilha.Game:
    """Return a game with the same moves, in another box."""
    twin = ilha.new_game(game.name, seed=game.setup.seed, box=box)
    for move in game.moves:
        twin.play(move)
    return twin


def mean_points(games: Sequence[ilha.Game], route: str = "") -> float:
    """Return a seat's mean points from one line of the score sheet, or from all of them."""
    sheets = [game.view().score_sheet(seat) for game in games for seat in range(game.players)]
    return fmean(sheet[route] if route else sum(sheet.values()) for sheet in sheets)


def main(argv: Sequence[str] | None = None) -> None:
    """Run the command."""
    parser = argparse.ArgumentParser(prog="python -m ilha_tools.strength.following", description=__doc__)
    parser.add_argument("--level", choices=BOT_LEVELS, default="regular")
    parser.add_argument("--games", type=int, choices=range(2, 1001), default=100, metavar="N")
    args = parser.parse_args(argv)
    seeds, rows = range(FIRST_SEED, FIRST_SEED + args.games), []
    names = dict.fromkeys(richer.game for richer in RICHER)
    usual = {name: [played(name, None, args.level, seed) for seed in seeds] for name in names}
    for richer in RICHER:
        box = richer.box
        blind = [replayed(game, box) for game in usual[richer.game]]
        knowing = [played(richer.game, box, args.level, seed) for seed in seeds]
        points = ([mean_points([game], richer.route) for game in games] for games in (knowing, blind))
        rows.append([richer.game, richer.title, ratio(*points)])
    print(table(("game", "box", "points from what is rich, of those with the standard box's moves"), rows))


if __name__ == "__main__":
    main()
