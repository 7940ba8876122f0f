"""Tells a player that it is their turn: on their own device, and through ntfy when their page is closed."""
