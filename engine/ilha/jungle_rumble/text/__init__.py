"""Describes the positions and components of Jungle Rumble in sentences."""
