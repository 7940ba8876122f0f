"""The actions that decide who plays which seat."""

from dataclasses import dataclass

from ilha.core.tags import BOT_LEVELS, clean_name
from ilha_web.features.online.protocol.room_state import (
    DAY,
    Clash,
    Context,
    Incident,
    Motion,
    Proposal,
    RoomAction,
    RoomState,
    Seat,
    require,
)

RECLAIM_TIME = 7 * DAY


@dataclass(frozen=True)
class _SeatChange(RoomAction, is_abstract=True):
    """An action on one seat. After a clash it is written again if the seat is still in the same hands."""

    seat: int

    def retry(self, clash: Clash) -> RoomAction | None:
        before, after, now = ((state.seats[self.seat].key, state.seats[self.seat].bot) for state in clash)
        if now == after != before:
            return None
        require(clash.is_same_game and now == before)
        return self


@dataclass(frozen=True)
class Sit(_SeatChange):
    """Claims a free seat."""

    name: str
    ticket: str = ""  # The author's key, signed with the invitation's. A link for watching cannot make one.

    needs_seat = False

    def apply(self, state: RoomState, context: Context) -> RoomState:
        seat, author = state.seat(self.seat), context.author
        require(seat.is_free and context.is_ticket(self.ticket))
        require(self.seat != state.host_seat or context.is_opener or context.is_legacy)
        state = state.with_seat(self.seat, Seat(author, clean_name(self.name), orders=seat.orders))
        host_seat = None if context.is_opener else state.host_seat
        return state._replace(unseen=state.unseen | {author}, host_seat=host_seat)


@dataclass(frozen=True)
class Stand(_SeatChange):
    """Gives a seat back. It is free again, under the name that the game began with."""

    def apply(self, state: RoomState, context: Context) -> RoomState:
        require(state.seat(self.seat).key == context.author)
        names = state.position.game.tags.names
        orders = state.position.game.tags.orders_at(self.seat)  # Those that the game began with.
        return state.with_seat(self.seat, Seat(name=names[self.seat] if names else "", orders=orders))


@dataclass(frozen=True)
class Rename(RoomAction):
    """Changes the name of its author's seat."""

    seat: int
    name: str

    def apply(self, state: RoomState, context: Context) -> RoomState:
        seat = state.seat(self.seat)
        require(seat.key == context.author)
        return state.with_seat(self.seat, seat._replace(name=clean_name(self.name)))

    def retry(self, clash: Clash) -> RoomAction | None:
        return self if clash.is_same_game else None


@dataclass(frozen=True)
class Seen(RoomAction):
    """Says only that its author is here. Like any entry of theirs, it acknowledges the claims before it."""

    needs_seat = False

    def apply(self, state: RoomState, context: Context) -> RoomState:
        require(context.author in state.holders() or (context.is_opener and state.unseen))
        return state._replace(unseen=state.unseen & {context.author})


@dataclass(frozen=True)
class Alerts(RoomAction):
    """Says where its author's turn alerts go. After a clash their device notices, and writes it anew."""

    address: str  # It is encrypted, or empty while alerts are off.

    longest = 1500

    def apply(self, state: RoomState, context: Context) -> RoomState:
        for number in state.seats_of(context.author):
            state = state.with_seat(number, state.seats[number]._replace(alerts=self.address))
        return state


@dataclass(frozen=True)
class Wish(RoomAction):
    """Asks for a seat that is not free. It changes nothing, and nothing follows it."""

    seat: int
    name: str
    ticket: str = ""

    needs_seat = False

    def apply(self, state: RoomState, context: Context) -> RoomState:
        require(state.seat(self.seat).key != context.author and context.is_ticket(self.ticket))
        return state


@dataclass(frozen=True)
class Decline(RoomAction):
    """Refuses a wish."""

    wish: str

    def apply(self, state: RoomState, context: Context) -> RoomState:
        require(self.wish not in state.declined)
        return state._replace(declined=state.declined | {self.wish})

    def retry(self, clash: Clash) -> RoomAction | None:
        return None if self.wish in clash.now.declined else self


