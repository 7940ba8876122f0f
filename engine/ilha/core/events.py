"""The events and reasons that every game shares."""

from ilha.core.message import Event, Message, Reason
from ilha.core.move import Move


class RoundStarted(Event):
    """A round began, with `seat` as its start player."""

    round: int
    seat: int


class TurnStarted(Event):
    """A seat's turn began."""

    seat: int


class Forced(Event):
    """The only legal move is about to play itself."""

    seat: int
    move: Move
    reason: Reason


class GameEnded(Event):
    """The game ended."""


class OnlyMove(Reason):
    """The seat has just one legal move."""

    seat: int


class NotNow(Reason):
    """The move does not answer the current decision, which `prompt` describes."""

    prompt: Message


class GameIsOver(Reason):
    """No move can be played, because the game has ended."""


class NotAMove(Reason):
    """The text is not the notation of any move."""

    text: str


class UnknownWord(Reason):
    """The notation has a word that no move of its kind ever has."""

    given: str
    text: str
    known: str


class NothingToUndo(Reason):
    """No decision has been made yet."""


class NothingToRedo(Reason):
    """No decision has been undone."""
