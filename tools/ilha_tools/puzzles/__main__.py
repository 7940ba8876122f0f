"""The command that finds puzzles and writes them to a file."""

import argparse
import json
from collections import Counter
from collections.abc import Sequence
from itertools import count
from pathlib import Path

from tqdm import tqdm

from ilha.puzzle.shipped import Row
from ilha.registry import GAMES
from ilha_tools.puzzles.choosing import MOST_OF_ONE_IDEA, chosen, usable
from ilha_tools.puzzles.ideas import IDEAS
from ilha_tools.puzzles.self_play import finds
from ilha_tools.puzzles.vetting import Find


def search(game: str, wanted: int, first_seed: int) -> list[Row]:
    """Play games until their puzzles make a good selection."""
    found: list[Find] = []
    seeds = count(first_seed)
    with tqdm(unit=" games", disable=None) as progress:
        while (rows := chosen(found, wanted)) is None:
            have = Counter(find.idea for find in found)
            scarce = {idea for idea in IDEAS.get(game, ()) if have[idea] < wanted * MOST_OF_ONE_IDEA}
            found += usable(finds(game, next(seeds), scarce))
            progress.set_postfix(found=len(found), refresh=False)
            progress.update()
    return rows


def write(rows: Sequence[Sequence[object]], path: Path) -> None:
    """Write the rows as JSON, one a line."""
    path.write_text("[\n" + ",\n".join(map(json.dumps, rows)) + "\n]\n", "utf-8", newline="\n")


def main(arguments: Sequence[str] | None = None) -> None:
    """Run the command."""
    parser = argparse.ArgumentParser("python -m ilha_tools.puzzles", description="Find puzzles in self-play.")
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("file", type=Path, help="to write them to, in the form of a game's puzzles.json")
    parser.add_argument("--count", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0, help="that of the first game")
    parser.add_argument("--append", action="store_true", help="keep the file's puzzles, and their numbers")
    given = parser.parse_args(arguments)
    kept = json.loads(given.file.read_bytes()) if given.append else []
    write([*kept, *search(given.game, given.count, given.seed)], given.file)


if __name__ == "__main__":
    main()
