"""Holds a box of Formosa Tea against the targets that its provisional values were tuned for."""

import argparse
from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import fmean

import ilha
from ilha.core.move import Move
from ilha.formosa_tea.rules.components import TEAS
from ilha_tools import ToolError
from ilha_tools.compiled.player import CompiledBot, play_out
from ilha_tools.reading import box_named
from ilha_tools.strength.matches import FIRST_SEED
from ilha_tools.strength.report import Share, ratio, share_of_win, table, win_share

GAME = "formosa-tea"
_TEA_CHOICES = ("harvest", "make", "scent", "sell", "tech")


def played(box: ilha.Box, seed: int, seats: Sequence[CompiledBot]) -> ilha.Game:
    """Return a finished game between compiled bots."""
    game = ilha.new_game(GAME, len(seats), seed=seed, box=box)
    play_out(game, seats)
    return game


def _option(move: Move) -> tuple[str, str]:
    """Return a move's kind of choice and what it chooses, or empty words if no target speaks of it."""
    kind, *words = move.notation.split()
    if kind in ("step", "rush"):
        return "pace", kind
    if kind == "gain":
        return words[0], words[1]
    teas = [word for word in words if word in TEAS]
    return (kind, teas[0]) if kind in _TEA_CHOICES and teas else ("", "")


def choices(game: ilha.Game) -> tuple[Counter[str], dict[str, float]]:
    """Return how often each option was chosen over others of its kind, and what an even share would be."""
    chosen, even, replay = Counter[str](), dict[str, float](), ilha.Game(game.setup)
    for move in game.moves:
        kind, option = _option(move)
        offered = {name for each, name in map(_option, replay.legal_moves() if kind else ()) if each == kind}
        if len(offered) > 1:
            chosen[f"{kind} {option}"] += 1
            for name in offered:
                even[f"{kind} {name}"] = even.get(f"{kind} {name}", 0) + 1 / len(offered)
        replay.play(move)
    return chosen, even


def play_style(games: Sequence[ilha.Game]) -> dict[str, Share]:
    """Return each route's share of the points, the rushes, and each option's part of an even share."""
    sheets = [[game.view().score_sheet(seat) for seat in range(game.players)] for game in games]
    totals = [sum(game.scores()) for game in games]
    found = {
        f"points from {line}": ratio([sum(sheet[line] for sheet in each) for each in sheets], totals)
        for line in sheets[0][0]
    }
    chosen, even = zip(*map(choices, games), strict=True)
    rushes = [each["pace rush"] for each in chosen]
    found["rushes"] = ratio(rushes, [each["pace rush"] + each["pace step"] for each in chosen])
    for name in sorted({name for each in even for name in each if not name.startswith("pace")}):
        found[name] = ratio([each[name] for each in chosen], [each.get(name, 0) for each in even])
    return found


def seat_wins(box: ilha.Box, players: int, seeds: range) -> list[Share]:
    """Return each seat's share of the wins between regulars."""
    games = [played(box, seed, [CompiledBot(ilha.bot("regular", seed))] * players) for seed in seeds]
    return [win_share([share_of_win(game, seat) for game in games]) for seat in range(players)]


def banned_wins(box: ilha.Box, kind: str, seeds: range) -> Share:
    """Return the share of two-player games won by a master that may not make one kind of move."""
    shares = []
    for seed in seeds:
        master = ilha.bot("master", seed)
        seats = [CompiledBot(master, banned=kind * (seat == seed % 2)) for seat in range(2)]
        shares.append(share_of_win(played(box, seed, seats), seed % 2))
    return win_share(shares)


def _rows(box: ilha.Box, games: int, seat_games: int, first: int) -> Iterator[Sequence[object]]:
    seeds = range(first, first + games)
    tables = [
        [played(box, seed, [CompiledBot(ilha.bot("master", seed))] * players) for seed in seeds]
        for players in (2, 3, 4)
    ]
    yield "mean score", *[f"{fmean(fmean(game.scores()) for game in each):.0f}" for each in tables]
    yield "decisions", *[f"{fmean(len(game.moves) for game in each):.0f}" for each in tables]
    styles = [*map(play_style, tables)]
    for name in {name: None for style in styles for name in style}:
        yield name, *[style.get(name, "") for style in styles]
    if seat_games:
        wins = [seat_wins(box, players, range(first, first + seat_games)) for players in (2, 3, 4)]
        for seat in range(4):
            yield f"wins of seat {seat + 1}", *[each[seat] if seat < len(each) else "" for each in wins]
    for kind in ("scent", "sell"):
        yield f"wins without `{kind}`", banned_wins(box, kind, seeds), "", ""


def main(argv: Sequence[str] | None = None) -> None:
    """Run the command."""
    parser = argparse.ArgumentParser(prog="python -m ilha_tools.strength.targets", description=__doc__)
    parser.add_argument("--box", default="standard", help="a box's file, or a shipped box's name")
    parser.add_argument("--games", type=int, default=100, help="between masters, for each figure")
    parser.add_argument("--seat-games", type=int, default=400, help="between regulars, at each table")
    parser.add_argument("--seed", type=int, default=FIRST_SEED, help="the first game's")
    args = parser.parse_args(argv)
    if args.games < 2:
        parser.error("--games must be at least 2")
    try:
        rows = [*_rows(box_named(GAME, args.box, "en"), args.games, args.seat_games, args.seed)]
    except (ToolError, ValueError) as error:
        parser.exit(1, f"{error}\n")
    print(table((args.box, "2 players", "3 players", "4 players"), rows))


if __name__ == "__main__":
    main()
