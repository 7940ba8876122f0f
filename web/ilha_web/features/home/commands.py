"""The home screen's commands. Its buttons may be drawn from a cache, so they name no position of a game."""

from ilha_web.platform.wire import Command


class PlayNow(Command):
    """Starts or continues a game, with no form."""

    game: str


class TakeTurn(Command):
    """Opens a game by link that waits for this device."""

    slot: str


class Paste(Command):
    """Opens a link, a code or a backup."""

    text: str = ""


class OpenTools(Command):
    """Shows the score pad, the editor and the other tools."""


class Install(Command):
    """Asks the browser to install the page as an app."""


class DownloadSingleFile(Command):
    """Downloads the whole app as one file."""


class HeedWarning(Command):
    """Dismisses the warning that the browser may clear its storage."""
