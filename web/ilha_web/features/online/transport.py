"""What online play asks of the browser. scripts/online.entry.js provides it."""

from typing import Protocol, cast

from ilha_web.platform.browser import Browser
from ilha_web.platform.wire import Command

_SCRIPT = "online"


class Channel(Protocol):
    """One room's traffic with the relays. What they say signals `RelaysReported`."""

    def send(self, relays: str, slot: int | None, text: str) -> None:
        """`relays` are addresses, with spaces between."""

    def departure(self) -> float:
        """When the last event was written to the sockets, by `Transport.seconds`."""

    def reread(self) -> None:
        """Reads again all that the relays hold for the room."""

    def close(self) -> None: ...


class Transport(Protocol):
    """The sockets, one to each of the site's relays, with the signatures and the clocks."""

    def open(self, topic: str, since: int, room_secret: str, device_secret: str) -> Channel:
        """Listens to a room. Events from before `since` are not read."""

    def reconnect(self) -> None:
        """Tries again, now, the relays that could not be reached."""

    def stay_away(self, url: str, seconds: float) -> None:
        """Opens no socket to that relay for so long."""

    def new_secret(self) -> str: ...
    def key_of(self, secret: str) -> str: ...
    def sign(self, secret: str, body: str) -> str: ...
    def verify(self, key: str, body: str, signature: str) -> bool: ...
    def encrypt(self, secret: str, text: str) -> str: ...

    def decrypt(self, secret: str, encrypted: str) -> str:
        """The text, or "" if it was not encrypted with that secret."""

    def seconds(self) -> float:
        """On a clock that never goes back."""

    def site_time(self) -> float:
        """The seconds since 1970, by the site's server if it has answered, and else by this device."""

    def check_clock(self) -> None:
        """Asks the site for the time again."""

    def point(self, places: str, seat: int) -> bool:
        """Rings the first of those words of `data-place` that the board shows. False if it shows none."""

    def is_hidden(self) -> bool: ...

    def may_be_frozen(self) -> bool:
        """Whether the page is closing, or is hidden on a phone, which soon stops it."""


class RelaysReported(Command):
    """What the relays have said about a room."""

    topic: str
    # JSON rows of a kind, a relay and details: "message" has a sender and a text, "opened" and "accepted"
    # have none, and "closed", "refused" and "presence-refused" have the relay's reason if it gave one.
    reports: str


class PointAt(Command):
    """A long press on the board."""

    places: str  # Words of `data-place`, the most exact first.


class PageHidden(Command):
    """The page has left the view, or is being closed. A phone may freeze it at any moment."""


class PageShown(Command):
    """The page is in view again."""


def load_transport(browser: Browser) -> None:
    """Fetches the script and its library. `ScriptLoaded` signals how that went."""
    browser.load_script(_SCRIPT)


def transport_of(browser: Browser) -> Transport:
    """The transport, once it has been loaded."""
    return cast(Transport, browser.script(_SCRIPT))
