"""Long simulations have a short seeded form, and a full one that `python build.py test --full` runs."""

import os

IS_FULL = os.environ.get("ILHA_FULL") == "1"


def short_or_full(short, full):
    return full if IS_FULL else short
