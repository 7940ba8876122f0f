"""Plays the bots against each other and prints the tables. Run it again to resume."""

import argparse
import sys
from collections.abc import Sequence
from multiprocessing import Pool
from pathlib import Path

from tqdm import tqdm

import ilha
from ilha.registry import GAMES
from ilha_tools import ToolError
from ilha_tools.strength.balance import balance
from ilha_tools.strength.blunder_rates import blunder_rates
from ilha_tools.strength.calibration import calibration
from ilha_tools.strength.matches import PAIRINGS, Match, Pairing, play, prepare_worker, schedule
from ilha_tools.strength.report import Finished, strength
from ilha_tools.strength.results import Results

_INTERRUPTED = 130


def _positive(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m ilha_tools.strength", description=__doc__)
    add = parser.add_argument
    add("results", type=Path, help="the file that keeps the finished games")
    add("--game", choices=GAMES, action="append", help="default: both")
    add("--pairing", choices=[pairing.name for pairing in PAIRINGS], action="append", help="default: all")
    add("--percent", type=_positive, default=100, help="of each pairing's usual number of games")
    add("--jobs", type=_positive, default=1, help="how many processes play")
    add("--report", action="store_true", help="play nothing, only print the tables")
    add("--calibrate", action="store_true", help="also hold `ilha.analyse` against the finished games")
    return parser


def _tables(
    name: str, pairings: Sequence[Pairing], matches: Sequence[Match], results: Results, calibrate: bool
) -> str:
    finished = [
        Finished(match, ilha.load(result.code), result.opening)
        for match in matches
        if match.game == name and (result := results.finished.get(match.name))
    ]
    parts = [f"## {name}", strength(finished, pairings), "### Silly moves", blunder_rates(finished)]
    for pairing in pairings:
        games = [one for one in finished if one.match.pairing == pairing]
        if games and pairing.challenger == pairing.field == "grandmaster":
            parts += [f"### {pairing.players} grandmasters", balance(games)]
    if calibrate:
        parts += ["### Chances of winning", calibration(finished)]
    return "\n\n".join(parts)


def main(argv: Sequence[str] | None = None) -> int:
    args = _parser().parse_args(argv)
    names = [name for name in GAMES if name in (args.game or GAMES)]
    pairings = [pairing for pairing in PAIRINGS if not args.pairing or pairing.name in args.pairing]
    matches = schedule(names, pairings, args.percent)
    try:
        results = Results(args.results)
        waiting = [match for match in matches if match.name not in results.finished]
        if waiting and not args.report:
            with Pool(args.jobs, prepare_worker) as pool:
                for match, result in tqdm(pool.imap(play, waiting), total=len(waiting), unit="game"):
                    results.add(match, result)
    except (ToolError, OSError) as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return _INTERRUPTED
    print("\n\n".join(_tables(name, pairings, matches, results, args.calibrate) for name in names))
    return 0


if __name__ == "__main__":
    sys.exit(main())
