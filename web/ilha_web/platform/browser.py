"""What the page asks of the browser. static/js/dom.js provides it; only text and numbers cross over."""

from collections.abc import Callable
from typing import Literal, Protocol

WriteError = Literal["", "full", "blocked"]
HistoryMode = Literal["stay", "push", "replace"]  # what an address does to the history


class Storage(Protocol):
    """The browser's local storage: text by key."""

    def read(self, key: str) -> str:
        """The text under a key, or "" if there is none."""

    def write(self, key: str, text: str) -> WriteError:
        """Stores text under a key, and returns any error. Empty text removes the key."""

    def stored(self, prefix: str, holding: str = "") -> str:
        """A JSON object of every entry whose key has the prefix, and whose text holds `holding`."""

    def latest(self, prefix: str, most: int, lacking: str = "", holding: str = "") -> str:
        """JSON: how many entries have the prefix, and [key, text] of those with the highest "time".

        Only those that lack and hold the given texts are listed. The browser does this so that a long list
        of games need not pass through Python.
        """


class Browser(Storage, Protocol):
    """Everything that Python can ask the browser to do."""

    def listen(self, receive: Callable[..., None], describe: Callable[[str, str], str]) -> None:
        """Starts passing input to Python.

        `receive` gets a command's wire form and its missing fields. `describe` returns a tooltip's text.
        """

    def facts(self) -> str:
        """JSON for `Facts`."""

    def today(self) -> int:
        """The local date, in days since 1970. `DayChanged` signals when it changes."""

    def minutes_behind_utc(self, seconds: int) -> int:
        """The offset of the device's time zone, at that many seconds since 1970."""

    def has_games(self, address: str) -> bool:
        """Whether the code of the game in this address has arrived, or of every game if it names none."""

    def has_feature(self, name: str) -> bool:
        """Whether a feature's code has arrived."""

    def load_feature(self, name: str) -> None:
        """Downloads a feature's code now. `CodeLoaded` signals whenever more code has arrived."""

    def paint(self, patches: str) -> None:
        """Applies the painter's patches, given as JSON, to the page."""

    def prepare_move(self, move: str, patches: str, closes_sheet: bool) -> None:
        """Keeps the board's patches for a tap on that move, unless another command comes first.

        The tap applies them without Python. After that frame it signals `ShownAhead`, and plays the move.
        """

    def prepare_sheet(self, subject: str, patches: str) -> None:
        """Keeps the page's patches for a tap on that sheet's opener, in the same way."""

    def board_size(self) -> str:
        """The numbers of a `BoardSize`, with spaces between. `BoardResized` signals when they change."""

    def after_frame(self) -> None:
        """Asks for `Painted` to be signalled once this frame has been shown."""

    def set_document(self, language: str, theme: str, title: str) -> None: ...
    def announce(self, text: str) -> None:
        """Has a screen reader say the text."""

    def prepare_sound(self) -> None:
        """Lets later sounds be heard. Call it from `before_render`: iOS starts audio only in a tap."""

    def sound(self, voices: str) -> None:
        """Plays the JSON that `table/sound.py` writes."""

    def address(self) -> str: ...

    def set_address(self, address: str, beneath: str, is_covered: bool, history_mode: HistoryMode) -> None:
        """Sets the page's address.

        `beneath` is the address without any dialog. While the screen is covered, Back signals `Uncover`.
        """

    def later(self, command: str, milliseconds: int) -> None:
        """Sends the command back after a delay. It replaces any timer for the same command."""

    def think(self, request: str) -> None:
        """Gives the bots' worker a job, in place of any other. Its answers signal `Thought`."""

    def load_script(self, name: str) -> None:
        """Fetches a feature's NAME.entry.js and runs its `start` once. Signals `ScriptLoaded`."""

    def script(self, name: str) -> object:
        """What a loaded script's `start` returned."""

    def stop_thinking(self) -> None: ...
    def warm_bots(self) -> None:
        """Starts the bots' worker early, so that its first job is answered sooner."""

    def share(self, text: str) -> None: ...
    def share_file(self, name: str, text: str) -> None: ...

    def draw_picture(self, selector: str, name: str) -> None:
        """Draws that part of the page. Signals `PictureDrawn` if it can be shared, and else downloads it."""

    def share_picture(self) -> None:
        """Opens the share sheet with the picture last drawn. Phones allow that only inside a tap."""

    def copy(self, text: str) -> None: ...
    def download(self, name: str, text: str) -> None: ...

    def download_url(self, url: str) -> None:
        """Downloads one of the site's own files, or signals `DownloadFailed`."""

    def draw_qr(self, text: str) -> None:
        """Encodes the text as a QR code, and signals `QrDrawn`."""

    def fetch(self, path: str) -> None:
        """Reads one of the site's own files, and signals `Fetched`."""

    def print(self) -> None: ...
    def update(self) -> None: ...
    def install(self) -> None: ...
