"""What a game package declares about itself, and the set-up of one game of it."""

from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING

from ilha.core.chance import SEEDS
from ilha.core.errors import BadSetup
from ilha.core.message import Event, Reason
from ilha.core.move import Move
from ilha.core.state import State

if TYPE_CHECKING:
    from ilha.core.box import Box


class WrongPlayerCount(Reason):
    given: str
    fewest: int
    most: int


class WrongSeed(Reason):
    given: str
    most: int


@dataclass(frozen=True, eq=False)
class Rules:
    name: str
    package: str
    version: int  # the newest; every earlier one still replays
    players: range
    moves: tuple[type[Move], ...]
    start: Callable[["Setup", list[Event] | None], State]
    has_chance: bool = False
    standing_orders: tuple[str, ...] = ()  # links store their positions, so only ever append

    def part(self, name: str) -> ModuleType:
        """A module of the game that play does not need, such as its `schema`."""
        return import_module(f"{self.package}.{name}")

    def __reduce__(self) -> tuple[Callable[[str], "Rules"], tuple[str]]:
        """Rules are compared by identity, so a copied or pickled game must find the same ones."""
        return rules_in, (self.package,)


def rules_in(package: str) -> Rules:
    rules: Rules = import_module(package).RULES
    return rules


@dataclass(frozen=True)
class Setup:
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
        """The position of the first decision."""
        state = self.rules.start(self, log)
        state.play_forced()
        state.log = None
        return state
