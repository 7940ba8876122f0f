"""Taking seats, and handing them on."""

from typing import Any, Never, assert_never

from ilha.core.tags import BOT_LEVELS, clean_name
from ilha_web.features.online import commands as do
from ilha_web.features.online.claims import ANY_SEAT, Claim, make_claim, open_seats
from ilha_web.features.online.detour import begin_detour, go_and_learn
from ilha_web.features.online.lobby import Lobby
from ilha_web.features.online.protocol import game_actions, seat_actions
from ilha_web.features.online.room_details import RoomDetails, SeatLink
from ilha_web.features.online.session import STAND_IN_LEVEL
from ilha_web.features.online.state import Online, OnlineDialog, OnlinePlugin
from ilha_web.ui.commands import Close
from ilha_web.ui.markup import Child, h
from ilha_web.ui.notices import Notice
from ilha_web.ui.parts import Dialog, Outcome
from ilha_web.ui.widgets import button

SeatingCommand = (
    (do.OpenRoom | do.OpenRoomDetails | do.SetGuestName | do.NameSeat | do.LearnMeanwhile)
    | (do.Sit | do.OfferSecondSeat | do.GiveSeatBack | do.CarrySeat | do.Resign)
    | (do.AskForSeat | do.AnswerRequest | do.ReclaimSeat | do.OfferToBot | do.HandToBot)
)


class Seating(OnlinePlugin[SeatingCommand]):
    """Answers the commands of the room's dialogs, and makes a claim once it can be made."""

    commands = SeatingCommand

    def begin(self) -> Dialog[Any] | None:
        online, connection = self.online, self.online.connection
        is_new, connection.is_new = connection.is_new, False
        is_busy = online.session.seats or connection.claim or online.unread_news()
        is_standing = not (is_busy or online.room.invitation.is_for_watching or self.table.game.is_over)
        is_standing &= not (online.session.state.is_abandoned or online.has_resigned)
        return Lobby(online) if is_new or is_standing else None

    def handle(self, command: SeatingCommand) -> Outcome:
        online, session, guest = self.online, self.online.session, self.online.guest
        match command:
            case do.OpenRoom():
                return Lobby(online)
            case do.OpenRoomDetails():
                return RoomDetails(online)
            case do.SetGuestName(name):
                guest.name = clean_name(name)
                guest.write()
            case do.NameSeat(seat, name):
                if name := clean_name(name):
                    guest.name = name
                    guest.write()
                    session.write(seat_actions.Rename(seat, name))
            case do.LearnMeanwhile():
                words = self.t.say("online.seat-waits" if session.seats else "online.invitation-waits")
                code = online.room.invitation.code
                return go_and_learn(self.services, self.table.game.name, words, code, online.connection)
            case do.Sit(seat, needs_storage):
                self.services.notices.dismiss("seat")
                name = "" if session.seats else guest.name
                online.connection.claim = Claim(seat, name, needs_storage=needs_storage)
                return Lobby(online) if online.room.log.is_opener(online.room.key) else Close()
            case do.OfferSecondSeat(seat):
                return ConfirmSecondSeat(online, seat)
            case do.GiveSeatBack(seat):
                session.write(seat_actions.Stand(seat))
                return Lobby(online)
            case do.CarrySeat():
                return SeatLink(online)
            case do.AskForSeat(seat):
                online.connection.claim = Claim(seat, guest.name, is_takeover=True)
            case do.AnswerRequest(name, is_granted):
                self._answer(name, is_granted)
            case do.ReclaimSeat(seat):
                session.write(seat_actions.Reclaim(seat))
                online.connection.room_save.noted.update(node.entry.id for node in online.unread_news())
            case do.OfferToBot(seat):
                is_resigning = seat in session.seats and not self.table.game.is_over
                return ConfirmResign(online, seat) if is_resigning else ChooseBot(online, seat)
            case do.Resign(seat):
                if session.write(seat_actions.Resign(seat, STAND_IN_LEVEL)):
                    online.connection.room_save.noted.add(online.room.log.head_id)
                    self.services.notices.tell_briefly(self.t.say("resign.done"))
                return Close()
            case do.HandToBot(seat, level):
                if not session.write(seat_actions.Bot(seat, level)) and session.state.proposal:
                    self.services.notices.tell_briefly(self.t.say("online.one-question"))
                return Close() if session.state.proposal else Lobby(online)
            case _:
                assert_never(command)
        return None

    def before_render(self) -> None:
        self._make_claim()
        setbacks = self.online.connection.setbacks
        for action in setbacks:
            if isinstance(action, seat_actions.Sit):
                self._choose_again("online.seat-taken")
            else:
                is_undo = isinstance(action, game_actions.Undo | game_actions.Ask)
                words = self.t.say("online.undo-late" if is_undo else "online.change-late")
                self.services.notices.tell(Notice("setback", words))
        setbacks.clear()

    def _answer(self, name: str, is_granted: bool) -> None:
        for request in self.online.notices.requests:
            if request.id == name:
                granted = seat_actions.Give(request.seat, request.key, request.name, name)
                self.online.session.write(granted if is_granted else seat_actions.Decline(name))

    def _make_claim(self) -> None:
        connection, room, claim = self.online.connection, self.online.room, self.online.connection.claim
        is_new_room = not room.log.nodes and room.log.is_opener(room.key)
        if not (claim and self.online.session.is_current and (connection.sync.is_connected or is_new_room)):
            return
        connection.claim, trouble = None, connection.keep()
        if claim.needs_storage and trouble and not connection.room_save.has_key:
            self._refuse_unstored(claim, trouble)
        elif not make_claim(room, claim):
            self._choose_again("online.choose-seat" if claim.seat == ANY_SEAT else "online.seat-taken")
        self.online.session.carry_on()

    def _refuse_unstored(self, claim: Claim, trouble: str) -> None:
        """A seat whose key is not stored would be lost at the next reload."""
        t, notices = self.t, self.services.notices
        words = t.say(f"online.no-seat-{trouble}")
        notices.dismiss("storage")
        if trouble == "full":
            begin_detour(self.services, self.online.room.invitation.code).tell(words)
        else:
            anyway = (t.say("online.sit-anyway"), do.Sit(claim.seat, False))
            notices.tell(Notice("seat", words, None if claim.is_takeover else anyway))

    def _choose_again(self, key: str) -> None:
        words = self.t.say(key if open_seats(self.online.room) else "online.seats-full")
        self.services.notices.tell(Notice("seat", words))
        self.services.browser.later(do.OpenRoom().wire(), 0)


