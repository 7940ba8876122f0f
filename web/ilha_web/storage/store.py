from functools import cached_property
from typing import TYPE_CHECKING

from ilha_web.platform.browser import Storage
from ilha_web.storage.bin import Bin
from ilha_web.storage.saves import Saves
from ilha_web.storage.settings import Settings

if TYPE_CHECKING:
    from ilha_web.storage.boxes.drafts import Drafts
    from ilha_web.storage.notes import Notebook


class Store:
    def __init__(self, storage: Storage) -> None:
        self.storage = storage
        self.settings = Settings(storage)
        self.saves = Saves(storage)
        self.bin = Bin(storage)
        self.refreshes = 0  # how often the storage has changed behind the screen's back

    def refresh(self) -> None:
        self.settings.refresh()
        self.refreshes += 1

    @cached_property
    def drafts(self) -> "Drafts":
        from ilha_web.storage.boxes.drafts import Drafts  # a game in play needs none of the box checks

        return Drafts(self.storage)

    @cached_property
    def notebook(self) -> "Notebook":
        from ilha_web.storage.notes import Notebook

        return Notebook(self.storage)
