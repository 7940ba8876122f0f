"""The puzzles of Jungle Rumble: their aim, and the shipped ones in `puzzles.json`."""

from pathlib import Path

from ilha.jungle_rumble.puzzles.aim import Win
from ilha.puzzle.aim import PuzzleDefinition

PUZZLES = PuzzleDefinition(Win, Path(__file__).with_name("puzzles.json"))
