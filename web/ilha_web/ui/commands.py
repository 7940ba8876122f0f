"""The commands that a board's controls send, and those that several screens share."""

from ilha_web.platform.wire import Command


class Play(Command):
    moves: str  # their notations, with ; between
    position: str = ""  # the one that the control was drawn for; the browser fills it in


class OpenSheet(Command):
    """Closes it if it is open, and any sheet if there is no subject."""

    subject: str = ""


class OpenScores(Command):
    pass


class TurnPlace(Command):
    """Turns a player's own part of the board round, to face the other side of a tablet."""

    seat: int


class Undo(Command):
    pass


class Redo(Command):
    pass


class Close(Command):
    """The dialog."""


class Dismiss(Command):
    topic: str  # of a notice


class Copy(Command):
    text: str


class Print(Command):
    pass


class DialogOpened(Command):
    """The app sends this to the screen when a dialog opens over it."""
