"""A session whose game is a room's. What is played here goes into the log, and the game follows the log."""

from collections.abc import Iterable
from dataclasses import replace

from ilha import Game, Move
from ilha_web.features.online.connection import Connection
from ilha_web.features.online.protocol.game_actions import Orders, may_undo
from ilha_web.features.online.protocol.link_entries import LinkEntries
from ilha_web.features.online.protocol.positions import steps_of
from ilha_web.features.online.protocol.room_state import RoomAction, RoomState
from ilha_web.table.session.drivers import Decider, Driver, PersonOnline, Rivals
from ilha_web.table.session.policy import Can, Policy
from ilha_web.table.session.session import Session
from ilha_web.ui import routes

_ELSEWHERE = PersonOnline()
STAND_IN_LEVEL = "regular"


class StandInDriver(Driver):
    """Has the bots play one turn of a person's seat, which stays theirs in the game's tags."""

    decider = Decider.BOT

    def __init__(self, bots: Rivals) -> None:
        self._bots = bots

    def carry_on(self, game: Game) -> None:
        tags, seats = game.tags, range(game.players)
        levels = tuple(STAND_IN_LEVEL if seat == game.player else tags.bot_at(seat) for seat in seats)
        game.tags = replace(tags, bots=levels)
        try:
            self._bots.carry_on(game)
        finally:
            game.tags = tags


class OnlinePolicy(Policy):
    """The policy of a game in a room, where seats change hands in the room's own dialog."""

    capabilities = Policy.capabilities - {Can.EDIT_SEATS, Can.INVITE, Can.GET_COACHED}


class OnlineSession(Session):
    """The session of a room's game."""

    is_in_room = True

    def __init__(self, connection: Connection, game: Game, bots: Rivals) -> None:
        """`game` is the room's, as it stands now."""
        self.connection = connection
        self.room = connection.room
        self.state = self.room.state  # the one that `game` stands at
        self._overdue: RoomState | None = None
        self._runs_bots = False
        super().__init__(game, bots, self.room.seats, OnlinePolicy())

    @property
    def is_current(self) -> bool:
        """False once the room has gone on to another game."""
        return self.state is self.room.state

    @property
    def is_by_link(self) -> bool:
        return False

    def incidents(self) -> list[tuple[str, str]]:
        return [(one.kind, one.before.name) for one in self.state.incidents]

    def people_here(self) -> list[int]:
        return sorted(self.seats)

    def driver(self, seat: int) -> Driver:
        if self.state.is_abandoned:
            return _ELSEWHERE
        if seat == self.state.stand_in:
            return StandInDriver(self.bots) if self._runs_bots else _ELSEWHERE
        is_ours = self._runs_bots if self.game.tags.bot_at(seat) else seat in self.seats
        return super().driver(seat) if is_ours else _ELSEWHERE

    def next_receiver(self) -> int | None:
        """With no relay, the game can be sent on by link."""
        is_cut_off = not self.connection.sync.is_connected or self.connection.sync.unsent
        return self.game.player if self.seats and is_cut_off and self.decider is Decider.ONLINE else None

    def address_to_send(self) -> str:
        """The table's address. With no relay it carries the signed entries that the next player may lack."""
        address, sync = self.game.code() + routes.ONLINE, self.connection.sync
        if not self.seats or (sync.is_connected and not sync.unsent):
            return address
        others = (seat for seat in range(self.game.players) if seat not in self.seats)
        receivers = others if self.game.player is None else [self.game.player]
        lacking = (LinkEntries.for_seat(self.room, seat) for seat in receivers if self.state.seats[seat].key)
        carried = max(lacking, key=lambda one: len(one.entries), default=None)
        return f"{address}/{carried.text()}" if carried and carried.entries else address

    # Playing

    def play(self, notations: Iterable[str]) -> str:
        return super().play(notations) if self.is_current else ""

    def carry_on(self) -> None:
        if not self._unwritten():
            self._catch_up()
        super().carry_on()
        while played := self._unwritten():
            # The bots may have thought past a stand-in's one turn, so its steps are offered singly.
            batches = [played] if self.state.stand_in is None else [(step,) for step in played]
            is_written = all(self.room.play(*batch) for batch in batches)
            if self.game.records_draws and self.game.has_drawn_since(self.state.position.count):
                self.connection.keep()  # A draw is stored before it is shown, so that no reload repeats it.
            self._follow(anyway=True)
            self._catch_up()
            if is_written:
                super().carry_on()

    def ordered_move(self) -> Move | None:
        """A move that draws is left to one device, since two would draw differently."""
        move = super().ordered_move() if self._may_play_for_others else None
        if move is None or self._runs_bots or self._unwritten():
            return move
        return None if self.game.preview(move).stopped_at_secret else move

    def stop_waiting_for_bots(self) -> None:
        """The device that should be running them has been silent for too long."""
        self._overdue = self.state

    def write(self, action: RoomAction) -> bool:
        is_written = self.is_current and self.room.write(action)
        self._follow()
        return is_written

    def give_order(self, seat: int, order: str, is_given: bool) -> None:
        orders = self.game.tags.orders_at(seat)
        self.write(Orders(seat, tuple(sorted(orders | {order} if is_given else orders - {order}))))

    # Going back

    def undo_to(self) -> int | None:
        """To before this device's last decision, which may need the others' consent."""
        number = max(map(self.last_choice, self.seats), default=0)
        return number - 1 if number and not (self.state.proposal or self.state.is_abandoned) else None

    def undo_needs_consent(self) -> bool:
        kept, key = self.undo_to(), self.room.key
        return kept is not None and self.state.holders() != {key} and not may_undo(self.state, key, kept)

    def undo(self) -> None:
        if (kept := self.undo_to()) is not None and not self.game.is_over:
            self.room.take_back(kept)
            self._follow()

    def can_redo(self) -> bool:
        return super().can_redo() and self.decider is Decider.HERE

    # Following the room

    @property
    def _may_play_for_others(self) -> bool:
        """Not before the relays have been heard: the others may have gone on long ago."""
        if self.state.is_abandoned:
            return False
        return bool(self.seats) and self.is_current and not self.connection.is_connecting

    def _unwritten(self) -> tuple[str, ...]:
        count = self.state.position.count
        return steps_of(self.game)[count:] if len(self.game.moves) > count else ()

    def _catch_up(self) -> None:
        self.connection.mend()
        self._follow()
        self._runs_bots = self._may_play_for_others and (
            self._overdue is self.state or self._bot_runner() == self.room.key
        )

    def _bot_runner(self) -> str:
        """Any device may, but it spares clashes if they agree: whoever wrote last, or else the lowest key."""
        willing = self.state.holders() & {self.room.key, *self.connection.present()}
        author = self.room.log.head.entry.author
        return author if author in willing else min(willing)

    def _follow(self, *, anyway: bool = False) -> None:
        """Brings the game to where the room last had it."""
        game = self.game
        states = (node.state for node in reversed(self.room.log.line))
        state = next((one for one in states if one.position.game.setup is game.setup), self.state)
        if state is self.state and not anyway:
            return
        target, tags, count = state.position.game, state.tags(), len(game.moves)
        shared = game.shared_steps(target)
        if (
            not shared == count == state.position.count
            or tags != game.tags
            or state.stand_in != self.state.stand_in
        ):
            self.stop()
        for _ in range(count - shared):
            game.undo()
        for step in steps_of(target)[shared:]:
            game.play_step(step)
        game.tags, self.seats, self.state = tags, frozenset(state.seats_of(self.room.key)), state
