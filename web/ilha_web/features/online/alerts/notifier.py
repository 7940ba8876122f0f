"""What alerts ask of the browser. scripts/notifier.js provides it, as part of the transport."""

from typing import Literal, Protocol, cast

from ilha_web.features.online.transport import transport_of
from ilha_web.platform.browser import Browser
from ilha_web.platform.wire import Command

Permission = Literal["default", "granted", "denied", "unsupported"]
Purpose = Literal["turn", "nudge", "test"]


class Notifier(Protocol):
    """The device's ways of getting somebody's attention."""

    def permission(self) -> Permission:
        """Whether the page may show system notifications."""

    def ask_permission(self) -> None:
        """It must be called inside a tap. Signals `PermissionAnswered`."""

    def notify(self, title: str, text: str, address: str, is_at_table: bool) -> None:
        """Shows a system notification, if that is allowed and the player is looking elsewhere.

        A tap on it brings the page forward, and opens `address` unless the page is at that table already.
        """

    def badge(self, count: int) -> None: ...

    def vibrate(self) -> bool:
        """False if this device cannot."""

    def is_touch_screen(self) -> bool: ...

    def publish_alert(self, purpose: Purpose, message: str) -> None:
        """Posts a message's JSON to the site's ntfy server. Signals `AlertPublished`."""


class PermissionAnswered(Command):
    """The player has allowed or refused notifications."""


class AlertPublished(Command):
    """Whether the ntfy server took a message."""

    purpose: Purpose
    succeeded: bool


def notifier_of(browser: Browser) -> Notifier:
    return cast(Notifier, transport_of(browser))
