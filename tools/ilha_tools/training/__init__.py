"""Fits the bots' value nets by self-play: `python -m ilha_tools.training GAME`."""
