"""All that the bots know of one game. Each game's `bot` folder has an evaluator and its weights."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from ilha.bots.features import Description
from ilha.bots.tastes import Style, Taste
from ilha.core.move import Move
from ilha.core.state import State
from ilha.registry import definition_of

S_contra = TypeVar("S_contra", bound=State, contravariant=True)


class Sight(NamedTuple):
    """How well one of the three lower levels judges a move."""

    foresight: int  # per cent of its judgement that is the net's; the rest is what the move brings at once
    error: int  # it may misjudge a move by up to this, in hundredths of a standard point


class Tuning(NamedTuple):
    """The settings that trial games found for one game."""

    sights: Mapping[str, Sight]  # by level
    impulses: Taste  # what tempts a short-sighted player, beside points
    doubt: int  # a move that looks worse by this many hundredths of a point gets half the thought
    swing: int  # the chance of winning, per cent, that a point usually brings in an even game
    grandmaster_positions: Mapping[int, int]  # by player count, since each seat adds to a position's cost


class Evaluator(Protocol[S_contra]):
    """Describes positions of one game in one box, and says which moves are worth a thought."""

    @property
    def labels(self) -> Sequence[str]:
        """The names of a seat's groups of features."""

    @property
    def alike(self) -> Sequence[str]:
        """The first words of labels that can be swapped without changing a position's value."""

    @property
    def tuning(self) -> Tuning: ...

    @property
    def scale(self) -> int:
        """What a point of the standard box is worth in this one, in hundredths."""

    def describe(self, state: S_contra) -> Description:
        """Return each seat's face value and features. The game must not be over; no secret may be read."""

    def silly_kind(self, state: S_contra, move: Move) -> str:
        """Return the kind of silly move that this is, or "" if it is sensible."""

    def penalties(self, state: S_contra, seat: int) -> int:
        """Return how many penalties the seat has had. Even a careless player avoids another."""

    def candidates(self, state: S_contra) -> Sequence[Move]:
        """Return the moves worth a thought: at least one, and no silly one."""

    def is_ending(self, state: S_contra) -> bool:
        """Return whether the end may be near enough to solve."""


@dataclass(frozen=True)
class BotDefinition(Generic[S_contra]):
    """What a game gives the bots."""

    evaluator: Callable[[S_contra], Evaluator[S_contra]]  # makes one for a position's box and player count
    weights_folder: Path
    styles: Mapping[str, Style] = field(default_factory=dict)  # one for each of the rules' `bot_styles`


def bot_definition(game: str) -> BotDefinition[Any]:
    """Load the named game's part of the bots. Raises LookupError if its definition has none."""
    load = definition_of(game).load_bot
    if load is None:
        raise LookupError(f"{game} has no bot")
    return load()


def evaluator_for(game: str, state: State) -> Evaluator[Any]:
    return bot_definition(game).evaluator(state)
