"""The games as the page shows them, one folder each. `definition.py` says what a game must provide."""
