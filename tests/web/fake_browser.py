"""The page in CPython: a browser without a screen, whose clock and worker move only when a test says so."""

import json
import traceback
from base64 import b64encode
from collections import deque

from selectolax.lexbor import LexborHTMLParser

import ilha
from ilha_web import thinking
from ilha_web.app import App

SITE = "https://example.org/ilha/"
BUILD = {
    "version": "1.2.3",
    "commit": "0123456789",
    "single": False,
    "publicUrl": "",
    "singleFileUrl": "ilha.html",
    "licences": "[]",
}


class FakeStorage(dict):
    """Give one to two browsers to make them tabs. Set `trouble` to "full" or "blocked"."""

    trouble = ""


class FakeBrowser:
    """`ilha_web.browser.Browser`, with all that was asked of it on record."""

    def __init__(self, address="", storage=None, **facts):
        self.storage = FakeStorage() if storage is None else storage
        self.fragment, self.html, self.title, self.language, self.theme = address, "", "", "", ""
        self.announced, self.sounds, self.shared, self.copied, self.downloads = [], [], [], [], {}
        self.timers = {}  # name: milliseconds
        self.job = None  # the worker's answers, not yet heard
        self.requests = []
        self.reports = deque()  # signals that the real one would send a moment later
        self.printed = self.updated = self.warmed = False
        self.receive = None
        defaults = {"language": "en", "pageUrl": SITE, "canShare": True, "minutesBehindUtc": 0}
        self._facts = defaults | facts | {"build": BUILD | facts.get("build", {})}

    def read(self, key):
        return "" if self.storage.trouble == "blocked" else self.storage.get(key, "")

    def write(self, key, text):
        if self.storage.trouble == "blocked" or (self.storage.trouble and text):
            return self.storage.trouble
        if text:
            self.storage[key] = text
        else:
            self.storage.pop(key, None)
        return ""

    def stored(self, prefix):
        return json.dumps(
            {key: self.read(key) for key in self.storage if key.startswith(prefix) and self.read(key)}
        )

    def listen(self, receive):
        self.receive = receive

    def facts(self):
        return json.dumps(self._facts)

    def paint(self, html):
        self.html = html

    def dress(self, language, theme, title):
        self.language, self.theme, self.title = language, theme, title

    def announce(self, text):
        self.announced.append(text)

    def sound(self, name):
        self.sounds.append(name)

    def address(self):
        return self.fragment

    def set_address(self, code, catches_back):
        self.fragment = code

    def later(self, name, milliseconds):
        self.timers[name] = milliseconds

    def think(self, request):
        self.requests.append(json.loads(request))
        self.job = _answers(request)

    def stop_thinking(self):
        self.job = None

    def warm_bots(self):
        self.warmed = True

    def share(self, text):
        self.shared.append(text)

    def copy(self, text):
        self.copied.append(text)
        self.reports.append(("copied", "", "done"))

    def download(self, name, text):
        self.downloads[name] = text

    def draw_qr(self, text):
        self.reports.append(("qr", "29", "M4 4h1v1h-1z"))

    def fetch(self, path):
        self.reports.append(("fetched", path, f"The text of {path}"))

    def print(self):
        self.printed = True

    def update(self):
        self.updated = True


def _answers(request):
    try:
        yield from (("message", text) for text in thinking.work(request) if text is not None)
    except Exception:
        yield "error", traceback.format_exc()
    else:
        yield "done", ""


class Tab(FakeBrowser):
    """A running page, used through what it has painted, as static/js/input.js does.

    Selectors are CSS. The error dialog fails the test, unless `expects_trouble` is set.
    """

    expects_trouble = False

    def __init__(self, address="", storage=None, **facts):
        super().__init__(address, storage, **facts)
        self._parsed = ("", None)
        self.app = App(self)
        self.app.start()
        self._settle()

    @property
    def game(self):
        """As the address holds it."""
        return ilha.load(self.fragment)

    def all(self, selector):
        if self._parsed[0] is not self.html:
            self._parsed = (self.html, LexborHTMLParser(self.html))
        return self._parsed[1].css(selector)

    def find(self, selector):
        found = self.all(selector)
        assert found, f"Nothing matches {selector}"
        return found[0]

    def text(self, selector="body"):
        return " ".join(node.text() for node in self.all(selector))

    def attribute(self, selector, name):
        return self.find(selector).attributes.get(name)

    def click(self, selector):
        data = self._control(selector)
        assert data.get("aria-disabled") != "true", f"{selector} is disabled"
        if "data-move" in data:
            self.signal("do", "move", data["data-move"])
        else:
            self.signal("do", data["data-do"], data.get("data-arg") or "")

    def press(self, action, arg=None):
        self.click(f'[data-do="{action}"]' + ("" if arg is None else f'[data-arg="{arg}"]'))

    def play(self, move):
        self.click(f'[data-move="{move}"]')

    def fill(self, name, value, arg=None):
        """Sets a field. A checkbox takes "on" or ""."""
        data = self._control(f'[data-set="{name}"]' + ("" if arg is None else f'[data-arg="{arg}"]'))
        self.signal("set", name, data.get("data-arg") or "", value)

    def submit(self, name, value=""):
        self.signal("set", name, self._control(f'[data-submit="{name}"]').get("data-arg") or "", value)

    def upload(self, name, content, file_name="file"):
        self._control(f'[data-file="{name}"]')
        data = content.encode() if isinstance(content, str) else content
        self.signal("set", name, file_name, b64encode(data).decode())

    def go_to(self, fragment):
        self.fragment = fragment
        self.signal("on", "address", "", fragment)

    def reloaded(self):
        return Tab(self.fragment, self.storage, **self._facts)

    def ring(self, timer):
        del self.timers[timer]
        self.signal("on", timer)

    def hear(self, count=None):
        """Lets the worker give that many answers, or all that it has."""
        while self.job and count != 0:
            kind, text = next(self.job)
            if kind != "message":
                self.job = None
            self.signal("on", "thought", kind, text)
            count = count and count - 1

    def kill_worker(self):
        assert self.job, "the worker is idle"
        self.job = None
        self.signal("on", "thought", "died", "killed by a test")

    def wait_for_bots(self):
        while self.job or "pace" in self.timers:
            self.hear() if self.job else self.ring("pace")

    def signal(self, kind, name, arg="", value=""):
        self.receive(kind, name, arg, value)
        self._settle()

    def _settle(self):
        while self.reports:
            self.receive("on", *self.reports.popleft())
        if not self.expects_trouble and 'id="dialog-trouble"' in self.html:
            raise AssertionError(self.text("#dialog-trouble textarea"))

    def _control(self, selector):
        """An open dialog is modal: nothing outside it can be reached."""
        return self.find(f"dialog {selector}" if self.all("dialog") else selector).attributes
