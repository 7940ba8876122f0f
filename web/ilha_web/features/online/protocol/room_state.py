"""How a room stands after a line of entries, and the base classes of the actions that change it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from types import MappingProxyType
from typing import ClassVar, Literal, NamedTuple

from ilha import Game
from ilha.core.tags import Tags
from ilha_web.features.online.protocol.positions import Position

DAY = 24 * 60 * 60  # All times in a log are seconds since 1970, by the clock of the entry's author.


class Refused(ValueError):
    """The action is not open to its author here."""


def require(condition: object) -> None:
    """Raises Refused unless the condition holds."""
    if not condition:
        raise Refused


class Seat(NamedTuple):
    """Who plays a seat. All of it lasts into the room's next game."""

    key: str = ""  # The public key of the device that holds it.
    name: str = ""
    bot: str = ""
    orders: frozenset[str] = frozenset()
    # The device from which it was taken, and which may still take it back.
    former_key: str = ""
    former_name: str = ""
    taken_at: int = 0
    was_reclaimed: bool = False  # If so, the next takeover is final.
    alerts: str = ""  # Where its player's turn alerts go, encrypted so that watchers cannot read it.

    @property
    def is_free(self) -> bool:
        return not (self.key or self.bot)


class Choice(NamedTuple):
    """A decision that a person made, rather than a bot or a standing order."""

    position: Position  # The one that it led to.
    seat: int | None  # It is None for all that was played before the room had the game.
    earlier: "Choice | None"


class Proposal(NamedTuple):
    """A motion that waits for consent."""

    motion: "Motion"
    agreed: tuple[str, ...]  # The keys of those who have agreed, the proposer's first.


class Verdict(NamedTuple):
    """How a proposal ended."""

    proposal: Proposal
    is_carried: bool


class Incident(NamedTuple):
    """Something that the record says of a game, beside its scores."""

    kind: Literal["resigned", "replaced", "late"]  # A bot took the seat, or played one of its turns.
    seat: int
    before: Seat


class RoomState(NamedTuple):
    """The game and the seats, with whatever else the rules of the log must remember."""

    position: Position
    seats: tuple[Seat, ...]
    choice: Choice | None  # The latest.
    games: int = 1  # Which of the room's games this is.
    epoch: int = 0  # Each take-back and each new game raises it.
    proposal: Proposal | None = None
    verdict: Verdict | None = None  # It is set only by the entry that ended the proposal.
    unseen: frozenset[str] = frozenset()  # The keys whose claims no other device has acknowledged.
    declined: frozenset[str] = frozenset()  # The ids of wishes.
    left: str = ""  # The key of a device that went on by link, until somebody decides again.
    host_seat: int | None = None  # It is kept for the room's opener, until they have sat down.
    heard_at: Mapping[str, int] = MappingProxyType({})  # When each seated device last wrote.
    moved_at: int = 0  # When the position last changed.
    is_legacy: bool = False  # Every entry so far is of version 1, so more of those may follow.
    turn_limit: int = 0  # In seconds, or 0 for none.
    deciding_since: int = 0  # When the position, the deciding seat's holder or the limit last changed.
    time_spent: Mapping[int, int] = MappingProxyType({})  # Each seat's seconds of deciding before that.
    stand_in: int | None = None  # The seat whose present turn a bot plays.
    incidents: tuple[Incident, ...] = ()
    is_abandoned: bool = False  # If so, no entry may follow.

    @classmethod
    def of(cls, position: Position) -> "RoomState":
        """The state of a room that begins at this position, with no seat taken."""
        game, tags = position.game, position.game.tags
        names = tags.names or [""] * game.players
        seats = tuple(Seat("", name, tags.bot_at(n), tags.orders_at(n)) for n, name in enumerate(names))
        return cls(position, seats, Choice(position, None, None) if position.count else None)

    def holders(self) -> set[str]:
        """The keys of the seated devices."""
        return {seat.key for seat in self.seats if seat.key}

    def seats_of(self, key: str) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.key == key]

    def seat(self, number: int) -> Seat:
        """Raises Refused if there is no such seat."""
        require(0 <= number < len(self.seats))
        return self.seats[number]

    def is_away(self, key: str, now: int) -> bool:
        """Whether that device has written nothing for a day."""
        return now - self.heard_at.get(key, now) >= DAY

    def deciding_key(self) -> str:
        """The key of the device whose person must decide, or "" if no person must."""
        seat = self.position.game.player
        return "" if seat is None or seat == self.stand_in or self.is_abandoned else self.seats[seat].key

    def seconds_deciding(self, now: int) -> int:
        """For how long a person has had the present decision."""
        return max(now - self.deciding_since, 0) if self.deciding_since and self.deciding_key() else 0

    def is_overdue(self, now: int) -> bool:
        return 0 < self.turn_limit <= self.seconds_deciding(now)

    def with_incident(self, incident: Incident) -> "RoomState":
        return self._replace(incidents=(*self.incidents, incident))

    def tags(self) -> Tags:
        """The game's own tags, with the seats as they are now."""
        names, bots, orders = zip(*((seat.name, seat.bot, seat.orders) for seat in self.seats), strict=True)
        return replace(
            self.position.game.tags,
            names=names if any(names) else (),
            bots=bots if any(bots) else (),
            orders=orders if any(orders) else (),
            receiver=None,
        )

    def game(self) -> Game:
        """A copy of the game. Playing on in it draws afresh, so it foretells nothing."""
        game = self.position.game.copy()
        game.tags = self.tags()
        game.record_draws()
        return game

    def with_seat(self, number: int, seat: Seat) -> "RoomState":
        """The state with one seat changed. A change of hands ends a proposal, whose voters have changed."""
        state = self if seat.key == self.seats[number].key else self.without_proposal()
        return state._replace(seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))

    def without_proposal(self) -> "RoomState":
        """The state once its proposal, if it has one, has failed."""
        return self._replace(proposal=None, verdict=Verdict(self.proposal, False)) if self.proposal else self

    def after(self, action: "RoomAction", context: "Context") -> "RoomState":
        """The state after an entry. Raises Refused."""
        require(not self.is_abandoned)
        state = self._applied(action, context)
        if context.is_legacy or state.games != self.games:
            return state
        if self.deciding_since and self._wait() == state._wait():
            return state
        spent, seat = dict(self.time_spent), self.position.game.player
        if seat is not None:
            spent[seat] = spent.get(seat, 0) + self.seconds_deciding(context.time)
        return state._replace(deciding_since=context.time, time_spent=spent)

    def _wait(self) -> tuple[Position, str, int]:
        """What the room waits for. The time of a decision starts anew when this changes."""
        return self.position, self.deciding_key(), self.turn_limit

    def _applied(self, action: "RoomAction", context: "Context") -> "RoomState":
        author, is_seated = context.author, context.author in self.holders()
        require(self.is_legacy or not context.is_legacy)
        require(is_seated or not action.needs_seat)
        state = self._replace(verdict=None, is_legacy=context.is_legacy)
        state = action.apply(state, context)
        if is_seated:
            state = state._replace(unseen=state.unseen & {author})
        if not context.is_legacy:
            heard_at = {key: state.heard_at.get(key, context.time) for key in state.holders()}
            has_moved = state.position is not self.position or not state.moved_at
            state = state._replace(
                heard_at=heard_at | {author: context.time},
                moved_at=context.time if has_moved else state.moved_at,
            )
        proposal = state.proposal
        if proposal and author in state.holders() and not proposal.motion.awaited(state, context.time):
            state = proposal.motion.carry_out(state._replace(proposal=None), proposal, context)
            return state._replace(verdict=Verdict(proposal, True))
        return state


