"""The room's dialog: the invitation, who sits where and is connected, and the relays."""

from ilha_web.features.online import commands as do
from ilha_web.features.online.relay_list import relay_list
from ilha_web.features.online.seat_controls import name_field, sit_button
from ilha_web.features.online.state import Online, OnlineDialog
from ilha_web.platform.facts import LONGEST_SAFE_LINK
from ilha_web.platform.signals import QrDrawn
from ilha_web.table.ending import verdict
from ilha_web.ui.commands import Close, Copy
from ilha_web.ui.markup import Child, Html, classes, h
from ilha_web.ui.names import translator_for
from ilha_web.ui.parts import Outcome
from ilha_web.ui.widgets import button, checkbox, icon, player, qr_code, tool


class Lobby(OnlineDialog[QrDrawn]):
    name = "room"
    commands = QrDrawn

    def __init__(self, online: Online) -> None:
        super().__init__(online)
        self._qr: QrDrawn | None = None
        self._was_waiting = self._is_waiting
        if len(online.link) <= LONGEST_SAFE_LINK:
            self.services.browser.draw_qr(online.link)

    @property
    def _is_waiting(self) -> bool:
        session = self.online.session
        return not session.seats or any(seat.is_free for seat in session.state.seats)

    def handle(self, command: QrDrawn) -> Outcome:
        self._qr = command
        return None

    def after_paint(self) -> None:
        """Once everybody has come, the board is what matters."""
        if self._was_waiting and not self._is_waiting:
            self._was_waiting = False
            self.services.browser.later(Close().wire(), 0)

    def body(self) -> Child:
        t, online, session = self.t, self.online, self.online.session
        watchers = len(online.connection.present() - session.state.holders())
        return [
            not session.seats and name_field(t, online.guest),
            h("ul.room-seats", map(self._seat, range(len(session.state.seats)))),
            watchers > 0 and h("p.small", t.say("room.watchers", count=watchers)),
            self._invitation(),
            h("p.small", t.sentences([t.say("online.privacy"), t.say("room.deck") * self._has_secrets])),
            self._other_games(),
            h("h3", t.say("room.relays")),
            relay_list(t, online.connection),
            checkbox(do.SetAlerts(online.guest.is_alerted), t.say("room.alerts")),
            bool(session.seats)
            and h(".row", button(do.GoByLink(), icon("link"), t.say("room.by-link"), id="by-link")),
        ]

    @property
    def _has_secrets(self) -> bool:
        return self.online.table.game.setup.rules.has_chance

    def _seat(self, seat: int) -> Html:
        t, online, session = self.t, self.online, self.online.session
        sitter, is_present = session.state.seats[seat], online.is_present(seat)
        if sitter.bot or sitter.is_free:
            state = t.say("online.a-bot" if sitter.bot else "room.free")
        else:
            state = t.say(
                "room.you" if seat in session.seats else "room.present" if is_present else "room.away"
            )
        is_wished = any((one.key, one.seat) == (online.room.key, seat) for one in online.notices.requests)
        action: Child = None
        if sitter.is_free:
            action = sit_button(t, seat)
        elif is_wished:
            state = t.say("room.wished")
        elif not session.seats and session.state.holders():
            action = button(do.AskForSeat(seat), t.say("room.take-over"), data_take_over=seat)
        # A bot needs somebody seated to run it.
        can_hand_over = session.seats and (session.seats != {seat} or len(session.state.holders()) > 1)
        label = t.say("room.to-bot", seat=t.name(seat))
        return h(
            "li",
            h("span.who", player(t, seat), h("span.small", state, also=classes(present=is_present))),
            action,
            bool(can_hand_over) and tool(do.OfferToBot(seat), "bot", label, id=f"to-bot-{seat}"),
            id=f"room-seat-{seat}",
        )

    def _invitation(self) -> Child:
        t, facts, message = self.t, self.services.facts, self.online.message("online.invitation")
        return h(
            "section.invitation",
            h(
                "div",
                h("h3", t.say("room.invite")),
                h("p.small", t.say("room.one-for-all")),
                facts.can_share and button(do.Invite(), icon("share"), t.say("share.sheet"), also="primary"),
                button(
                    Copy(message), icon("copy"), t.say("share.copy"), also=not facts.can_share and "primary"
                ),
            ),
            qr_code(self._qr, t.say("share.qr")) if self._qr else None,
            h("input", value=self.online.link, readonly=True, aria_label=t.say("room.invite")),
            not facts.site and h("p.small", t.say("share.bare")),
        )

    def _other_games(self) -> Child:
        t, notices, rows = self.t, self.online.notices, []
        for node in notices.rematches:
            tags, game = node.before.tags(), node.before.position.game
            words = verdict(
                translator_for(t.language, game.name, tags.names, tags.bots, styles=tags.styles), game.view()
            )
            rows.append((words, node.entry.id))
        rows += ((t.say("room.fork", count=len(fork.game.moves)), fork.id) for fork in notices.forks)
        items = (
            h("li", h("span.who", words), button(do.KeepCopy(name), t.say("home.open")))
            for words, name in rows
        )
        return bool(rows) and [
            h("h3", t.say("room.other-games")),
            h("ul.room-seats", items, id="other-games"),
        ]
