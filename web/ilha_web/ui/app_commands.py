"""The commands that the app itself carries out, whichever screen is showing."""

from ilha_web.platform.wire import Command
from ilha_web.storage.settings import Setting


class Choose(Command):
    setting: Setting
    value: str


class OpenSettings(Command):
    pass


class Restore(Command):
    key: str  # in the bin


class Erase(Command):
    """For good."""

    key: str


class Update(Command):
    """To the release that is waiting."""
