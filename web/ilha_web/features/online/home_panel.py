"""The home screen's list of online games, which asks the relays for their news."""

from typing import assert_never

from ilha_web.features.online.connection_manager import connection_manager
from ilha_web.platform.mail import MailLoaded, Returned
from ilha_web.platform.wire import Command
from ilha_web.storage import rooms
from ilha_web.storage.rooms import Membership, Rooms
from ilha_web.ui import routes
from ilha_web.ui.bin import throw_away
from ilha_web.ui.markup import Child, Html, h
from ilha_web.ui.names import translator_for
from ilha_web.ui.parts import Outcome, Panel, Services
from ilha_web.ui.widgets import button, cover, icon, seat_mark, tool

_CHECKED = 12  # the first in the list


class DeleteRoom(Command):
    topic: str


RoomsCommand = DeleteRoom | MailLoaded | Returned


class RoomList(Panel[RoomsCommand]):
    commands = RoomsCommand

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._rooms = Rooms(services.store.storage)
        self._entries: dict[str, Membership | None] = {}
        self._read_at = -1
        self.before_render()
        if self._entries:
            services.browser.load_mail()

    def headline(self) -> str:
        is_awaited = any(membership.is_awaited for membership in self._entries.values() if membership)
        return f"● {self.t.say('online.your-turn')}" if is_awaited else ""

    def handle(self, command: RoomsCommand) -> Outcome:
        match command:
            case DeleteRoom(topic):
                throw_away(self.services, self.t, rooms.PREFIX + topic, self.t.say("online.deleted"))
                self.services.store.refresh()
            case MailLoaded(succeeded):
                if succeeded:
                    connection_manager(self.services).check(
                        [*filter(None, self._entries.values())][:_CHECKED]
                    )
            case Returned():
                return MailLoaded(True)
            case _:
                assert_never(command)
        return None

    def before_render(self) -> None:
        if self._read_at != self.services.store.refreshes:
            self._read_at = self.services.store.refreshes
            self._entries = dict(sorted(self._rooms.entries().items(), key=lambda entry: _rank(entry[1])))

    def render(self) -> Child:
        rows = [h("li", self._row(*entry), id=f"room-{entry[0]}") for entry in self._entries.items()]
        heading = h("h2", self.t.say("online.games"))
        return bool(rows) and h("section.panel.saves.rooms", heading, h("ul", rows), id="rooms")

    def _row(self, topic: str, membership: Membership | None) -> list[Html]:
        delete = tool(DeleteRoom(topic), "trash", self.t.say("saves.delete"))
        if membership is None:
            return [h("p.damaged", icon("warning"), self.t.say("saves.damaged")), delete]
        save = membership.save
        t = translator_for(self.services.language, save.game, save.names, save.bots, styles=save.styles)
        is_turn = save.player in (save.seats or ())
        stage = "" if save.is_over else t.say("saves.stage", round=save.round, seat=t.name(save.player))
        facts = [stage or t.say("saves.over"), t.say("online.unsent") if membership.unsent else ""]
        call = membership.is_awaited and h(
            "span.call", t.say("online.your-turn" if is_turn else "online.asked")
        )
        scores = (
            h("span.player", seat_mark(seat), h("bdi", t.name(seat)), h("b", score))
            for seat, score in enumerate(save.scores)
        )
        words = h(
            "span.words",
            h("strong", t.say("title"), call),
            h("span.small", " · ".join(filter(None, facts))),
            h("span.row", scores),
        )
        return [
            button(routes.Open(save.code + routes.ONLINE), cover(save.game), words, also="resume"),
            delete,
        ]


def _rank(membership: Membership | None) -> tuple[int, ...]:
    if membership is None:
        return (2,)
    return not membership.is_awaited, membership.save.is_over, -membership.save.time
