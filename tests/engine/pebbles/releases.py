import sys
from contextlib import contextmanager
from importlib import import_module
from unittest.mock import patch

from ilha.registry import GAMES


@contextmanager
def release(name):
    """Ilha with the `first` or `second` release of Pebbles among its games."""
    sys.modules["ilha.pebbles"] = import_module(f"engine.pebbles.{name}")
    try:
        with patch.dict(GAMES, pebbles="pebbles"):
            yield
    finally:
        del sys.modules["ilha.pebbles"]
