"""Finds the game or box on this device that an imported or restored one would only repeat."""

import json
import time
from collections.abc import Mapping

import ilha
from ilha import BadLink
from ilha_web.platform.browser import Storage
from ilha_web.storage import saves
from ilha_web.storage.compare_saves import SaveIndex, SaveRelation
from ilha_web.storage.entries import BOXES, TIMES, read_object
from ilha_web.storage.saves import Save, Saves

_BOX_VALUES = ("game", "extends", "version", "forms")


def merged_with_duplicate(storage: Storage, key: str, text: str) -> tuple[str, str] | None:
    """If the device has this game or box already: its key, and the text that keeps the most of both."""
    if key.startswith(BOXES):
        return merged_box(json.loads(storage.stored(BOXES)), key, text)
    save = Save.read(text) if key.startswith(saves.PREFIX) else None
    return _merged_game(storage, save) if save else None


def merged_box(boxes: Mapping[str, str], key: str, text: str) -> tuple[str, str] | None:
    """Merges a box with a stored duplicate, and returns that key and the new text, or None.

    A duplicate has the same values, and the same key or title. The later of the two gains the other's ticks.
    """
    box = read_object(text)
    for other_key, other_text in boxes.items():
        if other_text == text:
            return other_key, text
        other = read_object(other_text)
        has_same_name = other_key == key or other.get("title") == box.get("title")
        if box and has_same_name and all(other.get(name) == box.get(name) for name in _BOX_VALUES):
            later, earlier = (box, other) if _time_of(box) > _time_of(other) else (other, box)
            ours, theirs = later.get("checked", []), earlier.get("checked", [])
            if isinstance(ours, list) and isinstance(theirs, list):
                ticks = [name for name in theirs if name not in ours]
                return other_key, json.dumps(later | {"checked": ours + ticks})
    return None


def with_dated_title(text: str) -> str:
    """A stored box with the day of its last change in its title, to tell it from another version of it."""
    box = read_object(text)
    title, seconds = box.get("title"), _time_of(box) // 1000
    if not isinstance(title, str) or seconds not in TIMES:
        return text
    day = time.strftime("%Y-%m-%d", time.gmtime(seconds))
    return json.dumps(box | {"title": f"{title} ({day})"})


def _time_of(box: dict[str, object]) -> int:
    milliseconds = box.get("time")
    return milliseconds if type(milliseconds) is int else 0


def _merged_game(storage: Storage, save: Save) -> tuple[str, str] | None:
    """Merges a save with a stored duplicate. Conflicting moves, titles or seats keep them apart."""
    try:
        game = ilha.load(save.code)
    except BadLink:
        return None
    for one in SaveIndex(Saves(storage).with_same_id(game)).related_to(game, save.code):
        here = one.save
        clash = any(
            ours and theirs and ours != theirs
            for ours, theirs in ((here.title, save.title), (here.seats, save.seats))
        )
        if one.relation is not SaveRelation.DIFFERS and not clash:
            longer = save if one.relation is SaveRelation.CONTINUES else here
            merged = longer._replace(
                title=here.title or save.title, seats=here.seats or save.seats or longer.seats
            )
            return saves.PREFIX + one.slot, merged.text()
    return None
