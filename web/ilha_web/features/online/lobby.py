"""The room's dialog: who sits where and is connected, and the invitation."""

from ilha.core.tags import LONGEST_NAME
from ilha_web.features.online import commands as do
from ilha_web.features.online.claims import open_seats
from ilha_web.features.online.durations import MINUTE, duration
from ilha_web.features.online.news_items import waiting_words
from ilha_web.features.online.protocol.seat_actions import may_reclaim
from ilha_web.features.online.seat_controls import browser_warning, learning_offers, name_field, sit_button
from ilha_web.features.online.state import LinkDialog, Online
from ilha_web.ui.commands import Close, Copy
from ilha_web.ui.markup import Child, Html, classes, h
from ilha_web.ui.widgets import button, icon, player, text_form, tool


class Lobby(LinkDialog):
    """The dialog for inviting, and for taking or handing on a seat."""

    name = "room"

    def __init__(self, online: Online) -> None:
        super().__init__(online, online.link)
        self._was_waiting = self._is_waiting
        self._is_opener = online.room.log.is_opener(online.room.key)

    @property
    def _is_waiting(self) -> bool:
        session = self.online.session
        return not session.seats or any(seat.is_free for seat in session.state.seats)

    def after_paint(self) -> None:
        """Closes once everybody has come, since the board is then what matters."""
        if self._was_waiting and not self._is_waiting:
            self._was_waiting = False
            self.services.browser.later(Close().wire(), 0)

    def body(self) -> Child:
        t, online, session = self.t, self.online, self.online.session
        watchers = len(online.connection.present() - session.state.holders())
        limit = session.state.turn_limit
        may_sit = not (session.seats or online.room.invitation.is_for_watching)
        is_unheard = online.delivery == "connecting" and not (online.room.log.nodes or self._is_opener)
        seats = h("ul.room-seats", map(self._seat, range(len(session.state.seats))))
        is_inviting = not session.state.is_abandoned and (self._is_opener or not may_sit)
        return [
            may_sit and [browser_warning(t, self.services.facts, online.link), name_field(t, online.guest)],
            self._name_form(),
            h("p", t.say("online.connecting"), role="status") if is_unheard else seats,
            may_sit and not self._is_opener and button(Close(), t.say("online.watch"), id="only-watch"),
            self._open_proposal(),
            watchers > 0 and h("p.small", t.say("room.watchers", count=watchers)),
            limit > 0 and h("p.small", t.say("pace.limit-is", time=duration(t, limit))),
            is_inviting and self._invitation(),
            self._is_waiting and learning_offers(t, online.table.game),
            button(do.OpenRoomDetails(), t.say("room.details"), also="link", id="room-details"),
        ]

    def _open_proposal(self) -> Child:
        """A proposal that this player has agreed to. They may have dismissed its card."""
        proposal = self.online.session.state.proposal
        if not (proposal and self.online.room.key in proposal.agreed):
            return None
        withdraw = button(do.AnswerProposal(False), self.t.say("online.withdraw"), also="link", id="withdraw")
        return h("p.small", waiting_words(self.online, proposal), " ", withdraw)

    def _name_form(self) -> Child:
        """A player who sat down with no name can still give one."""
        t, session = self.t, self.online.session
        if len(session.seats) != 1 or session.state.is_abandoned:
            return None
        (seat,) = session.seats
        label = t.say("online.your-name")
        return not session.state.seats[seat].name and text_form(
            do.NameSeat(seat, self.online.guest.name),
            h("button.button", t.say("room.save-name")),
            also="row name-form",
            id="seat-name",
            maxlength=LONGEST_NAME,
            aria_label=label,
            placeholder=label,
        )

    def _seat(self, seat: int) -> Html:
        t, online, session = self.t, self.online, self.online.session
        # A bot needs somebody seated to play it.
        can_hand_over = session.seats and (session.seats != {seat} or len(session.state.holders()) > 1)
        to_bot = tool(
            do.OfferToBot(seat), "bot", t.say("room.to-bot", seat=t.name(seat)), id=f"to-bot-{seat}"
        )
        standing = h("span.small", t.say(self._standing(seat)), also=classes(present=online.is_present(seat)))
        seconds = session.state.seconds_deciding(online.room.now) if seat == session.game.player else 0
        deciding = seconds >= MINUTE and h("span.small", t.say("pace.deciding", time=duration(t, seconds)))
        return h(
            "li",
            h("span.who", player(t, seat), standing, deciding),
            not session.state.is_abandoned and [self._seat_button(seat), bool(can_hand_over) and to_bot],
            id=f"room-seat-{seat}",
        )

    def _is_asked_for(self, seat: int) -> bool:
        return any(
            (one.key, one.seat) == (self.online.room.key, seat) for one in self.online.notices.requests
        )

    def _standing(self, seat: int) -> str:
        """The key of the words that say who has the seat."""
        online, state = self.online, self.online.session.state
        sitter = state.seats[seat]
        if self._is_asked_for(seat):
            return "room.wished"
        if sitter.bot:
            return "online.a-bot"
        if sitter.is_free:
            return "online.invites" if seat == state.host_seat else "room.free"
        if seat in online.session.seats:
            return "room.you"
        if online.is_present(seat):
            return "room.present"
        return "room.away" if online.is_away(seat) else "online.connecting"

    def _seat_button(self, seat: int) -> Child:
        t, room, session = self.t, self.online.room, self.online.session
        sitter = session.state.seats[seat]
        if seat in session.seats:
            return button(do.GiveSeatBack(seat), t.say("room.stand"), also="link", id=f"stand-{seat}")
        if may_reclaim(sitter, room.key, room.now):
            return button(do.ReclaimSeat(seat), t.say("room.reclaim"), also="primary", id=f"reclaim-{seat}")
        if seat in open_seats(room):
            if session.seats:
                return button(do.OfferSecondSeat(seat), t.say("room.too"), also="link", id=f"also-{seat}")
            return sit_button(t, seat, sitter.name)
        can_ask = session.state.holders() and not (session.seats or room.invitation.is_for_watching)
        if can_ask and not sitter.is_free and not self._is_asked_for(seat):
            return button(do.AskForSeat(seat), t.say("room.take-over"), data_take_over=seat)
        return None

    def _invitation(self) -> Child:
        t, facts, online = self.t, self.services.facts, self.online
        is_watcher = online.room.invitation.is_for_watching
        to_watch = Copy(online.watch_message())
        copy = to_watch if is_watcher else Copy(online.message("online.invitation"))
        can_share = facts.can_share and not is_watcher
        return h(
            "section.invitation",
            h(
                "div",
                h("h3", t.say("room.watch-link" if is_watcher else "room.invite")),
                can_share and button(do.Invite(), icon("share"), t.say("share.sheet"), also="primary"),
                button(copy, icon("copy"), t.say("share.copy"), also=not can_share and "primary"),
                not is_watcher
                and button(to_watch, t.say("room.copy-watch-link"), also="link", id="watch-link"),
            ),
            self.qr_code(),
            h("input", value=online.link, readonly=True, aria_label=t.say("room.invite")),
            not facts.site and h("p.small", t.say("share.bare")),
        )
