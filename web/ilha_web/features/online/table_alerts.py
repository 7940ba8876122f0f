"""The alerts' part of an online table: their buttons, Nudge, and the sound when it is your turn."""

from typing import assert_never

from ilha_web.features.online import commands as do
from ilha_web.features.online.alerts.dialog import AlertsDialog
from ilha_web.features.online.alerts.notifier import AlertPublished, notifier_of
from ilha_web.features.online.connection_manager import ConnectionManager
from ilha_web.features.online.protocol.game_actions import Play
from ilha_web.features.online.state import Online, OnlinePlugin
from ilha_web.table import sound
from ilha_web.table.table import Place
from ilha_web.ui.commands import Copy
from ilha_web.ui.markup import Child
from ilha_web.ui.notices import Notice
from ilha_web.ui.parts import Outcome
from ilha_web.ui.widgets import button, icon, tool

_NOTICE = "alerts"

AlertsCommand = do.OpenAlerts | do.TurnAlertsOff | do.Nudge | do.NudgeByMessage | AlertPublished


class TableAlerts(OnlinePlugin[AlertsCommand]):
    """Turns alerts on and off, nudges, and calls the player at this table."""

    commands = AlertsCommand

    def __init__(self, online: Online, manager: ConnectionManager) -> None:
        super().__init__(online)
        self._manager = manager
        self._sender = manager.alerts
        self._was_awaited = online.room.is_awaited

    def handle(self, command: AlertsCommand) -> Outcome:
        match command:
            case do.OpenAlerts() | do.TurnAlertsOff():
                return self._switch(is_on=isinstance(command, do.OpenAlerts))
            case do.Nudge():
                nudged = self._sender.nudge(self.online.connection)
                if nudged == "unreachable":
                    return do.NudgeByMessage()
                if nudged == "too-soon":
                    self._offer_message("alerts.nudged-already")
            case do.NudgeByMessage():
                self.services.notices.dismiss(_NOTICE)
                message = self.online.message("online.nudge-message")
                if not self.services.facts.can_share:
                    return Copy(message)
                self.services.browser.share(message)
            case AlertPublished(purpose, succeeded):
                if purpose == "nudge" and succeeded:
                    self.services.notices.tell_briefly(self.t.say("alerts.nudged"), topic=_NOTICE)
                elif purpose != "test" and not succeeded:
                    self._offer_message("alerts.not-sent")
            case _:
                assert_never(command)
        return None

    def before_render(self) -> None:
        if self.online.guest.is_alerted:
            self.services.browser.prepare_sound()
        if self._is_time_to_offer():
            self._sender.subscription.note_offer()
            offer = (self.t.say("alerts.turn-on"), do.OpenAlerts())
            self.services.notices.tell(Notice(_NOTICE, self.t.say("alerts.offer"), offer))

    def after_paint(self) -> None:
        online, browser = self.online, self.services.browser
        was_awaited, self._was_awaited = self._was_awaited, online.room.is_awaited
        head = online.room.log.head
        is_own_doing = head.entry.author == online.room.key and not isinstance(head.action, Play)
        if was_awaited or is_own_doing or not (self._was_awaited and online.guest.is_alerted):
            return
        if not notifier_of(browser).vibrate() and self.services.store.settings.sound == "off":
            sound.play(browser, sound.YOUR_TURN)  # With sounds on, the narrator plays its own.

    def buttons(self, place: Place) -> Child:
        if not self.online.session.seats:
            return None
        label, topic_url = self.t.say("alerts.title"), self._sender.topic_url or None
        if place == "bar":
            return tool(
                do.OpenAlerts(), "bell", label, also="wide", data_alerts=True, data_alert_topic=topic_url
            )
        return place == "menu" and button(do.OpenAlerts(), icon("bell"), label, id="open-alerts")

    def _switch(self, *, is_on: bool) -> Outcome:
        subscription, notices = self._sender.subscription, self.services.notices
        before = subscription.topic
        notices.dismiss(_NOTICE)
        if self._sender.server and (subscription.turn_on() if is_on else subscription.turn_off()):
            notices.tell(Notice(_NOTICE, self.t.say("alerts.not-stored")))
        if subscription.topic != before:
            self._manager.visit_all()
        return AlertsDialog(self.online, self._sender) if is_on else None

    def _offer_message(self, key: str) -> None:
        offer = (self.t.say("alerts.by-message"), do.NudgeByMessage())
        self.services.notices.tell(Notice(_NOTICE, self.t.say(key), offer))

    def _is_time_to_offer(self) -> bool:
        """Alerts are offered once, when the player has moved and must wait for somebody who is away."""
        online, seat = self.online, self.table.game.player
        if self._sender.subscription.was_offered or not self._sender.server or seat is None:
            return False
        head, is_person = online.room.log.head, bool(online.session.state.seats[seat].key)
        has_moved = head.entry.author == online.room.key and isinstance(head.action, Play)
        return has_moved and is_person and online.delivery == "sent" and online.is_away(seat)
