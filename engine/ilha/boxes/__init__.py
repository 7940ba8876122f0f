"""Reads and validates custom boxes: a player's own values for a game's components."""
