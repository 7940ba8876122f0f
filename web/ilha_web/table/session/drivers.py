"""Who plays a seat."""

from enum import StrEnum, auto
from typing import ClassVar, Literal

from ilha import Game


class Decider(StrEnum):
    HERE = auto()  # a person at this screen
    BOT = auto()
    LINK = auto()  # a person who must be sent the game
    ONLINE = auto()  # whoever plays the seat on another device of the room
    NOBODY = auto()  # the game is over


class Driver:
    """Brings a seat's decisions to the game. A person's come as commands, so this one brings none."""

    decider: ClassVar[Decider]

    def carry_on(self, game: Game) -> None:
        """Its seat must decide. Plays whatever is due, and sets going whatever it must wait for."""

    def stop(self) -> None:
        """The position has changed under it, or the table has been left."""

    def rest(self) -> None:
        """Somebody else must decide."""


class PersonHere(Driver):
    decider = Decider.HERE


class Rivals(Driver):
    """The driver of the bots' seats. This one plays nothing, for a policy that plays their moves itself."""

    decider = Decider.BOT
    is_paused = is_hurried = False
    mishap: Literal["", "restarted", "stopped"] = ""  # What went wrong, for the table to report and clear.

    def warm_up(self) -> None:
        """Gets ready to think, so that the first move comes sooner."""

    def pause(self, is_paused: bool) -> None:
        """Holds the bots, or lets them go on."""

    def hurry(self) -> None:
        """Drops the pauses between their moves, until a person must decide."""

    def end_wait(self) -> None:
        """Called when the pause before a move has passed."""


class PersonOnline(Driver):
    """Or a free seat, or a bot that another device runs. Its decisions come by the room's log."""

    decider = Decider.ONLINE


class PersonByLink(Driver):
    decider = Decider.LINK
