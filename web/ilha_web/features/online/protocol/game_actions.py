"""The actions that concern the game: moves, take-backs, standing orders, the next game, and leaving."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from ilha import IllegalMove
from ilha.core.tags import BOT_LEVELS, clean_name
from ilha_web.features.online.protocol.positions import Position, steps_of
from ilha_web.features.online.protocol.room_state import (
    Choice,
    Clash,
    Context,
    Motion,
    Proposal,
    Refused,
    RoomAction,
    RoomState,
    Seat,
    require,
)

LONGEST_BODY = 30_000


@dataclass(frozen=True)
class Play(RoomAction):
    """Plays decisions, each with what it drew. Any seated device may play for a bot or a standing order."""

    epoch: int
    steps: tuple[str, ...]

    longest = LONGEST_BODY

    def apply(self, state: RoomState, context: Context) -> RoomState:
        require(self.epoch == state.epoch and self.steps)
        for step in self.steps:
            state = _played(state, step, context)
        return state

    def retry(self, clash: Clash) -> RoomAction | None:
        """The same steps, so that nothing is drawn again. Where they no longer fit, a fork is shown."""
        now, reached = clash.now.position, clash.after.position
        if clash.now.epoch != self.epoch or reached.count <= now.count:
            return None
        if now.game.setup is not reached.game.setup or now.game.shared_steps(reached.game) < now.count:
            return None
        return Play(self.epoch, steps_of(reached.game)[now.count :])


def _played(state: RoomState, step: str, context: Context) -> RoomState:
    game = state.position.game
    try:
        position = state.position.after(step, is_seeded=context.is_legacy)
    except IllegalMove as refusal:
        raise Refused from refusal
    assert game.player is not None
    seat = state.seats[game.player]
    if state.stand_in == game.player:
        later = position.game
        goes_on = later.player == game.player and later.view().round == game.view().round
        return state._replace(position=position, stand_in=state.stand_in if goes_on else None)
    if seat.bot or (seat.orders and game.view().standing_move(seat.orders) == position.game.moves[-1]):
        return state._replace(position=position)
    require(seat.key == context.author)
    if state.proposal and not state.proposal.motion.outlasts_decision(game.player):
        state = state.without_proposal()
    return state._replace(position=position, choice=Choice(position, game.player, state.choice), left="")


def may_undo(state: RoomState, key: str, kept: int) -> bool:
    """Whether a take-back needs no consent: it passes no draw, and no decision of another person."""
    own, choice = state.seats_of(key), state.choice
    if not (choice and 0 <= kept < choice.position.count):
        return False
    while choice and choice.position.count > kept:
        if choice.seat not in own:
            return False
        choice = choice.earlier
    return not state.position.game.has_drawn_since(kept)


def _taken_back(state: RoomState, kept: int) -> RoomState:
    position, choice = state.position.at(kept), state.choice
    while choice and choice.position.count > kept:
        choice = Choice(position, None, None) if choice.seat is None and kept else choice.earlier
    # An order to pass for the round would otherwise play at once in place of a move taken back.
    view = position.game.view()
    for mover in {one.previous.game.player for one in state.position.since(kept) if one.previous}:
        assert mover is not None
        seat = state.seats[mover]
        state = state.with_seat(mover, seat._replace(orders=view.lasting_orders(seat.orders)))
    return state._replace(position=position, choice=choice, epoch=state.epoch + 1, stand_in=None)


def _require_same_decisions(clash: Clash) -> None:
    require(clash.now.epoch == clash.before.epoch and clash.now.choice == clash.before.choice)


@dataclass(frozen=True)
class Undo(RoomAction):
    """A take-back that needs nobody's consent."""

    kept: int

    def apply(self, state: RoomState, context: Context) -> RoomState:
        require(may_undo(state, context.author, self.kept))
        return _taken_back(state.without_proposal(), self.kept)

    def retry(self, clash: Clash) -> RoomAction:
        _require_same_decisions(clash)
        return self


