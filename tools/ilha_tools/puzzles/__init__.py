"""Finds the shipped puzzles in self-play: `python -m ilha_tools.puzzles GAME FILE`."""
