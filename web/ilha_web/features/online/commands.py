"""What can be asked in a room, beside playing."""

from ilha_web.platform.wire import Command


class OpenRoom(Command):
    """Shows the seats and the invitation."""


class OpenRoomDetails(Command):
    """Shows the relays, the room's other games and the rarer things to do."""


class Invite(Command):
    """Sends the invitation by the share sheet, or else copies it."""


class Nudge(Command):
    """Sends the invitation again, saying whose turn it is."""


class Reconnect(Command):
    """Tries the relays that are down."""


class NudgeByMessage(Command):
    """Shares the invitation, with a line that says whose turn it is."""


class OpenAlerts(Command):
    """Turns alerts on, if they are off, and shows how to subscribe."""


class TurnAlertsOff(Command):
    pass


class SetTurnSound(Command):
    """Turns the sound or vibration at one's turn on or off."""

    is_on: bool


class LearnMeanwhile(Command):
    """Opens the game's first chapter, with a way back to the room."""


class SetGuestName(Command):
    """Sets the name under which this device sits."""

    name: str


class NameSeat(Command):
    """Names a seat that this device already holds."""

    seat: int
    name: str


class Sit(Command):
    """Takes a free seat."""

    seat: int
    needs_storage: bool = True


class OfferSecondSeat(Command):
    """Asks whether a device that has a seat should really play another."""

    seat: int


class GiveSeatBack(Command):
    """Frees one of this device's seats."""

    seat: int


class AskForSeat(Command):
    """Asks the players to let this device take a seat over."""

    seat: int


class ReclaimSeat(Command):
    """Takes back a seat that was taken from this device."""

    seat: int


class CarrySeat(Command):
    """Shows the link that brings this device's seats to another browser."""


class AnswerRequest(Command):
    """Agrees to a request for a seat, or declines it."""

    request: str
    is_granted: bool


class OfferToBot(Command):
    """Asks which bot should take a seat."""

    seat: int


class HandToBot(Command):
    """Gives a seat to a bot, or proposes it if that needs consent."""

    seat: int
    level: str


class Resign(Command):
    """Gives one of this device's seats to a bot for good."""

    seat: int


class OpenPace(Command):
    """Shows each seat's time, the limit for a turn, and the ways to end a game early."""


class ProposeLimit(Command):
    """Proposes a limit for a turn, or none."""

    seconds: int


class ProposeStandIn(Command):
    """Proposes that a bot play the turn that is past the limit."""

    seat: int
    decisions: int


class OfferAbandon(Command):
    """Asks whether the game should really be abandoned."""


class ProposeAbandon(Command):
    """Proposes to end the game unfinished."""


class MinutePassed(Command):
    """Redraws the time for which a seat has been deciding."""


class OpenTalk(Command):
    """Shows what has been said, and the ways to say something."""


class Say(Command):
    """Sends a short message to whoever is at the table."""

    text: str


class React(Command):
    """Sends a drawn reaction."""

    name: str


class MuteTalk(Command):
    """Hides or shows all that the others say."""

    is_muted: bool


class RemarkOverdue(Command):
    """A remark should have come back from a relay by now."""


class AskTakeBack(Command):
    """Proposes to take back this device's last decision."""


class AnswerProposal(Command):
    """Agrees to the open proposal, or refuses or withdraws it."""

    is_agreed: bool


class Note(Command):
    """Dismisses a piece of news for good."""

    entry: str


class KeepCopy(Command):
    """Opens a fork, or an earlier game of the room, as an ordinary game."""

    entry: str


class GoByLink(Command):
    """Leaves the room, and goes on with an ordinary game by link."""


class JoinNext(Command):
    """Opens the room's present game."""


class BotsOverdue(Command):
    """The device that should be playing the bots has been silent for too long."""
