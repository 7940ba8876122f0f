import argparse
import json
from collections.abc import Sequence
from itertools import count
from pathlib import Path

from tqdm import tqdm

from ilha.puzzle.shipped import Row
from ilha.registry import GAMES
from ilha_tools.puzzles.choosing import chosen, usable
from ilha_tools.puzzles.self_play import finds
from ilha_tools.puzzles.vetting import Find


def search(game: str, wanted: int, first_seed: int) -> list[Row]:
    found: list[Find] = []
    seeds = count(first_seed)
    with tqdm(unit=" games", disable=None) as progress:
        while (rows := chosen(found, wanted)) is None:
            found += usable(finds(game, next(seeds)))
            progress.set_postfix(found=len(found), refresh=False)
            progress.update()
    return rows


def write(rows: Sequence[Row], path: Path) -> None:
    path.write_text("[\n" + ",\n".join(map(json.dumps, rows)) + "\n]\n", "utf-8", newline="\n")


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser("python -m ilha_tools.puzzles", description="Find puzzles in self-play.")
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("file", type=Path, help="to write them to, in the form of a game's puzzles.json")
    parser.add_argument("--count", type=int, default=204)
    parser.add_argument("--seed", type=int, default=0, help="that of the first game")
    given = parser.parse_args(arguments)
    write(search(given.game, given.count, given.seed), given.file)


if __name__ == "__main__":
    main()
