"""A game being played: its seats, what is allowed, undo and the bots' pace. It writes no HTML."""
