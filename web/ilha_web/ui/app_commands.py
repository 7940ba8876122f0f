"""The commands that the app itself carries out, whichever screen is showing."""

from ilha_web.platform.wire import Command
from ilha_web.storage.settings import Setting


class Choose(Command):
    """Changes one setting."""

    setting: Setting
    value: str


class OpenSettings(Command):
    """Shows the settings dialog."""


class Restore(Command):
    """Takes an entry back out of the bin."""

    key: str  # in the bin


class Erase(Command):
    """Deletes a stored entry permanently."""

    key: str


class Update(Command):
    """Reloads the page with the new release that has been downloaded."""
