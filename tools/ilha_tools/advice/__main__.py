"""The command that compares two levels' habits and writes the figures to a file."""

import argparse
import json
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean
from typing import Any

from tqdm import trange

import ilha
from ilha.core.tags import Level
from ilha_tools.advice.habits import HABITS
from ilha_tools.compiled.player import CompiledBot, play_out
from ilha_tools.statistics import mean_interval

LEVELS: tuple[Level, Level] = ("regular", "novice")


def gather(name: str, games: int) -> dict[str, Any]:
    """Return the figures of two-player games in which the stronger and the weaker level start by turns."""
    counts: list[list[dict[str, float]]] = []
    for seed in trange(games, unit=" games", disable=None):
        game, seats = ilha.new_game(name, 2, seed=seed), (seed % 2, 1 - seed % 2)
        play_out(game, [CompiledBot(ilha.bot(LEVELS[seat], seed)) for seat in seats])
        counts.append([HABITS[name](game, seat) | {"score": game.scores()[seat]} for seat in seats])

    def compared(habit: str) -> dict[str, object]:
        _, *gap = mean_interval(strong[habit] - weak[habit] for strong, weak in counts)
        means = [fmean(pair[side][habit] for pair in counts) for side in (0, 1)]
        return {"means": [round(mean, 2) for mean in means], "gap": [round(end, 2) for end in gap]}

    habits = {habit: compared(habit) for habit in counts[0][0]}
    wins = sum(strong["score"] > weak["score"] for strong, weak in counts)
    return {"games": games, "levels": LEVELS, "wins": wins, "score": habits.pop("score"), "habits": habits}


def main(arguments: Sequence[str] | None = None) -> None:
    """Run the command."""
    parser = argparse.ArgumentParser("python -m ilha_tools.advice", description="Compare two levels' habits.")
    parser.add_argument("game", choices=HABITS)
    parser.add_argument("file", type=Path, help="to write them to, in the form of a game's advice.json")
    parser.add_argument("--games", type=int, default=200, help="at least 2")
    given = parser.parse_args(arguments)
    if given.games < 2:
        parser.error("--games must be at least 2")
    found = gather(given.game, given.games)
    given.file.write_text(json.dumps(found) + "\n", "utf-8", newline="\n")
    for habit, figures in found["habits"].items():
        if min(figures["gap"]) <= 0 <= max(figures["gap"]):
            print(f"The gap in “{habit}” could be chance: play more games, or drop that advice.")


if __name__ == "__main__":
    main()
