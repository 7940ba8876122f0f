"""The puzzles of Formosa Tea: their aim, and the shipped ones in `puzzles.json`."""

from pathlib import Path

from ilha.formosa_tea.puzzles.aim import Reach
from ilha.puzzle.aim import PuzzleDefinition

PUZZLES = PuzzleDefinition(Reach, Path(__file__).with_name("puzzles.json"))
