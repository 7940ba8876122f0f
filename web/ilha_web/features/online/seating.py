"""Taking seats, and handing them on."""

from typing import Any, Never, assert_never

from ilha.core.tags import BOT_LEVELS, clean_name
from ilha_web.features.online import commands as do
from ilha_web.features.online.lobby import Lobby
from ilha_web.features.online.protocol import entries
from ilha_web.features.online.seat_controls import ANY_SEAT, SetGuestName, Sit
from ilha_web.features.online.state import Online, OnlineDialog, OnlinePlugin
from ilha_web.ui.commands import Close
from ilha_web.ui.markup import Child, h
from ilha_web.ui.notices import Notice
from ilha_web.ui.parts import Dialog, Outcome
from ilha_web.ui.widgets import button

SeatingCommand = (do.OpenRoom | SetGuestName | Sit | do.SetAlerts) | (
    do.AskForSeat | do.AnswerRequest | do.OfferToBot | do.HandToBot
)


class Seating(OnlinePlugin[SeatingCommand]):
    commands = SeatingCommand

    def begin(self) -> Dialog[Any] | None:
        connection, session = self.online.connection, self.online.session
        is_new, connection.is_new = connection.is_new, False
        is_standing = not (session.seats or connection.claim or self.table.game.is_over)
        return Lobby(self.online) if is_new or is_standing else None

    def handle(self, command: SeatingCommand) -> Outcome:
        online, session, guest = self.online, self.online.session, self.online.guest
        match command:
            case do.OpenRoom():
                return Lobby(online)
            case SetGuestName(name):
                guest.name = clean_name(name)
                guest.write()
            case do.SetAlerts(is_on):
                guest.is_alerted = is_on
                guest.write()
            case Sit(seat):
                self.services.notices.dismiss("seat")
                online.connection.claim = (
                    None if seat == ANY_SEAT else seat,
                    "" if session.seats else guest.name,
                )
                return None if online.room.log.is_opener(online.room.key) else Close()
            case do.AskForSeat(seat):
                sitter = session.state.seats[seat]
                session.write(entries.Wish(seat, guest.name or sitter.name))
            case do.AnswerRequest(name, is_granted):
                for request in online.notices.requests:
                    if request.id == name:
                        granted = entries.Give(request.seat, request.key, request.name)
                        session.write(granted if is_granted else entries.Decline(name))
            case do.OfferToBot(seat):
                return ChooseBot(online, seat)
            case do.HandToBot(seat, level):
                session.give_seat(seat, level)
                return Lobby(online)
            case _:
                assert_never(command)
        return None

    def before_render(self) -> None:
        t, notices, setbacks = self.t, self.services.notices, self.online.connection.setbacks
        for action in setbacks:
            if isinstance(action, entries.Sit):
                is_full = not any(seat.is_free for seat in self.online.session.state.seats)
                notices.tell(Notice("seat", t.say("online.seats-full" if is_full else "online.seat-taken")))
                self.services.browser.later(do.OpenRoom().wire(), 0)
            else:
                is_undo = isinstance(action, entries.Undo | entries.Ask)
                notices.tell(
                    Notice("setback", t.say("online.undo-late" if is_undo else "online.change-late"))
                )
        setbacks.clear()


class ChooseBot(OnlineDialog[Never]):
    name = "hand-over"

    def __init__(self, online: Online, seat: int) -> None:
        super().__init__(online)
        self._seat = seat

    def body(self) -> Child:
        t, seat = self.t, self._seat
        is_held = bool(self.online.session.state.seats[seat].key)
        levels = (button(do.HandToBot(seat, level), t.say(f"level.{level}-bot")) for level in BOT_LEVELS)
        return [
            h("p", t.say("hand-over.held" if is_held else "hand-over.free", seat=t.name(seat))),
            h(".choices", levels, button(do.OpenRoom(), t.say("app.cancel"))),
        ]
