"""The page in CPython: a browser without a screen, whose clock and worker move only when a test says so."""

import json
import re
import time
import traceback
from base64 import b64encode
from collections import deque

from selectolax.lexbor import LexborHTMLParser

import ilha
from ilha_web.app.app import App
from ilha_web.platform import signals
from ilha_web.platform.wire import Command, text_of
from ilha_web.table.interludes import EndInterlude
from ilha_web.ui.commands import OpenSheet, Play
from ilha_web.worker import work

SITE = "https://example.org/ilha/"
BUILD = {
    "version": "1.2.3",
    "commit": "0123456789",
    "single": False,
    "publicUrl": "",
    "singleFileUrl": "ilha.html",
    "licences": "[]",
    "ownBots": [],
    "notify": "",
}


class FakeStorage(dict):
    """A device's storage and calendar. Give one to two browsers to make them tabs.

    Set `trouble` to "full" or "blocked". `Tab.pass_midnight` and `Tab.travel` move the calendar.
    """

    trouble = ""
    days_ahead = 0
    minutes_behind_utc = 0


class FakeBrowser:
    """`ilha_web.platform.browser.Browser`, with all that was asked of it on record."""

    def __init__(self, address="", storage=None, **facts):
        self.storage = FakeStorage() if storage is None else storage
        self.fragment, self.title, self.language, self.theme = address, "", "", ""
        self.regions, self.patched, self.arrivals = (
            {},
            [],
            [],
        )  # by id; the ids of each paint; see `HistoryMode`
        self.announced, self.sounds, self.shared, self.copied, self.downloads = [], [], [], [], {}
        self.timers = {}  # command: milliseconds
        self.job = None  # the worker's answers, not yet heard
        self.requests = []
        self.reports = deque()  # signals that the real one would send a moment later
        self.can_sound = self.printed = self.updated = self.warmed = self.installed = self.is_covered = False
        self.html, self.size, self._pieces = "", "390 560 1", {}
        self.missing = set(facts.pop("missing", ()))  # The features, or "games", whose code has not arrived.
        self.receive = self.describe = None
        defaults = {"language": "en", "pageUrl": SITE, "canShare": True}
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

    def stored(self, prefix, holding=""):
        texts = {key: self.read(key) for key in self.storage if key.startswith(prefix)}
        return json.dumps({key: text for key, text in texts.items() if text and holding in text})

    def latest(self, prefix, most, lacking="", holding=""):
        entries = json.loads(self.stored(prefix, holding)).items()
        found = [(key, text) for key, text in entries if not (lacking and lacking in text)]
        found.sort(key=lambda entry: -int((re.findall(r'"time": (\d+)', entry[1]) or [0])[0]))
        return json.dumps([len(json.loads(self.stored(prefix))), found[:most]])

    def listen(self, receive, describe):
        self.receive, self.describe = receive, describe

    def today(self):
        local_seconds = int(time.time()) - 60 * self.storage.minutes_behind_utc
        return local_seconds // 86_400 + self.storage.days_ahead

    def minutes_behind_utc(self, seconds):
        return self.storage.minutes_behind_utc

    def has_games(self, address):
        return "games" not in self.missing

    def has_feature(self, name):
        return name not in self.missing

    def load_feature(self, name):
        pass

    def facts(self):
        return json.dumps(self._facts)

    def paint(self, patches):
        for id_, children in json.loads(patches):
            if isinstance(children, list):
                self._pieces[id_] = {key: markup or self._pieces[id_][key] for key, markup in children}
            self.regions[id_] = children if isinstance(children, str) else "".join(self._pieces[id_].values())
        self.patched.append([id_ for id_, _ in json.loads(patches)])
        self.html = self._filled("app")

    def prepare_move(self, move, patches, closes_sheet):
        self.prepared = patches

    def prepare_sheet(self, subject, patches):
        self.prepared = patches

    def _filled(self, id_):
        return re.sub(
            r' id="([^"]+)" data-region="">', lambda slot: slot[0] + self._filled(slot[1]), self.regions[id_]
        )

    def board_size(self):
        return self.size

    def after_frame(self):
        self.reports.append(signals.Painted())

    def set_document(self, language, theme, title):
        self.language, self.theme, self.title = language, theme, title

    def announce(self, text):
        self.announced.append(text)

    def prepare_sound(self):
        self.can_sound = True

    def sound(self, voices):
        self.sounds.append(json.loads(voices))

    def address(self):
        return self.fragment

    def set_address(self, address, beneath, is_covered, arrival):
        self.fragment, self.is_covered = address, is_covered
        self.arrivals += [arrival] * (arrival != "stay")

    def later(self, command, milliseconds):
        self.timers[Command.read(command)] = milliseconds

    def think(self, request):
        self.requests.append(json.loads(request))
        self.job = _answers(request)

    def stop_thinking(self):
        self.job = None

    def warm_bots(self):
        self.warmed = True

    def share(self, text):
        self.shared.append(text)

    def share_file(self, name, text):
        self.shared.append(text)

    def draw_picture(self, selector, name):
        self.picture = selector
        self.reports.append(signals.PictureDrawn())

    def share_picture(self):
        self.shared.append(self.picture)

    def install(self):
        self.installed = True

    def copy(self, text):
        self.copied.append(text)
        self.reports.append(signals.Copied("done"))

    def download(self, name, text):
        self.downloads[name] = text

    def download_url(self, url):
        self.downloads[url] = f"The text of {url}"

    def draw_qr(self, text):
        self.reports.append(signals.QrDrawn(29, "M4 4h1v1h-1z"))

    def fetch(self, path):
        self.reports.append(signals.Fetched(path, f"The text of {path}"))

    def print(self):
        self.printed = True

    def update(self):
        self.updated = True


