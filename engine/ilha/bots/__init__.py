"""Computer opponents, analysis, hints and reviews. All of them see only what a player sees."""

from ilha.bots.bot import Bot

__all__ = ["Bot"]
