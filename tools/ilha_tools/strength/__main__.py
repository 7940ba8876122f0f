"""Plays the bots against each other and prints the tables. Run it again to resume."""

import argparse
import sys
from collections.abc import Sequence
from functools import partial
from multiprocessing import Pool
from pathlib import Path

from tqdm import tqdm

import ilha
from ilha.registry import GAMES
from ilha_tools import ToolError, git_refs
from ilha_tools.strength.blunder_rates import blunder_rates
from ilha_tools.strength.calibration import calibration
from ilha_tools.strength.matches import FIRST_SEED, PAIRINGS, Match, play, prepare_worker, schedule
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
    add("--seed", type=_positive, default=FIRST_SEED, help="the first game's")
    add("--jobs", type=_positive, default=1, help="how many processes play")
    add("--report", action="store_true", help="play nothing, only print the tables")
    add("--against", metavar="REF", help="the git ref of the old players (default: the last release)")
    add("--blunders", action="store_true", help="also count the silly moves of each player")
    add("--calibrate", action="store_true", help="also hold `ilha.analyse` against the finished games")
    return parser


def _tables(name: str, matches: Sequence[Match], results: Results, args: argparse.Namespace) -> str:
    finished = [
        Finished(match, ilha.load(result.code), result.opening)
        for match in matches
        if match.game == name and (result := results.finished.get(match.name))
    ]
    parts = [f"## {name}", strength(finished, PAIRINGS)]
    if args.blunders:
        parts += ["### Blunders", blunder_rates(finished)]
    if args.calibrate:
        parts += ["### Chances of winning", calibration(finished)]
    return "\n\n".join(parts)


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command, and return its exit status."""
    args = _parser().parse_args(argv)
    names = [name for name in GAMES if name in (args.game or GAMES)]
    pairings = [pairing for pairing in PAIRINGS if not args.pairing or pairing.name in args.pairing]
    matches = schedule(names, pairings, args.percent, args.seed)
    try:
        ref = args.against or git_refs.last_release()
        results = Results(args.results, ref)
        waiting = [match for match in matches if match.name not in results.finished]
        if waiting and not args.report:
            with Pool(args.jobs, prepare_worker) as pool:
                played = pool.imap(partial(play, ref=ref), waiting)
                for match, result in tqdm(played, total=len(waiting), unit="game", disable=None):
                    results.add(match, result)
    except (ToolError, OSError) as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return _INTERRUPTED
    print("\n\n".join(_tables(name, matches, results, args) for name in names))
    return 0


if __name__ == "__main__":
    sys.exit(main())
