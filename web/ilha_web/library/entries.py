"""What every kind of stored entry needs."""

import json
import os

from ilha.core.nesting import too_deep_at

BOXES = "box:"
CACHE = "cache:"  # such keys can be made again, so they are in no backup
TIMES = range(2**33)  # seconds since 1970 that every platform can write as a date


def read_object(text: str) -> dict[str, object]:
    """Empty for anything but a JSON object."""
    try:
        found = None if too_deep_at(text) else json.loads(text)
    except ValueError:
        return {}
    return found if isinstance(found, dict) else {}


def is_list(values: object, kind: type) -> bool:
    return isinstance(values, list) and all(type(value) is kind for value in values)


def new_slot() -> str:
    return os.urandom(6).hex()
