"""What can be asked of the score pad."""

from ilha_web.platform.wire import Command

NAME = "name"  # the key under which a player's name is written


class PadPlayers(Command):
    count: int


class PadBox(Command):
    box: str


class Jot(Command):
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
    pass


class UnclearPad(Command):
    pass
