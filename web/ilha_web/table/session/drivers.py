"""Who plays a seat."""

from enum import StrEnum, auto
from typing import ClassVar, Literal

from ilha import Game


class Decider(StrEnum):
    """The kind of player who must make the next decision."""

    HERE = auto()  # a person at this screen
    BOT = auto()
    LINK = auto()  # a person who must be sent the game
    ONLINE = auto()  # whoever plays the seat on another device of the room
    NOBODY = auto()  # the game is over


class Driver:
    """The source of one seat's moves. This base class plays none, since a person's come as commands."""

    decider: ClassVar[Decider]

    def carry_on(self, game: Game) -> None:
        """Plays any move that is due, or starts the work that will find one. It is called on its turn."""

    def stop(self) -> None:
        """Drops any work in progress, because the position has changed or the table has been left."""

    def rest(self) -> None:
        """Called when it is another driver's turn."""


class PersonHere(Driver):
    """A person at this screen."""

    decider = Decider.HERE


class Rivals(Driver):
    """The driver of the bots' seats. This one plays nothing, for a policy that plays their moves itself."""

    decider = Decider.BOT
    is_paused = is_hurried = False
    failure: Literal["", "restarted", "stopped"] = ""  # What went wrong, for the table to report and clear.

    def warm_up(self) -> None:
        """Gets ready to think, so that the first move comes sooner."""

    def pause(self, is_paused: bool) -> None:
        """Holds the bots, or lets them go on."""

    def hurry(self) -> None:
        """Drops the pauses between their moves, until a person must decide."""

    def end_wait(self) -> None:
        """Called when the pause before a move has passed."""


class PersonOnline(Driver):
    """A seat whose moves come from a room's log: a person or bot on another device, or a free seat."""

    decider = Decider.ONLINE


class PersonByLink(Driver):
    """A person who is sent the game as a link, and sends one back."""

    decider = Decider.LINK
