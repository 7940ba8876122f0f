"""The events and reasons that every game shares."""

from ilha.core.message import Event, Message, Reason
from ilha.core.move import Move


class RoundStarted(Event):
    round: int
    seat: int


class TurnStarted(Event):
    seat: int


class Forced(Event):
    """The only legal move is about to play itself."""

    seat: int
    move: Move
    reason: Reason


class GameEnded(Event):
    pass


class OnlyMove(Reason):
    seat: int


class NotNow(Reason):
    prompt: Message


class GameIsOver(Reason):
    pass


class NotAMove(Reason):
    text: str


class UnknownWord(Reason):
    given: str
    text: str
    known: str


class NothingToUndo(Reason):
    pass


class NothingToRedo(Reason):
    pass
