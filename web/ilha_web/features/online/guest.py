"""What this device remembers from one online game to the next."""

import json

from ilha.core.tags import clean_name
from ilha_web.platform.browser import Storage
from ilha_web.storage.entries import read_object

KEY = "guest"


class Guest:
    """The name under which this device sits, and whether it is alerted or muted."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        stored = read_object(storage.read(KEY))
        self.name = clean_name(str(stored.get("name", "")))
        self.is_alerted = stored.get("is_alerted") is not False  # by a sound or a vibration, on its turn
        self.is_muted = stored.get("is_muted") is True  # so it shows nothing that the others say

    def write(self) -> None:
        self._storage.write(
            KEY, json.dumps({"name": self.name, "is_alerted": self.is_alerted, "is_muted": self.is_muted})
        )
