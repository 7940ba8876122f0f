"""What the page remembers about its user. splash.js reads the language and theme too."""

import json
from dataclasses import asdict, dataclass

from ilha.text import languages
from ilha_web.browser import Storage

KEY = "settings"
PAUSE_MS = {"slow": 1500, "normal": 750, "quick": 250, "instant": 0}
CHOICES = {
    "theme": ("auto", "light", "dark"),
    "pace": tuple(PAUSE_MS),
    "sound": ("off", "on"),
    "reader": ("off", "on"),
}


@dataclass
class Settings:
    language: str = ""  # empty while the browser chooses
    theme: str = "auto"
    pace: str = "normal"
    sound: str = "off"
    reader: str = "off"  # the board as text

    @classmethod
    def read(cls, storage: Storage) -> "Settings":
        settings = cls()
        for name, value in read_object(storage.read(KEY)).items():
            settings.choose(name, value)
        return settings

    def choose(self, name: str, value: object) -> None:
        if value in (languages() if name == "language" else CHOICES.get(name, ())):
            setattr(self, name, value)

    def write(self, storage: Storage) -> None:
        storage.write(KEY, json.dumps(asdict(self)))


def read_object(text: str) -> dict[str, object]:
    """Empty for anything but a JSON object."""
    try:
        found = json.loads(text)
    except (ValueError, RecursionError):
        return {}
    return found if isinstance(found, dict) else {}
