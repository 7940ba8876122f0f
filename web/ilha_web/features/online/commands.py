"""What can be asked in a room, beside playing."""

from ilha_web.platform.wire import Command


class OpenRoom(Command):
    pass


class Invite(Command):
    """By the share sheet, or else as a copy."""


class Nudge(Command):
    pass


class Reconnect(Command):
    pass


class SetAlerts(Command):
    is_on: bool


class AskForSeat(Command):
    seat: int


class AnswerRequest(Command):
    request: str
    is_granted: bool


class OfferToBot(Command):
    seat: int


class HandToBot(Command):
    seat: int
    level: str


class AskTakeBack(Command):
    pass


class AnswerTakeBack(Command):
    is_agreed: bool


class Note(Command):
    """Dismisses a piece of news for good."""

    entry: str


class KeepCopy(Command):
    """Opens a fork, or an earlier game of the room, as an ordinary game."""

    entry: str


class GoByLink(Command):
    pass


class JoinNext(Command):
    pass


class BotsOverdue(Command):
    pass