def _answers(request):
    try:
        yield from (("message", text) for text in work(request) if text is not None)
    except Exception:
        yield "error", traceback.format_exc()
    else:
        yield "done", ""


class Tab(FakeBrowser):
    """A running page, used through what it has painted, as static/js/input.js does.

    Selectors are CSS, and a command is sent only if a control sends it.
    The error dialog fails the test, unless `expects_trouble` is set.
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
            self.signal(Play(data["data-move"], self.attribute("#table", "data-position")))
        elif "data-opens" in data:
            self.signal(OpenSheet(data["data-opens"]))
        else:
            self._send(data["data-do"])

    def press(self, command):
        """Given a class, the first control with a command of that class."""
        name = command.wire_name
        kind = f':is([data-do="{name}"], [data-do^="{name} "])'
        self.click(kind if isinstance(command, type) else f'[data-do="{command.wire()}"]')

    def play(self, move, by_finger=False):
        """Through its choosers, if it is in any."""
        use = self.touch if by_finger else self.click
        for _ in range(2):
            if not self.all(f'[data-move="{move}"]'):
                within = "#sheet " if self.all(f'#sheet [data-holds*="|{move}|"]') else ""
                use(f'{within}[data-holds*="|{move}|"]')
        use(f'[data-move="{move}"]')

    def touch(self, selector):
        """Taps a move or an opener as paint-ahead.js does. Returns the page of the first frame."""
        data, self.prepared = self._control(selector), None
        move, position = data.get("data-move"), self.attribute("#table", "data-position")
        self.signal(signals.MoveTouched(move) if move else signals.OpenerTouched(data["data-opens"]))
        if self.prepared:
            self.paint(self.prepared)
            self.app.receive(signals.ShownAhead(bool(move)).wire())
        early = self.html
        self.signal(Play(move, position) if move else OpenSheet(data["data-opens"]))
        return early

    def fill(self, command):
        """Sets the field that sends this command."""
        self._control(f'[data-set="{command.wire(without=1)}"]')
        self._send(command.wire(without=1), text_of(command.fields()[-1]))

    def submit(self, command):
        wire = command.wire(without=len(command.fields()[-1:]))
        self._control(f'[data-submit="{wire}"]')
        self._send(wire, *command.fields()[-1:])

    def upload(self, content, file_name="file", field="[data-file]"):
        data = content.encode() if isinstance(content, str) else content
        self._send(self._control(field)["data-file"], file_name, b64encode(data).decode())

    def tip(self, selector):
        data = self.find(selector).attributes
        if "data-about" not in data:
            return data.get("data-tip") or data.get("aria-label")
        return self.describe(data["data-about"] or "", data.get("data-move") or data.get("data-why") or "")

    def go_to(self, fragment):
        self.fragment = fragment
        self.signal(signals.AddressChanged(fragment))

    def back(self):
        """From whatever covers the screen, or else to the home screen."""
        self.signal(signals.Uncover()) if self.is_covered else self.go_to("")

    def resize(self, width, height, text_scale=1):
        """Gives the board another size."""
        self.size = f"{width} {height} {text_scale}"
        self.signal(signals.BoardResized())

    def reloaded(self):
        return Tab(self.fragment, self.storage, **self._facts)

    def pass_midnight(self):
        """Moves the device's date on by a day. Another tab hears of it by `signal(DayChanged())`."""
        self.storage.days_ahead += 1
        self.signal(signals.DayChanged())

    def travel(self, minutes_behind_utc):
        """Takes the device to another time zone."""
        before, self.storage.minutes_behind_utc = self.today(), minutes_behind_utc
        if self.today() != before:
            self.signal(signals.DayChanged())

    def finish_downloading(self):
        self.missing.clear()
        self.signal(signals.CodeLoaded())

    def ring(self, command):
        del self.timers[command]
        self.signal(command)

    def hear(self, count=None):
        """Lets the worker give that many answers, or all that it has."""
        while self.job and count != 0:
            kind, text = next(self.job)
            if kind != "message":
                self.job = None
            self.signal(signals.Thought(kind, text))
            count = count and count - 1

    def kill_worker(self):
        assert self.job, "the worker is idle"
        self.job = None
        self.signal(signals.Thought("died", "killed by a test"))

    def wait_for_bots(self):
        """Lets the bots play, and any interlude that holds them run its time."""
        while self.job or (due := self.timers.keys() & {signals.PaceOver(), EndInterlude()}):
            self.hear() if self.job else self.ring(min(due, key=self.timers.get))

    def signal(self, command):
        self._send(command.wire())

    def _send(self, wire, *filled):
        assert Command.read(wire, *filled), f"{wire} is no command"
        self.receive(wire, *filled)
        self._settle()

    def _settle(self):
        while self.reports:
            self.receive(self.reports.popleft().wire())
        if not self.expects_trouble and 'id="dialog-trouble"' in self.html:
            raise AssertionError(self.text("#dialog-trouble textarea"))

    def _control(self, selector):
        """An open dialog is modal: nothing outside it can be reached."""
        return self.find(f"dialog {selector}" if self.all("dialog") else selector).attributes
