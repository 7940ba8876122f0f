"""The commands that a board's controls send, and those that several screens share."""

from ilha_web.platform.wire import Command


class Play(Command):
    """Plays one or more moves."""

    moves: str  # their notations, with ; between
    position: str = ""  # the one that the control was drawn for; the browser fills it in


class OpenSheet(Command):
    """Opens a subject's sheet, or closes it if it is open. An empty subject closes any sheet."""

    subject: str = ""


class OpenScores(Command):
    """Shows the score sheet."""


class TurnPlace(Command):
    """Turns a player's own part of the board round, to face the other side of a tablet."""

    seat: int


class Undo(Command):
    """Takes back the last move or edit."""


class Redo(Command):
    """Repeats the move or edit that was last taken back."""


class Close(Command):
    """Closes the open dialog."""


class Dismiss(Command):
    """Removes a notice."""

    topic: str  # of a notice


class Copy(Command):
    """Copies text to the clipboard."""

    text: str


class Print(Command):
    """Opens the browser's print dialog."""


class DialogOpened(Command):
    """The app sends this to the screen when a dialog opens over it."""
