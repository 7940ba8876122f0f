"""Which seats of a game by link this device plays."""

from typing import Any, Never, assert_never

from ilha_web.platform.wire import Command
from ilha_web.table.commands import TakeSeat
from ilha_web.table.table import Place, Table, TableDialog, TablePlugin
from ilha_web.ui.commands import Close
from ilha_web.ui.markup import Child, h
from ilha_web.ui.parts import Dialog, Outcome
from ilha_web.ui.widgets import button, icon, player


class TakeSeatToo(Command):
    """Plays a second seat on this device, once that has been confirmed."""

    seat: int


class ReturnSeat(Command):
    """Stops playing a seat on this device."""

    seat: int


LinkSeatsCommand = TakeSeat | TakeSeatToo | ReturnSeat


class LinkSeats(TablePlugin[LinkSeatsCommand]):
    """Asks who is at this device, and lets them take a friend's seat or give it back."""

    commands = LinkSeatsCommand

    def begin(self) -> Dialog[Any] | None:
        session = self.table.session
        return WhichPlayer(self.table) if session.is_by_link and not session.seats else None

    def handle(self, command: LinkSeatsCommand) -> Outcome:
        """Takes a seat or gives it back. A second seat needs confirmation."""
        session = self.table.session
        match command:
            case TakeSeat(seat) if session.seats:
                return ConfirmSeat(self.table, seat)
            case TakeSeat(seat) | TakeSeatToo(seat):
                session.take_seats([seat])
            case ReturnSeat(seat):
                session.give_back(seat)
            case _:
                assert_never(command)
        return self.begin() or Close()

    def buttons(self, place: Place) -> Child:
        """The menu's buttons that give back this device's seats."""
        t, session = self.table.naming, self.table.session
        if place != "menu" or not session.is_by_link or self.table.game.is_over:
            return None
        key = "other-seat.give-back" if len(session.seats) > 1 else "other-seat.not-me"
        return [
            button(ReturnSeat(seat), icon("person"), t.say(key, seat=t.name(seat)), id=f"return-seat-{seat}")
            for seat in sorted(session.seats)
        ]


class ConfirmSeat(TableDialog[Never]):
    """Asks before this device plays for a friend."""

    name = "other-seat"

    def __init__(self, table: Table, seat: int) -> None:
        super().__init__(table)
        self._seat = seat

    def body(self) -> Child:
        """The warning, with buttons to cancel or take the seat."""
        t = self.table.naming
        name = t.name(self._seat)
        take = button(TakeSeatToo(self._seat), t.say("other-seat.take", seat=name), id="take-seat-too")
        return [
            h("p", t.say("other-seat.about", seat=name)),
            h(".row", button(Close(), t.say("app.cancel"), also="primary"), take),
        ]


class WhichPlayer(TableDialog[Never]):
    """Asks which player opened the link, since anybody in a group chat may open it."""

    name = "which-player"

    def body(self) -> Child:
        """A button for each person, with the link's receiver first."""
        t, game, receiver = self.t, self.table.game, self.table.game.tags.receiver
        assert receiver is not None
        people = (seat for seat in game.view().clockwise_from(receiver) if not game.tags.bot_at(seat))
        seats = (
            button(TakeSeat(seat), player(t, seat), also="primary" if seat == receiver else "")
            for seat in people
        )
        return [
            h("p", t.say("which-player.sent-to", seat=t.name(receiver))),
            h(".choices", seats, button(Close(), t.say("which-player.watch"))),
        ]
