"""What can be asked at a table, beside playing."""

from ilha_web.platform.wire import Command


class OpenMenu(Command):
    pass


class UndoAnyway(Command):
    """Past something hidden that has been seen."""


class FastForward(Command):
    pass


class Pause(Command):
    is_paused: bool


class TakeSeat(Command):
    """On this device, in a game by link."""

    seat: int


class GiveSeat(Command):
    seat: int
    level: str  # empty for a person


class RenameSeat(Command):
    seat: int
    name: str


class GiveOrder(Command):
    seat: int
    order: str
    is_given: bool


class AcceptOrder(Command):
    """The standing order that was offered beside the prompt."""

    seat: int
    order: str
    is_given: bool


class Show(Command):
    decisions: int


class ShowPresent(Command):
    pass


class Step(Command):
    by: int


class Branch(Command):
    decisions: int


class Again(Command):
    pass


class Explain(Command):
    pass


class AskAbout(Command):
    """What was tapped while things are being explained."""

    subject: str
    move: str


class ToggleLog(Command):
    pass


class ToggleEnding(Command):
    pass


class EndSpeech(Command):
    """The timer's signal to take a seat's speech bubble away."""

    seat: int
