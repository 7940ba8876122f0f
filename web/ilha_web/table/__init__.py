"""A game in play: its session, its screen, and the interface by which features join it."""
