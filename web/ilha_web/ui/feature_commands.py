"""The commands that one feature answers and others may send. Features meet through these, and routes."""

from ilha_web.platform.wire import Command


class OpenAbout(Command):
    """Shows the credits and licences."""


class OpenRules(Command):
    """Shows the rules in a dialog."""

    code: str = ""  # Any game with the box and player count to describe. By default it is the table's.


class OpenShare(Command):
    """Shows the ways to share the table's game."""


class AskHint(Command):
    """Asks for a hint for the position on show."""


class TryOut(Command):
    """Opens the position on show on a scratch board."""


class OpenBackup(Command):
    """Shows the ways to save a backup."""


class ImportFile(Command):
    """Imports a backup, or any file that holds links."""

    name: str = ""
    base64: str = ""


class ImportText(Command):
    """Imports a backup, or a long text with links, that was pasted."""

    text: str
