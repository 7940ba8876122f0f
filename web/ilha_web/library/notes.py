"""The title and comments that have been written for a game's links, by the game's id."""

import json

from ilha.core.tags import LONGEST_COMMENT, LONGEST_TITLE, MOST_COMMENTS, Showing, clean_text
from ilha_web.library.entries import read_object
from ilha_web.platform.browser import Storage, Trouble

FORMAT = 1
PREFIX = "notes:"


def read_notes(storage: Storage, id_: str) -> Showing | None:
    entry = read_object(storage.read(PREFIX + id_))
    title, comments = entry.get("title"), entry.get("comments")
    if entry.get("format") != FORMAT or not isinstance(title, str) or not isinstance(comments, dict):
        return None
    said = {
        int(at): clean_text(str(text), LONGEST_COMMENT) for at, text in comments.items() if at.isdecimal()
    }
    return Showing(0, clean_text(title, LONGEST_TITLE), tuple(sorted(said.items())[:MOST_COMMENTS]))


def write_notes(storage: Storage, id_: str, notes: Showing) -> Trouble:
    entry = {"format": FORMAT, "title": notes.title, "comments": dict(notes.comments)}
    return storage.write(PREFIX + id_, json.dumps(entry))
