"""The puzzles of Jungle Rumble: their aim, and the shipped ones in `puzzles.json`."""
