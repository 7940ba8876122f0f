"""The puzzles of Formosa Tea: their aim, and the shipped ones in `puzzles.json`."""
