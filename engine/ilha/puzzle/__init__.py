"""Puzzles: their proof, and the shipped ones. docs/puzzles.md says how they were found."""
