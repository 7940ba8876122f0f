"""Prints how often each kind of player passes each chapter, and keeps a three-star line for every one."""

import argparse
import json
import sys
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path
from statistics import fmean

from ilha.registry import GAMES
from ilha_tools.journey.lines import find_line, line_of, wins_every_star
from ilha_tools.journey.players import RANDOM, pass_rate
from ilha_tools.statistics import wilson
from ilha_web.features.journey.chapter import Chapter, chapters_of
from ilha_web.storage.journey import MOST_STARS

LEVELS = ("novice", "regular", "master")  # A chapter's ease is the mean of their pass rates.


def keep_lines(chapters: Sequence[Chapter], file: Path, tries: int) -> list[str]:
    """Checks the file's line for each chapter, and searches anew where it fails. Returns what is wrong."""
    lines: dict[str, str] = json.loads(file.read_bytes()) if file.exists() else {}
    faults = []
    for chapter in chapters:
        key = str(chapter.number)
        if key in lines and wins_every_star(chapter, lines[key].split("; ")):
            continue
        best = find_line(chapter, tries)
        if best.stars() == MOST_STARS:
            lines[key] = "; ".join(line_of(best))
        else:
            faults.append(f"chapter {key}: the best line found wins {best.stars()} of the stars")
    ordered = {key: lines[key] for key in sorted(lines, key=int)}
    file.write_text(json.dumps(ordered, indent=1) + "\n", "utf-8", newline="\n")
    return faults


def print_difficulty(chapters: Sequence[Chapter], games: int) -> list[str]:
    """Prints a table of pass rates in per cent. Returns what is wrong with them."""
    print(f"| chapter | {' | '.join((RANDOM, *LEVELS))} | mean of the bots |")
    print("| --: " * (len(LEVELS) + 3) + "|")
    eases, faults = {}, []
    for chapter in chapters:
        by_chance, *rates = (pass_rate(chapter, level, games) for level in (RANDOM, *LEVELS))
        eases[chapter.number] = fmean(rates)
        cells = (f"{100 * rate:.0f}" for rate in (by_chance, *rates, fmean(rates)))
        print(f"| {chapter.number} | {' | '.join(cells)} |", flush=True)
        if by_chance and not chapter.teaches:
            faults.append(f"chapter {chapter.number}: random play passes it")
    tries = games * len(LEVELS)
    least = {number: wilson(ease * tries, tries)[0] for number, ease in eases.items()}
    easier = (later for earlier, later in pairwise(eases) if least[later] > eases[earlier])
    return faults + [f"chapter {number}: it is clearly easier than the one before" for number in easier]


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser("python -m ilha_tools.journey", description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("file", type=Path, help="of three-star lines, to check and bring up to date")
    parser.add_argument("--chapters", type=int, nargs="+", metavar="N", help="by default, all")
    parser.add_argument("--games", type=int, default=20, help="for each player and chapter; 0 for no table")
    parser.add_argument("--tries", type=int, default=300, help="in the search for one chapter's line")
    given = parser.parse_args(arguments)
    chapters = [one for one in chapters_of(given.game) if not given.chapters or one.number in given.chapters]
    faults = keep_lines(chapters, given.file, given.tries)
    faults += print_difficulty(chapters, given.games) if given.games > 0 else []
    print("\n".join(faults) or "Every star can be won, and no check failed.")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
