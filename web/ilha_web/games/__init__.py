"""One package of pure views a game."""
