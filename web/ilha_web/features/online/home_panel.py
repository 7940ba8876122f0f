"""The home screen's list of online games, which asks the relays for their news."""

import time
from typing import assert_never

from ilha_web.features.online.connection_manager import ConnectionManager, Reach, connection_manager
from ilha_web.features.online.durations import duration
from ilha_web.features.online.transport import PageShown, load_transport
from ilha_web.platform.signals import ScriptLoaded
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
    """Moves a room to the bin."""

    topic: str


RoomsCommand = DeleteRoom | ScriptLoaded | PageShown


class RoomList(Panel[RoomsCommand]):
    """A row for each room, with those that wait for this device first."""

    commands = RoomsCommand

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._rooms = Rooms(services.store.storage)
        self._entries: dict[str, Membership | None] = {}
        self._read_at = -1
        self._manager: ConnectionManager | None = None
        self._has_failed = False  # The library for relays could not be loaded.
        self.before_render()
        if self._entries:
            load_transport(services.browser)

    def headline(self) -> str:
        is_awaited = any(membership.is_calling for membership in self._entries.values() if membership)
        return f"● {self.t.say('online.your-turn')}" if is_awaited else ""

    def handle(self, command: RoomsCommand) -> Outcome:
        match command:
            case DeleteRoom(topic):
                throw_away(self.services, self.t, rooms.PREFIX + topic, self.t.say("online.deleted"))
                self.services.store.refresh()
            case ScriptLoaded(succeeded):
                self._has_failed = not succeeded
                if succeeded:
                    self._manager = connection_manager(self.services)
                    self._manager.check([*filter(None, self._entries.values())][:_CHECKED])
            case PageShown():
                load_transport(self.services.browser)
            case _:
                assert_never(command)
        return None

    def before_render(self) -> None:
        if self._read_at != self.services.store.refreshes:
            self._read_at = self.services.store.refreshes
            self._entries = dict(sorted(self._rooms.entries().items(), key=lambda entry: _rank(entry[1])))

    def leave(self) -> None:
        if self._manager:
            self._manager.check([])

    def _reach(self, topic: str) -> Reach:
        return (
            self._manager.reach(topic) if self._manager else "cut-off" if self._has_failed else "connecting"
        )

    def render(self) -> Child:
        rows = [h("li", self._row(*entry), id=f"room-{entry[0]}") for entry in self._entries.items()]
        heading = h("h2", self.t.say("online.games"))
        return bool(rows) and h("section.panel.saves.rooms", heading, h("ul", rows), id="rooms")

    def _row(self, topic: str, membership: Membership | None) -> list[Html]:
        delete = tool(DeleteRoom(topic), "trash", self.t.say("saves.delete"))
        if membership is None:
            return [h("p.damaged", icon("warning"), self.t.say("saves.damaged")), delete]
        save = membership.save
        you = save.you if save.seats else None
        t = translator_for(self.services.language, save.game, save.names, save.bots, you, styles=save.styles)
        if membership.is_abandoned:
            stage = t.say("pace.abandoned-short")
        elif save.is_over:
            stage = t.say("online.match-goes-on" if membership.match_goes_on else "saves.over")
        else:
            stage = t.say("saves.stage", round=save.round, seat=t.name(save.player))
        if not membership.is_finished and (reach := self._reach(topic)) != "reached":
            stage = t.say(f"online.home-{reach}", stage=stage)
        silence = duration(t, int(time.time()) - membership.moved_at)
        facts = [
            stage,
            t.say("pace.last-move", time=silence)
            if membership.moved_at and not membership.is_finished
            else "",
            t.say("online.bots-wait") * membership.is_bots_turn,
            t.say("online.unsent") * bool(membership.unsent),
        ]
        call = (key := _call(membership)) and h("span.call", t.say(key))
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


def _call(membership: Membership) -> str:
    """The key of the words that say why a room should be opened, or "" if it need not be."""
    save = membership.save
    if membership.is_calling:
        is_turn = membership.is_bots_turn or save.player in (save.seats or ())
        return "online.your-turn" if is_turn else "online.asked"
    return "online.news" if membership.has_news else ""


def _rank(membership: Membership | None) -> tuple[int, ...]:
    if membership is None:
        return (2,)
    return not (membership.is_calling or membership.has_news), membership.is_finished, -membership.save.time