@dataclass(frozen=True)
class Takeover(_SeatChange, Motion, is_abstract=True):
    """Takes a seat from whoever has it.

    It needs the consent of the holder, or else of every other person who has not been away for a day.
    """

    def successor(self, seat: Seat) -> Seat:
        """Who is to play the seat."""
        raise NotImplementedError

    def needs_consent(self, state: RoomState) -> bool:
        return not state.seats[self.seat].is_free

    def apply(self, state: RoomState, context: Context) -> RoomState:
        self.check(state, context)
        if context.is_legacy or not self.needs_consent(state):
            return state.with_seat(self.seat, self.successor(state.seats[self.seat]))
        return super().apply(state, context)

    def awaited(self, state: RoomState, now: int) -> set[str]:
        holder, silent = state.seats[self.seat].key, super().awaited(state, now)
        if holder and holder not in silent:
            return set()
        return {key for key in silent - {holder} if not state.is_away(key, now)}

    def carry_out(self, state: RoomState, proposal: Proposal, context: Context) -> RoomState:
        old = state.seats[self.seat]
        new = self.successor(old)
        if not old.key:  # A bot had it, so whoever lost it to that bot may still take it back.
            new = new._replace(former_key=old.former_key, former_name=old.former_name, taken_at=old.taken_at)
        elif old.key not in proposal.agreed and not old.was_reclaimed:
            new = new._replace(former_key=old.key, former_name=old.name, taken_at=context.time)
        if old.key and new.bot:
            state = state.with_incident(Incident("replaced", self.seat, old))
        return state.with_seat(self.seat, new)

    def outlasts_decision(self, seat: int) -> bool:
        return seat != self.seat

    def retry(self, clash: Clash) -> RoomAction | None:
        now = clash.now.seats[self.seat]
        return None if now[:3] == self.successor(now)[:3] else super().retry(clash)


@dataclass(frozen=True)
class Give(Takeover):
    """Gives a seat to another device."""

    key: str
    name: str
    wish: str = ""  # The id of the wish that it grants, if there is one.

    def successor(self, seat: Seat) -> Seat:
        return Seat(self.key, clean_name(self.name), orders=seat.orders)

    def needs_consent(self, state: RoomState) -> bool:
        """A claim that nobody has acknowledged gives way to an earlier one, which a clash had displaced."""
        seat = state.seats[self.seat]
        return not (seat.is_free or (seat.key in state.unseen and not self.wish))

    def check(self, state: RoomState, context: Context) -> None:
        require(self.key and state.seat(self.seat).key != self.key)

    def turned_down(self, state: RoomState) -> RoomState:
        return state._replace(declined=state.declined | {self.wish})


@dataclass(frozen=True)
class Bot(Takeover):
    """Gives a seat to a bot."""

    level: str

    def successor(self, seat: Seat) -> Seat:
        return Seat(bot=self.level)

    def check(self, state: RoomState, context: Context) -> None:
        require(self.level in BOT_LEVELS and state.seat(self.seat).bot != self.level)
        require(state.with_seat(self.seat, Seat()).holders())  # Somebody must sign the bots' moves.


@dataclass(frozen=True)
class Resign(_SeatChange):
    """Gives its author's seat to a bot for good. The last person abandons the game instead."""

    level: str

    def apply(self, state: RoomState, context: Context) -> RoomState:
        seat = state.seat(self.seat)
        require(seat.key == context.author and self.level in BOT_LEVELS and not state.position.game.is_over)
        state = state.with_seat(self.seat, Seat(bot=self.level))
        require(state.holders())
        return state.with_incident(Incident("resigned", self.seat, seat))


def may_reclaim(seat: Seat, key: str, now: int) -> bool:
    """Whether that device may take back a seat which was taken from it."""
    return seat.former_key == key != seat.key and now - seat.taken_at <= RECLAIM_TIME


@dataclass(frozen=True)
class Reclaim(_SeatChange):
    """Takes back a seat that was taken from its author. That is possible once, within a week."""

    needs_seat = False

    def apply(self, state: RoomState, context: Context) -> RoomState:
        seat = state.seat(self.seat)
        require(may_reclaim(seat, context.author, context.time))
        own = Seat(context.author, seat.former_name, orders=seat.orders, was_reclaimed=True)
        return state.with_seat(self.seat, own)
