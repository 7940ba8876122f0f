"""What can be asked of the score pad."""

from ilha_web.platform.wire import Command


class PadPlayers(Command):
    """Sets the number of players."""

    count: int


class PadBox(Command):
    """Chooses the box to score with."""

    box: str


class SetCell(Command):
    """Sets one player's name or count."""

    key: str
    seat: int
    text: str


class TickCard(Command):
    """Marks a card as in play, or not."""

    card: int
    is_in_play: bool


class RecordPad(Command):
    """Adds the pad's result to this device's record."""


class SharePad(Command):
    """Shares the result as a picture."""


class ClearPad(Command):
    """Starts the next game, with the same players and box unless others are given."""

    players: int = 0
    box: str = ""


class UnclearPad(Command):
    """Brings back the pad that was just cleared."""
