"""Set-up's commands."""

from ilha_web.platform.wire import Command
from ilha_web.storage.line_up import Meeting, Tempo


class AddSeat(Command):
    """Seats one more player."""


class RemoveSeat(Command):
    """Takes a player away from the table."""

    row: int


class ChooseSitter(Command):
    """Shows who can sit in a row."""

    row: int


class SetSitter(Command):
    """Gives a row to a bot, or with no level to a person."""

    row: int
    level: str = ""
    style: str = ""


class SetName(Command):
    """Names a person."""

    row: int
    name: str


class SetStarter(Command):
    """Chooses who starts."""

    row: int


class SetMeeting(Command):
    """Chooses how the people play together."""

    meeting: Meeting


class SetTempo(Command):
    """Says whether the game is played live or over days."""

    tempo: Tempo


class SetShort(Command):
    """Chooses the short box, or the standard one."""

    is_short: bool


class SetUnaided(Command):
    """Agrees on no hints or analysis."""

    is_unaided: bool


class SetMatch(Command):
    """Chooses a match, or a single game."""

    is_match: bool


class SetBox(Command):
    """Chooses a shipped box by its name, or a draft by its slot."""

    box: str


class SetSeed(Command):
    """Chooses the deal by its number."""

    text: str


class Start(Command):
    """Begins the game."""


SetupCommand = (AddSeat | RemoveSeat | ChooseSitter | SetSitter | SetName | SetStarter | SetMeeting) | (
    SetTempo | SetShort | SetUnaided | SetMatch | SetBox | SetSeed | Start
)
