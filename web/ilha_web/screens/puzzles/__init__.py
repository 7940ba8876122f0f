"""Puzzles: the list, and one on the real board."""
