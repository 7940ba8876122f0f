"""What can be asked of the score pad."""

from ilha_web.platform.wire import Command


class PadPlayers(Command):
    count: int


class PadBox(Command):
    box: str


class SetCell(Command):
    key: str
    seat: int
    text: str


class TickCard(Command):
    card: int
    is_in_play: bool


class RecordPad(Command):
    pass


class SharePad(Command):
    pass


class ClearPad(Command):
    """Starts the next game, with the same players and box unless others are given."""

    players: int = 0
    box: str = ""


class UnclearPad(Command):
    pass
