"""What lies behind the room dialog's one link: settings, other games, relays, and carrying a seat."""

from typing import Never

from ilha_web.features.online import commands as do
from ilha_web.features.online.protocol.trimming import EarlierGame
from ilha_web.features.online.relay_list import relay_list
from ilha_web.features.online.state import LinkDialog, Online, OnlineDialog
from ilha_web.ui.commands import Copy
from ilha_web.ui.markup import Child, h
from ilha_web.ui.widgets import button, icon


class RoomDetails(OnlineDialog[Never]):
    """All that a room offers beside inviting."""

    name = "room-details"

    def body(self) -> Child:
        t, online = self.t, self.online
        seated_only = h(
            ".choices",
            button(do.OpenAlerts(), icon("bell"), t.say("alerts.title")),
            button(do.CarrySeat(), icon("person"), t.say("carry-seat.title"), id="carry-seat"),
            button(do.GoByLink(), icon("link"), t.say("room.by-link"), id="by-link"),
        )
        return [
            bool(online.session.seats) and seated_only,
            self._other_games(),
            h("h3", t.say("room.relays")),
            relay_list(t, online.connection),
            h("p.small", t.say("online.privacy")),
        ]

    def _other_games(self) -> Child:
        t, notices = self.t, self.online.notices
        rows = [(self._summary(game), game.id) for game in notices.earlier_games]
        rows += ((t.say("room.fork", count=len(fork.game.moves)), fork.id) for fork in notices.forks)
        items = (
            h("li", h("span.who", words), button(do.KeepCopy(name), t.say("room.open-game")))
            for words, name in rows
        )
        return bool(rows) and [
            h("h3", t.say("room.other-games")),
            h("ul.room-seats", items, id="other-games"),
        ]

    def _summary(self, game: EarlierGame) -> str:
        return self.t.say("room.earlier-game", number=game.number, scores=self.online.scores_of(game))


class SeatLink(LinkDialog):
    """The private link that lets another browser of the same person play this device's seats."""

    name = "carry-seat"

    def __init__(self, online: Online) -> None:
        code = online.room.invitation.code_with_seat(online.connection.secret)
        super().__init__(online, online.table.services.facts.link_to(code))

    def body(self) -> Child:
        t = self.t
        copy = button(Copy(self.link), icon("copy"), t.say("share.copy"), also="primary")
        return [
            h("p", t.say("carry-seat.how")),
            h("p.warning", t.say("carry-seat.warning")),
            h("section.invitation", h("div", copy), self.qr_code()),
            h("input", value=self.link, readonly=True, aria_label=t.say("carry-seat.title"), id="seat-link"),
        ]
