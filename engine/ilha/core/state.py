"""The `State` base class, which every game implements and which `Game`, the bots and the page use."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Hashable
from dataclasses import dataclass
from typing import Generic, Self, TypeVar, TypeVarTuple

from ilha.core.chance import HiddenDraw, Source
from ilha.core.draws import Draws
from ilha.core.events import Forced, GameIsOver, NotNow, OnlyMove
from ilha.core.message import Event, Message, Reason
from ilha.core.move import Move

Fields = TypeVarTuple("Fields")
S_co = TypeVar("S_co", bound="State", covariant=True)


@dataclass(frozen=True)
class Preview(Generic[S_co]):
    """What a move would cause, up to the next decision or hidden draw."""

    events: tuple[Event, ...]
    after: S_co
    stopped_at_secret: bool  # if so, `after` may be looked at but not played on


class State(ABC):
    """A position. It knows the rules, but nothing of how it came about."""

    __slots__ = ("active", "log", "player", "players", "round", "rules_version")

    players: int
    player: int | None  # who must decide; None once the game is over
    active: int  # whose turn it is, which is not always who must decide
    round: int
    rules_version: int
    log: list[Event] | None  # None unless events are wanted, so that searches build none

    @abstractmethod
    def legal_moves(self) -> tuple[Move, ...]:
        """Return the moves open to `player`, in an order that is the same on every machine."""

    @abstractmethod
    def prompt(self) -> Message:
        """Return the message that says who must do what."""

    @abstractmethod
    def score_sheet(self, seat: int) -> dict[str, int]:
        """Return a seat's points by category, as if final scoring were done now."""

    @abstractmethod
    def copy(self) -> Self:
        """An independent copy, with no log."""

    @abstractmethod
    def key(self) -> Hashable:
        """Return a value that is equal for two positions of one game that look and play the same."""

    @abstractmethod
    def pieces(self) -> dict[str, int]:
        """Count each limited kind of piece, wherever it lies. Tests check that play never changes this."""

    @property
    def decider(self) -> int:
        """`player`, where the game is known not to be over."""
        if self.player is None:
            raise ValueError("Nobody decides in a game that is over")
        return self.player

    def without_secrets(self) -> Self:
        """A copy that holds only what every player can see. A draw from it raises HiddenDraw."""
        return self.copy()

    def with_secrets(self, seed: int) -> Self:
        """A copy whose secrets are dealt afresh, from the seed and what is in view alone."""
        return self.copy()

    def standing_move(self, orders: Collection[str]) -> Move | None:
        """The move that the decider's standing orders choose here, if any."""
        return None

    def open_orders(self, given: Collection[str]) -> dict[str, str]:
        """The standing orders to offer a player who has `given` these, each with the name of its words."""
        return {}

    def lasting_orders(self, given: Collection[str]) -> frozenset[str]:
        """Those of `given` that hold for good. One that holds only for a while has words of another name."""
        offered = self.open_orders(given)
        return frozenset(order for order in given if offered.get(order) == order)

    @property
    def is_turn_open(self) -> bool:
        """Whether the decider is having a turn, and has yet to choose its action."""
        return False

    def next_turn_of(self, seat: int) -> Self | None:
        """A copy without secrets in which the seat's next turn begins, as if nobody did anything before it.

        It is None while the seat is having its turn, and wherever the game cannot tell how the next begins.
        """
        return None

    def why_forced(self, seat: int, move: Move) -> Reason:
        """Return the reason why `move` is the seat's only legal one."""
        return OnlyMove(seat)

    def scores(self) -> list[int]:
        """Return each seat's total score, as if final scoring were done now."""
        return [sum(self.score_sheet(seat).values()) for seat in range(self.players)]

    def winners(self) -> list[int]:
        """Return the seats that share the highest score."""
        scores = self.scores()
        return [seat for seat, score in enumerate(scores) if score == max(scores)]

    def clockwise_from(self, seat: int) -> list[int]:
        """Return all seats in playing order, starting with `seat`."""
        return [*range(seat, self.players), *range(seat)]

    def emit(self, event: Callable[[*Fields], Event], *fields: *Fields) -> None:
        """Add an event to the log. With no log the event is never built, which keeps searches fast."""
        if self.log is not None:
            self.log.append(event(*fields))

    def advance(self, move: Move) -> tuple[Move, ...]:
        """Play a legal move, unchecked, and the forced ones after it. Returns the next decision's moves."""
        move.play(self)
        return self.play_forced()

    def advance_drawing(self, move: Move, source: Source | None = None) -> Draws:
        """Do as `advance` does, and return what was drawn: from that source, or else from its own secrets.

        A game that draws after its set-up overrides this.
        """
        self.advance(move)
        return ()

    def play_forced(self) -> tuple[Move, ...]:
        """Play on while there is only one legal move, and return the next decision's moves."""
        while len(legal := self.legal_moves()) == 1:
            if self.log is not None and self.player is not None:
                self.log.append(Forced(self.player, legal[0], self.why_forced(self.player, legal[0])))
            legal[0].play(self)
        return legal

    def why_not(self, move: Move) -> Reason | None:
        """Return the reason why a move cannot be played now, or None if it can."""
        if self.player is None:
            return GameIsOver()
        if move in self.legal_moves():
            return None
        return move.refusal(self) or NotNow(self.prompt())

    def preview(self, move: Move) -> Preview[Self]:
        """Play a legal move on a copy without secrets, and return the result with its events."""
        after = self.without_secrets()
        events: list[Event] = []
        after.log = events
        stopped = False
        try:
            after.advance(move)
        except HiddenDraw:
            stopped = True
        after.log = None
        return Preview(tuple(events), after, stopped)
