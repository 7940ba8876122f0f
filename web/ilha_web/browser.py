"""What the page asks of the browser. static/js/dom.js provides it; only text and numbers cross over."""

from collections.abc import Callable
from typing import Protocol

Receiver = Callable[[str, str, str, str], None]


class Storage(Protocol):
    def read(self, key: str) -> str:
        """Empty if there is nothing."""

    def write(self, key: str, text: str) -> str:
        """Empty on success, else "full" or "blocked". Empty text removes the key."""

    def stored(self, prefix: str) -> str:
        """A JSON object of every entry whose key has the prefix."""


class Browser(Storage, Protocol):
    def listen(self, receive: Receiver) -> None:
        """Signals arrive as (kind, name, arg, value): "do" for a click, "set" for a field, else "on"."""

    def facts(self) -> str:
        """JSON: the build, the page's own address, its language, and whether there is a share sheet."""

    def paint(self, html: str) -> None: ...
    def dress(self, language: str, theme: str, title: str) -> None: ...
    def announce(self, text: str) -> None: ...
    def sound(self, name: str) -> None: ...
    def address(self) -> str: ...

    def set_address(self, code: str, catches_back: bool) -> None:
        """With `catches_back`, Back signals an empty address instead of leaving the site."""

    def later(self, name: str, milliseconds: int) -> None:
        """Signals "on" `name`, replacing a timer of the same name."""

    def think(self, request: str) -> None:
        """Gives the bots' worker a job, in place of any other. Answers signal "on" "thought"."""

    def stop_thinking(self) -> None: ...
    def warm_bots(self) -> None: ...
    def share(self, text: str) -> None: ...
    def copy(self, text: str) -> None: ...
    def download(self, name: str, text: str) -> None: ...
    def draw_qr(self, text: str) -> None: ...
    def fetch(self, path: str) -> None: ...
    def print(self) -> None: ...
    def update(self) -> None: ...
