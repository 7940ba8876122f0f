"""The ticks on a set-up checklist. They are stored, since a phone may reload the page at any time."""

from ilha.core.rules import Setup
from ilha_web.platform.browser import Storage, WriteError


class Ticks:
    """The steps that are done, for one game, box and number of players."""

    def __init__(self, storage: Storage, setup: Setup) -> None:
        self._storage = storage
        self._key = f"checklist:{setup.rules.name}:{setup.players}:{setup.box.name}"
        self._unsaved: set[int] | None = None

    def read(self) -> set[int]:
        if self._unsaved is not None:
            return self._unsaved
        return {int(step) for step in self._storage.read(self._key).split() if step.isdecimal()}

    def write(self, steps: set[int]) -> WriteError:
        """Stores the steps. If that fails, they still last as long as this object."""
        error = self._storage.write(self._key, " ".join(map(str, sorted(steps))))
        self._unsaved = steps if error else None
        return error
