"""The rules of Jungle Rumble: its state, moves, events and refusals."""
