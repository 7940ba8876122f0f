"""What set-up remembers from one game to the next."""

import json
from dataclasses import dataclass, field
from typing import Literal, get_args

from ilha.core.tags import BOT_LEVELS, clean_name
from ilha_web.platform.browser import Storage
from ilha_web.storage.entries import is_list, read_object

KEY = "line-up"
ROWS = 4

Meeting = Literal["here", "online", "link"]  # how the people play together
Tempo = Literal["live", "days"]  # whether people on several devices are there at the same time


@dataclass
class LineUp:
    """Who sits at a new game, and how they play. The games share all of it but boxes and styles."""

    players: int = 2
    names: list[str] = field(default_factory=lambda: [""] * ROWS)
    bots: list[str] = field(default_factory=lambda: ["", *["novice"] * (ROWS - 1)])
    meeting: Meeting = "here"
    tempo: Tempo = "live"
    is_unaided: bool = False  # counts only with two people or more
    is_match: bool = False
    boxes: dict[str, str] = field(default_factory=dict)  # by game: a shipped box's name, or a draft's slot
    styles: dict[str, list[str]] = field(default_factory=dict)  # by game, then by row

    @classmethod
    def read(cls, storage: Storage) -> "LineUp":
        """Reads the stored line-up. Whatever is missing or damaged takes its default."""
        line_up, stored = cls(), read_object(storage.read(KEY))
        players, names, bots, boxes = map(stored.get, ("players", "names", "bots", "boxes"))
        if type(players) is int and 2 <= players <= ROWS:
            line_up.players = players
        if isinstance(names, list) and isinstance(bots, list):
            for row, name, level in zip(range(ROWS), names, bots, strict=False):
                line_up.names[row] = clean_name(str(name))
                line_up.bots[row] = level if level in BOT_LEVELS else ""
        if isinstance(boxes, dict):
            line_up.boxes = {game: str(box) for game, box in boxes.items()}
        line_up.meeting = next((way for way in get_args(Meeting) if way == stored.get("meeting")), "here")
        line_up.tempo = "days" if stored.get("tempo") == "days" else "live"
        if isinstance(styles := stored.get("styles"), dict):
            line_up.styles = {
                game: own for game, own in styles.items() if is_list(own, str) and len(own) == ROWS
            }
        line_up.is_unaided = stored.get("is_unaided") is True
        line_up.is_match = stored.get("is_match") is True
        return line_up

    def write(self, storage: Storage) -> None:
        storage.write(KEY, json.dumps(vars(self)))

    def styles_of(self, game: str) -> list[str]:
        """The style of each row's bot in this game. Changing the list changes the line-up."""
        return self.styles.setdefault(game, [""] * ROWS)

    def seat(self, game: str, row: int, level: str, style: str = "") -> None:
        """Gives a row to a bot, or with an empty level to a person."""
        self.bots[row], self.styles_of(game)[row] = level, style
