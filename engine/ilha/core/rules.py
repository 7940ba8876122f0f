"""A game's rules, and the set-up of one play of it."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from ilha.core.chance import SEEDS
from ilha.core.errors import BadSetup
from ilha.core.message import Event, Reason
from ilha.core.move import Move
from ilha.core.state import State

if TYPE_CHECKING:
    from ilha.core.box import Box


class WrongPlayerCount(Reason):
    """The game cannot be played with that number of players."""

    given: str
    fewest: int
    most: int


class WrongSeed(Reason):
    """The seed is not a whole number in the allowed range."""

    given: str
    most: int


@dataclass(frozen=True, eq=False)
class Rules:
    """What is needed to play a game: its player counts, kinds of move, boxes and first position."""

    name: str
    boxes_folder: Path  # holds the shipped boxes, each as NAME-VERSION.toml
    version: int  # the newest; every earlier one still replays
    players: range
    moves: tuple[type[Move], ...]
    start: Callable[["Setup", list[Event] | None], State]
    has_chance: bool = False
    standing_orders: tuple[str, ...] = ()  # links store their positions, so only ever append
    suggested_orders: frozenset[str] = frozenset()  # Those that each player starts with in a game over days.
    bot_styles: tuple[str, ...] = ()  # likewise; the game's `bot` folder says what each one likes


@dataclass(frozen=True)
class Setup:
    """Everything that decides a game's first position. Raises BadSetup for a bad player count or seed."""

    rules: Rules
    rules_version: int
    box: "Box"
    players: int
    seed: int

    def __post_init__(self) -> None:
        allowed = self.rules.players
        if type(self.players) is not int or self.players not in allowed:
            raise BadSetup(WrongPlayerCount(repr(self.players), allowed[0], allowed[-1]))
        if type(self.seed) is not int or self.seed not in SEEDS:
            raise BadSetup(WrongSeed(repr(self.seed), SEEDS[-1]))

    def start(self, log: list[Event] | None = None) -> State:
        """Return the position of the first decision. The set-up's events are added to `log`."""
        state = self.rules.start(self, log)
        state.play_forced()
        state.log = None
        return state
