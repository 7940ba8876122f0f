"""What the browser says by itself. static/js sends these by their names."""

from typing import Literal

from ilha_web.platform.wire import Command

OfflineState = Literal["unavailable", "saving", "ready", "failed", "update", "stale", "altered"]
ThoughtKind = Literal["message", "done", "error", "died"]


class AddressChanged(Command):
    fragment: str


class Uncover(Command):
    """Back or Escape, while something lies over the screen."""


class BoardResized(Command):
    """The board has another size, and must be drawn again."""


class Painted(Command):
    """The frame has been shown, or the page is about to be hidden: time for what could wait."""


class CodeLoaded(Command):
    """More of the page's Python has arrived."""


class ScriptLoaded(Command):
    """The answer to `Browser.load_script`."""

    succeeded: bool


class DayChanged(Command):
    """The local date has changed. No part need take this: like any command, it makes the page paint again."""


class OfflineChanged(Command):
    state: OfflineState


class StorageChanged(Command):
    """By another tab."""


class StorageLasts(Command):
    """Whether the browser has promised not to clear it."""

    lasts: bool


class Connected(Command):
    is_connected: bool


class CanInstall(Command):
    """The browser offers to install the page as an app."""


class Copied(Command):
    outcome: Literal["done", "failed"]


class Fetched(Command):
    path: str
    text: str


class QrDrawn(Command):
    width: int
    path: str


class PictureDrawn(Command):
    pass


class PictureFailed(Command):
    pass


class DownloadFailed(Command):
    """The host did not answer with the file."""


class Thought(Command):
    kind: ThoughtKind
    text: str


class PaceOver(Command):
    """The pause before a bot's move has passed."""