class ConfirmSecondSeat(OnlineDialog[Never]):
    """Asks before one device takes a seat that a friend may be coming for."""

    name = "second-seat"

    def __init__(self, online: Online, seat: int) -> None:
        super().__init__(online)
        self._seat = seat

    def body(self) -> Child:
        t = self.t
        take = button(do.Sit(self._seat), t.say("second-seat.take"), id="take-second-seat")
        return [
            h("p", t.say("second-seat.about", seat=t.name(self._seat))),
            h(".row", button(do.OpenRoom(), t.say("app.cancel"), also="primary"), take),
        ]


class ConfirmResign(OnlineDialog[Never]):
    """Asks before a player gives up their seat for good."""

    name = "resign"

    def __init__(self, online: Online, seat: int) -> None:
        super().__init__(online)
        self._seat = seat

    def body(self) -> Child:
        t = self.t
        resign = button(do.Resign(self._seat), t.say("pace.resign"), id="resign")
        return [
            h("p", t.say("resign.about", seat=t.name(self._seat))),
            h(".row", button(Close(), t.say("app.cancel"), also="primary"), resign),
        ]


class ChooseBot(OnlineDialog[Never]):
    """Asks which bot should take a seat."""

    name = "hand-over"

    def __init__(self, online: Online, seat: int) -> None:
        super().__init__(online)
        self._seat = seat

    def body(self) -> Child:
        t, seat, session = self.t, self._seat, self.online.session
        is_anothers = session.state.seats[seat].key and seat not in session.seats
        levels = (button(do.HandToBot(seat, level), t.say(f"level.{level}-bot")) for level in BOT_LEVELS)
        about = "hand-over.held" if is_anothers else "hand-over.free"
        return [
            h("p", t.say(about, seat=t.name(seat))),
            h(".choices", levels, button(do.OpenRoom(), t.say("app.cancel"))),
        ]