class Context(NamedTuple):
    """What an action's rule may know beside the room's state."""

    author: str
    time: int  # It is 0 in an entry of version 1.
    is_opener: bool
    is_ticket: Callable[[str], bool]  # Whether a signature shows that the author has the invitation.
    position_of: Callable[[str], Position]  # The position of a game's code. Raises Refused.

    @property
    def is_legacy(self) -> bool:
        """Whether release 0.2.0 wrote the entry, so that its rules apply."""
        return not self.time


class Clash(NamedTuple):
    """The states around an entry that is not on the winning line, and that line's present state."""

    before: RoomState
    after: RoomState
    now: RoomState

    @property
    def is_same_game(self) -> bool:
        return self.now.games == self.before.games


@dataclass(frozen=True)
class RoomAction:
    """What an entry does. To add a kind, write a frozen dataclass below this one.

    Its name in lower case, and its fields, are its spelling in the log. A field is a number, a flag, a text,
    a tuple or frozenset of one of those, or a NamedTuple.
    """

    kinds: ClassVar[dict[str, type["RoomAction"]]] = {}
    needs_seat: ClassVar[bool] = True
    longest: ClassVar[int] = 700  # The most characters that its entry's body may have.

    def __init_subclass__(cls, *, is_abstract: bool = False) -> None:
        if not is_abstract:
            RoomAction.kinds[cls.__name__.lower()] = cls

    def apply(self, state: RoomState, context: Context) -> RoomState:
        """The state after it. Raises Refused. It must depend on nothing but its arguments."""
        raise NotImplementedError

    def retry(self, clash: Clash) -> "RoomAction | None":
        """What its author writes after it lost a clash, if anything. Raises Refused if they must be told."""
        return None


@dataclass(frozen=True)
class Motion(RoomAction, is_abstract=True):
    """An action that takes effect once enough seated devices have agreed. A room considers one at a time."""

    def apply(self, state: RoomState, context: Context) -> RoomState:
        self.check(state, context)
        if state.proposal and state.proposal.motion == self:
            return Answer(True).apply(state, context)
        require(not state.proposal or state.proposal.motion.gives_way_to(self))
        return state.without_proposal()._replace(proposal=Proposal(self, (context.author,)))

    def check(self, state: RoomState, context: Context) -> None:
        """Raises Refused if it cannot be proposed."""

    def awaited(self, state: RoomState, now: int) -> set[str]:
        """The keys whose consent it still needs, while it is the state's proposal."""
        return state.holders() - set(state.proposal.agreed if state.proposal else ())

    def carry_out(self, state: RoomState, proposal: Proposal, context: Context) -> RoomState:
        """The state once it has been agreed."""
        raise NotImplementedError

    def turned_down(self, state: RoomState) -> RoomState:
        """The state once somebody has said no."""
        return state

    def gives_way_to(self, other: "Motion") -> bool:
        """Whether the other may be proposed in its place."""
        return False

    def outlasts_decision(self, seat: int) -> bool:
        """Whether it stays open when the person in that seat decides something."""
        return False


@dataclass(frozen=True)
class Answer(RoomAction):
    """Agrees to the open proposal, or ends it."""

    agreed: bool

    def apply(self, state: RoomState, context: Context) -> RoomState:
        if (proposal := state.proposal) is None:
            raise Refused
        if not self.agreed:
            return proposal.motion.turned_down(state.without_proposal())
        require(context.author not in proposal.agreed)
        return state._replace(proposal=proposal._replace(agreed=(*proposal.agreed, context.author)))

    def retry(self, clash: Clash) -> RoomAction | None:
        asked, open_now = clash.before.proposal, clash.now.proposal
        return self if asked and open_now and clash.is_same_game and asked.motion == open_now.motion else None
