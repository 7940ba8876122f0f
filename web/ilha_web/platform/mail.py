"""What online play asks of the browser. static/js/online provides it, after `Browser.load_mail`."""

from typing import Literal, Protocol

from ilha_web.platform.wire import Command

Report = Literal["letter", "opened", "closed", "accepted", "refused"]


class Mailbox(Protocol):
    """One room's connections to the relays. What they say signals `Heard`."""

    def send(self, relays: str, slot: int | None, text: str) -> None:
        """`relays` are addresses, with spaces between."""

    def departure(self) -> float:
        """When the last event was written to the sockets, by `Mail.seconds`."""

    def renew(self, even_if_open: bool) -> None: ...
    def close(self) -> None: ...


class Mail(Protocol):
    def open(self, relays: str, topic: str, room_secret: str, device_secret: str) -> Mailbox: ...
    def new_secret(self) -> str: ...
    def key_of(self, secret: str) -> str: ...
    def sign(self, secret: str, body: str) -> str: ...
    def verify(self, key: str, body: str, signature: str) -> bool: ...

    def seconds(self) -> float:
        """On a clock that never goes back."""

    def badge(self, count: int) -> None: ...

    def vibrate(self) -> bool:
        """False if this device cannot."""


class MailLoaded(Command):
    succeeded: bool


class Heard(Command):
    topic: str
    reports: str  # JSON: [Report, relay, ...], with a letter's sender and text, or the reason for a refusal


class Departing(Command):
    """The page is being closed."""


class Returned(Command):
    """The page is in view again."""
