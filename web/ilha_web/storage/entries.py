"""Key prefixes and helpers that the stored formats share."""

import json
import os

from ilha.core.nesting import too_deep_at
from ilha_web.platform.browser import Storage

BOXES = "box:"
ROOMS = "room:"
CACHE = "cache:"  # such keys can be made again, so they are in no backup
TIMES = range(2**33)  # seconds since 1970 that every platform can write as a date


def read_object(text: str) -> dict[str, object]:
    """Parses a JSON object. Any other text gives an empty dict."""
    try:
        found = None if too_deep_at(text) else json.loads(text)
    except ValueError:
        return {}
    return found if isinstance(found, dict) else {}


def is_list(values: object, kind: type) -> bool:
    return isinstance(values, list) and all(type(value) is kind for value in values)


def count_entries(storage: Storage, prefix: str) -> int:
    """How many entries have a key with this prefix. None of them is read into Python."""
    return int(json.loads(storage.latest(prefix, 0))[0])


def new_slot() -> str:
    return os.urandom(6).hex()
