"""The one object through which the page reaches its storage."""

from functools import cached_property
from typing import TYPE_CHECKING

from ilha_web.platform.browser import Storage
from ilha_web.storage.bin import Bin
from ilha_web.storage.notes import Notebook
from ilha_web.storage.saves import Saves
from ilha_web.storage.settings import Settings

if TYPE_CHECKING:
    from ilha_web.storage.boxes.drafts import Drafts


class Store:
    """The settings, saves, bin, notes and drafts on this device."""

    def __init__(self, storage: Storage) -> None:
        self.storage = storage
        self.settings = Settings(storage)
        self.saves = Saves(storage)
        self.bin = Bin(storage)
        self.notebook = Notebook(storage)
        self.refreshes = 0  # Counts the calls of `refresh`. A screen reloads its data when this changes.

    def refresh(self) -> None:
        """Reloads the settings, and lets screens know that stored data has changed."""
        self.settings.refresh()
        self.refreshes += 1

    @cached_property
    def drafts(self) -> "Drafts":
        """The boxes that the user is editing."""
        # Imported late, since it brings in the engine's box validation, which would slow every start.
        from ilha_web.storage.boxes.drafts import Drafts

        return Drafts(self.storage)