@dataclass(frozen=True)
class Ask(Motion):
    """Proposes a take-back, to which everybody must agree."""

    kept: int

    def check(self, state: RoomState, context: Context) -> None:
        require(0 <= self.kept < state.position.count)

    def carry_out(self, state: RoomState, proposal: Proposal, context: Context) -> RoomState:
        return _taken_back(state, self.kept)

    def gives_way_to(self, other: Motion) -> bool:
        return not isinstance(other, Ask)  # It may be waiting for the very person whose seat is wanted.

    def retry(self, clash: Clash) -> RoomAction:
        _require_same_decisions(clash)
        return self


@dataclass(frozen=True)
class Orders(RoomAction):
    """Sets a seat's standing orders."""

    seat: int
    orders: tuple[str, ...]

    def apply(self, state: RoomState, context: Context) -> RoomState:
        seat, known = state.seat(self.seat), state.position.game.setup.rules.standing_orders
        require(seat.key == context.author and set(self.orders) <= set(known))
        return state.with_seat(self.seat, seat._replace(orders=frozenset(self.orders)))

    def retry(self, clash: Clash) -> RoomAction | None:
        before, after, now = (state.seats[self.seat] for state in clash)
        if now == after:
            return None
        require(clash.is_same_game and now == before)
        return self


class Checkpoint(NamedTuple):
    """All that a room takes into its next game. A log can begin there, and forget what came before."""

    epoch: int = 0
    seats: tuple[Seat, ...] = ()
    turn_limit: int = 0


@dataclass(frozen=True)
class Next(RoomAction):
    """Starts another game in the room, for as many players."""

    code: str
    order: tuple[int, ...]  # For each new seat, the old seat whose player takes it.
    checkpoint: Checkpoint | None = None  # Entries of version 1 have none.

    longest = LONGEST_BODY

    def filled_in(self, state: RoomState, start: Position) -> "Next":
        """The same action, with the checkpoint that follows from this state."""
        require(sorted(self.order) == [*range(len(state.seats))])
        view, seats = start.game.view(), (state.seats[old] for old in self.order)
        carried = tuple(seat._replace(orders=view.lasting_orders(seat.orders)) for seat in seats)
        return replace(self, checkpoint=Checkpoint(state.epoch + 1, carried, state.turn_limit))

    def opening_state(self, games: int, context: Context) -> RoomState:
        """The state in which the room's game of that number begins. Raises Refused."""
        start, checkpoint = context.position_of(self.code), self.checkpoint or Checkpoint()
        known = set(start.game.setup.rules.standing_orders)
        require(len(checkpoint.seats) == start.game.players)
        require(all(seat.bot in ("", *BOT_LEVELS) and seat.orders <= known for seat in checkpoint.seats))
        require(all(seat.name == clean_name(seat.name) for seat in checkpoint.seats))
        return RoomState.of(start)._replace(
            **checkpoint._asdict(),
            games=games,
            heard_at={seat.key: context.time for seat in checkpoint.seats if context.time},
            moved_at=context.time,
            deciding_since=context.time,
            is_legacy=context.is_legacy,
        )

    def apply(self, state: RoomState, context: Context) -> RoomState:
        require(state.position.game.is_over)
        whole = self.filled_in(state, context.position_of(self.code))
        require(context.is_legacy or self == whole)
        return whole.opening_state(state.games + 1, context)

    def retry(self, clash: Clash) -> RoomAction | None:
        is_still_over = clash.now.position is clash.before.position
        return self.filled_in(clash.now, clash.after.position) if is_still_over else None


@dataclass(frozen=True)
class Leave(RoomAction):
    """Says that its author goes on by link."""

    def apply(self, state: RoomState, context: Context) -> RoomState:
        return state._replace(left=context.author)

    def retry(self, clash: Clash) -> RoomAction | None:
        return self if clash.now.position is clash.before.position else None
