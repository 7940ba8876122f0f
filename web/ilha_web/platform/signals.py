"""The commands that the browser sends by itself. static/js sends these by their wire names."""

from typing import Literal

from ilha_web.platform.wire import Command

OfflineState = Literal["unavailable", "saving", "ready", "failed", "update", "stale", "altered"]
ThoughtKind = Literal["message", "done", "error", "own-bot-error", "died"]


class AddressChanged(Command):
    """The part of the address after the # has changed."""

    fragment: str


class Uncover(Command):
    """Back or Escape, while something lies over the screen."""


class BoardResized(Command):
    """The board has another size, and must be drawn again."""


class Painted(Command):
    """The frame has been shown, or the page is about to be hidden: time for what could wait."""


class MoveTouched(Command):
    """A finger is down on this move's control, so the move is likely to follow."""

    move: str


class OpenerTouched(Command):
    """A finger is down on what opens this subject's sheet."""

    subject: str


class ShownAhead(Command):
    """The finger has lifted, and the page shows what was drawn ahead. The tap's own command comes next."""

    is_move: bool


class CodeLoaded(Command):
    """More of the page's Python has arrived."""


class ScriptLoaded(Command):
    """The answer to `Browser.load_script`."""

    succeeded: bool


class DayChanged(Command):
    """The local date has changed. No part need take this: like any command, it makes the page paint again."""


class OfflineChanged(Command):
    """The state of the page's offline copy has changed."""

    state: OfflineState


class StorageChanged(Command):
    """Another tab has changed the storage."""


class StorageLasts(Command):
    """Says whether the browser has promised not to clear the storage."""

    lasts: bool


class Connected(Command):
    """The device has gone online or offline."""

    is_connected: bool


class CanInstall(Command):
    """The browser offers to install the page as an app."""


class Copied(Command):
    """The answer to `Browser.copy`."""

    outcome: Literal["done", "failed"]


class Fetched(Command):
    """The answer to `Browser.fetch`."""

    path: str
    text: str


class QrDrawn(Command):
    """The answer to `Browser.draw_qr`: the code as an SVG path."""

    width: int
    path: str


class PictureDrawn(Command):
    """The picture from `Browser.draw_picture` is ready to share."""


class PictureFailed(Command):
    """`Browser.draw_picture` could not draw the picture."""


class DownloadFailed(Command):
    """The host did not answer with the file."""


class Thought(Command):
    """The bots' worker has sent an answer, or its job has ended."""

    kind: ThoughtKind
    text: str


class PaceOver(Command):
    """The pause before a bot's move has passed."""
