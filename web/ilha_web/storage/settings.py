"""What the page remembers about its user. splash.js reads the language and theme too."""

import json
from typing import Literal, get_args

from ilha.text import languages
from ilha_web.platform.browser import Storage
from ilha_web.storage.entries import read_object

KEY = "settings"

Theme = Literal["auto", "light", "dark"]
Pace = Literal["slow", "normal", "quick", "instant"]
Switch = Literal["off", "on"]
Setting = Literal["language", "theme", "pace", "coach", "lines", "sound", "reader"]

PAUSE_MS: dict[Pace, int] = {"slow": 1500, "normal": 750, "quick": 250, "instant": 0}
CHOICES: dict[Setting, tuple[str, ...]] = {
    "theme": get_args(Theme),
    "pace": get_args(Pace),
    "coach": get_args(Switch),
    "lines": get_args(Switch),
    "sound": get_args(Switch),
    "reader": get_args(Switch),
}


class Settings:
    """The user's choices, each an attribute with its default here."""

    language = ""  # empty while the browser chooses
    theme: Theme = "auto"
    pace: Pace = "normal"
    coach: Switch = "off"
    lines: Switch = "on"  # what the rivals say
    sound: Switch = "off"
    reader: Switch = "off"  # the board as text

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self.refresh()

    def refresh(self) -> None:
        stored = read_object(self._storage.read(KEY))
        for name in get_args(Setting):
            self._take(name, stored.get(name))

    def choose(self, name: Setting, value: str) -> None:
        """Changes one setting. It writes no other, so that another tab's choices stay."""
        if self._take(name, value):
            self._storage.write(KEY, json.dumps(read_object(self._storage.read(KEY)) | {name: value}))

    def _take(self, name: Setting, value: object) -> bool:
        if is_known := value in (languages() if name == "language" else CHOICES[name]):
            setattr(self, name, value)
        return is_known
