"""The dialog that walks a player through subscribing to their alerts."""

from typing import Literal, assert_never

from ilha_web.features.online import commands as do
from ilha_web.features.online.alerts.notifier import AlertPublished, PermissionAnswered, notifier_of
from ilha_web.features.online.alerts.sender import AlertSender
from ilha_web.features.online.state import Online, OnlineDialog
from ilha_web.platform.wire import Command
from ilha_web.ui.commands import Copy
from ilha_web.ui.markup import Child, Html, h
from ilha_web.ui.parts import Outcome
from ilha_web.ui.widgets import button, checkbox, icon, segments, tool

_APPS_SERVER = "https://ntfy.sh"  # The one that ntfy's apps use unless they are told another.
_STORES = {
    "App Store": "https://apps.apple.com/app/ntfy/id1625396347",
    "Google Play": "https://play.google.com/store/apps/details?id=io.heckel.ntfy",
}

Device = Literal["phone", "computer"]


class ShowAlertSteps(Command):
    device: Device


class SendTestAlert(Command):
    pass


class AllowNotifications(Command):
    pass


DialogCommand = (
    ShowAlertSteps
    | SendTestAlert
    | AlertPublished
    | AllowNotifications
    | PermissionAnswered
    | do.SetTurnSound
)


class AlertsDialog(OnlineDialog[DialogCommand]):
    """The steps for a closed page, and the settings for an open one."""

    name = "alerts"
    commands = DialogCommand

    def __init__(self, online: Online, sender: AlertSender) -> None:
        super().__init__(online)
        self._sender = sender
        self._notifier = notifier_of(self.services.browser)
        self._device: Device = "phone" if self._notifier.is_touch_screen() else "computer"
        self._test: Literal["", "sending", "sent", "failed"] = ""

    def handle(self, command: DialogCommand) -> Outcome:
        match command:
            case ShowAlertSteps(device):
                self._device = device
            case SendTestAlert():
                if self._sender.topic_url and self._test != "sending":
                    self._test = "sending"
                    self._sender.send_test(self.online.connection)
            case AlertPublished(purpose, succeeded):
                if purpose == "test":
                    self._test = "sent" if succeeded else "failed"
            case AllowNotifications():
                self._notifier.ask_permission()
            case PermissionAnswered():
                pass  # The dialog is drawn again.
            case do.SetTurnSound(is_on):
                self.online.guest.is_alerted = is_on
                self.online.guest.write()
            case _:
                assert_never(command)
        return None

    def body(self) -> Child:
        t, permission = self.t, self._notifier.permission()
        allow = button(AllowNotifications(), t.say("alerts.allow"), id="allow-notifications")
        return [
            bool(self._sender.server) and [h("h3", t.say("alerts.when-closed")), self._when_closed()],
            h("h3", t.say("alerts.when-open")),
            checkbox(do.SetTurnSound(self.online.guest.is_alerted), t.say("alerts.sound")),
            h(".row", allow) if permission == "default" else h("p.small", t.say(f"alerts.{permission}")),
        ]

    def _when_closed(self) -> Child:
        t = self.t
        if not self._sender.topic_url:
            turn_on = button(do.OpenAlerts(), t.say("alerts.turn-on"), also="primary")
            return [h("p", t.say("alerts.off")), h(".row", turn_on)]
        devices = {name: t.say(f"alerts.{name}") for name in ("phone", "computer")}
        test = [
            h("p", t.say("alerts.check")),
            button(SendTestAlert(), icon("bell"), t.say("alerts.test"), also="primary", id="test-alert"),
            h("p.small", self._test and t.say(f"alerts.test-{self._test}"), role="status", id="test-outcome"),
        ]
        steps = self._phone_steps() if self._device == "phone" else self._computer_steps()
        return [
            h("p", t.say("alerts.about")),
            segments(ShowAlertSteps(self._device), t.say("alerts.where"), devices),
            h("ol.alert-steps", (h("li", step) for step in (*steps, test))),
            h("p.small", t.say("alerts.privacy", server=self._sender.server.partition("://")[2])),
            button(do.TurnAlertsOff(), t.say("alerts.turn-off"), also="link", id="alerts-off"),
        ]

    def _phone_steps(self) -> list[Child]:
        t, server = self.t, self._sender.server
        return [
            [h("p", t.say("alerts.install")), h(".row", (_link(url, name) for name, url in _STORES.items()))],
            [
                h("p", t.say("alerts.subscribe")),
                self._copyable(self._sender.subscription.topic, t.say("alerts.topic")),
                server != _APPS_SERVER
                and [h("p", t.say("alerts.other-server")), self._copyable(server, t.say("alerts.server"))],
            ],
        ]

    def _computer_steps(self) -> list[Child]:
        t = self.t
        return [_link(self._sender.topic_url, t.say("alerts.open-topic")), h("p", t.say("alerts.background"))]

    def _copyable(self, text: str, label: str) -> Html:
        field = h("input", value=text, readonly=True, aria_label=label)
        return h(".copyable", field, tool(Copy(text), "copy", self.t.say("share.copy")))


def _link(url: str, words: str) -> Html:
    return h("a", words, href=url, target="_blank", rel="noreferrer")
