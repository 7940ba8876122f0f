"""Measures the bots: `python -m ilha_tools.strength RESULTS`. See docs/bots.md."""
