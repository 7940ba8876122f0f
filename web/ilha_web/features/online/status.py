"""Whom an online table waits for, and whether the move has left."""

from typing import Any, assert_never

from ilha_web.features.online import commands as do
from ilha_web.features.online.claims import open_seats
from ilha_web.features.online.connection_manager import ConnectionManager
from ilha_web.features.online.durations import MINUTE, duration
from ilha_web.features.online.pace import stand_in_offer
from ilha_web.features.online.planning.move_queue import MoveQueue
from ilha_web.features.online.protocol.game_actions import Play
from ilha_web.features.online.state import Online, OnlinePlugin
from ilha_web.features.online.transport import transport_of
from ilha_web.table.session.drivers import Decider
from ilha_web.table.table import Place, Prompt
from ilha_web.ui.commands import Copy
from ilha_web.ui.feature_commands import OpenShare
from ilha_web.ui.markup import Child, classes, h
from ilha_web.ui.parts import Outcome
from ilha_web.ui.scene import Scene
from ilha_web.ui.widgets import button, icon

_BOTS_PATIENCE_MS = 20_000

StatusCommand = do.Invite | do.Reconnect | do.BotsOverdue


class Status(OnlinePlugin[StatusCommand]):
    """The room's button and prompts. It also keeps the room connected while its table is open."""

    commands = StatusCommand

    def __init__(self, online: Online, manager: ConnectionManager, queue: MoveQueue) -> None:
        super().__init__(online)
        self._manager = manager
        self._queue = queue
        self._timed: object = None

    def begin(self) -> None:
        self._manager.at_table.append(self.online.connection)
        self.online.connection.show(True)

    def leave(self) -> None:
        self._manager.at_table.remove(self.online.connection)
        self.online.connection.show(False)

    def handle(self, command: StatusCommand) -> Outcome:
        match command:
            case do.Invite():
                if not self.services.facts.can_share:
                    return Copy(self.online.message("online.invitation"))
                self.services.browser.share(self.online.message("online.invitation"))
            case do.Reconnect():
                transport_of(self.services.browser).reconnect()
            case do.BotsOverdue():
                self.online.session.stop_waiting_for_bots()
            case _:
                assert_never(command)
        return None

    def before_render(self) -> None:
        """Early among the table's parts, so that the others see the room as it now stands."""
        session, seat = self.online.session, self.table.game.player
        session.carry_on()
        self.table.headline = f"● {self.t.say('online.your-turn')}" if self.online.room.is_awaited else ""
        has_bots = any(self.table.game.tags.bots) or session.state.stand_in is not None
        if self._timed is not session.state and has_bots and seat is not None:
            self._timed = session.state
            self.services.browser.later(do.BotsOverdue().wire(), _BOTS_PATIENCE_MS)

    def buttons(self, place: Place) -> Child:
        if place == "menu":
            return button(do.OpenRoom(), icon("online"), self.t.say("room.title"))
        return place == "bar" and self._room_button()

    def _room_button(self) -> Child:
        t, online, state = self.t, self.online, self.online.session.state
        people = [seat for seat, sitter in enumerate(state.seats) if not sitter.bot]
        dots = (h("i", also=f"seat-{seat} {classes(present=online.is_present(seat))}") for seat in people)
        count = t.say("online.connected-count", count=sum(map(online.is_present, people)), all=len(people))
        is_troubled = online.delivery in ("cut-off", "held-up")
        return h(
            "button.tool.room-tool",
            icon("warning" if is_troubled else "online"),
            h("span.dots", dots),
            type="button",
            id="room",
            aria_label=t.sentences([t.say(f"online.{online.delivery}") if is_troubled else "", count]),
            data_do=do.OpenRoom().wire(),
            data_tip=True,
            data_delivery=online.delivery,
            data_invitation=online.link,
            data_watch_link=online.watch_link,
        )

    def prompt(self, scene: Scene[Any]) -> Prompt | None:
        t, online, seat = scene.t, self.online, scene.state.player
        session, delivery = online.session, online.delivery
        if self.table.shown is not None:
            return None
        if not session.is_current:
            join = button(do.JoinNext(), t.say("online.join-next"), also="primary", id="join-next")
            return Prompt(t.say("online.next-begun"), join)
        if delivery in ("cut-off", "held-up") and session.decider in (Decider.ONLINE, Decider.NOBODY):
            is_unsent = bool(online.connection.sync.unsent)
            fate = t.say("online.not-kept" if online.connection.room_save.trouble else "online.kept")
            cause = "wrong-clock" if online.connection.is_clock_blamed else delivery
            words = t.sentences([t.say(f"online.{cause}"), fate if is_unsent else ""])
            by_link = button(OpenShare(), icon("link"), t.say("online.send-link"), id="send")
            return Prompt(words, bool(session.seats) and by_link) if is_unsent or seat is not None else None
        if seat is None or session.decider is not Decider.ONLINE:
            return None
        if session.state.is_abandoned or session.state.stand_in is not None:
            return None  # `Pace` has the words.
        if delivery == "connecting" or online.connection.claim:
            return Prompt(t.say("online.connecting"))
        return self._waiting(scene, seat)

    def _waiting(self, scene: Scene[Any], seat: int) -> Prompt:
        t, online, session = scene.t, self.online, self.online.session
        sitter, name = session.state.seats[seat], t.name(seat)
        action: Child = None
        if sitter.bot:
            words = t.say("table.thinking", seat=name)
        elif sitter.is_free:
            words = t.say("online.seat-is-free", seat=name)
            action = button(do.OpenRoom(), icon("share"), t.say("online.invite"), also="primary")
        elif not online.is_away(seat):
            words = t.say("table.waiting", seat=name)
        else:
            words = t.say("online.waiting-away", seat=name)
            action = bool(session.seats) and button(
                do.Nudge(), icon("send"), t.say("online.nudge"), id="nudge"
            )
        if (seconds := session.state.seconds_deciding(online.room.now)) >= MINUTE:
            words = t.sentences([words, t.say("pace.so-far", time=duration(t, seconds))])
        if offer := stand_in_offer(online):
            return Prompt(words, [action, offer])
        if not session.seats and open_seats(online.room):
            action = button(do.OpenRoom(), t.say("online.take-a-seat"), also="primary")
        head = online.room.log.head
        is_own_move = head.entry.author == online.room.key and isinstance(head.action, Play)
        is_ours = is_own_move or online.delivery == "sending"
        receipt = h(
            "span.receipt", online.delivery == "sent" and icon("check"), t.say(f"online.{online.delivery}")
        )
        return Prompt(words, [is_ours and receipt, action, self._queue.waiting_button()])
