"""An impatient user with two tabs, who presses anything, and checks the page after each step."""

import json
import random
from base64 import b64encode
from collections import Counter
from contextlib import contextmanager
from dataclasses import replace
from itertools import count
from unittest.mock import patch

import ilha
from web.fake_browser import SITE, FakeStorage, Tab
from web.walk import starts
from web.walk.allowed import allowed_to
from web.walk.changes import changes, holdings

CONTROLS = ":is([data-do], [data-move], [data-opens], [data-set], [data-submit], [data-file])"
USABLE = ":not([aria-disabled=true], [disabled])"
TYPED = ("", "0", "3", "12", "310", "-1", "３", "小林", "Ann", starts.MARKUP)
KEYS = ("undo", "redo", "step -1", "step 1")  # The shortcuts, as static/js/keys.js sends them.
FIRST_DAY = 1_798_761_600  # 1 January 2027
DAY = 24 * 60 * 60
MOST_DAYS = 20  # The bin empties itself after 30, which is no fault.
LONGEST_WAY_HOME = 40


class Device(FakeStorage):
    """Storage with a quota, so that what has been removed makes room again, as in a browser."""

    quota = None

    def size(self):
        return sum(map(len, [*self, *self.values()]))


class WalkingTab(Tab):
    """A tab with no network, whose bots are all of the quickest level."""

    def __init__(self, address, storage):
        self.unstored = []  # What its commands were allowed to change while nothing could be stored.
        self.visited = [address]
        super().__init__(address, storage)

    def load_script(self, name):
        pass

    def write(self, key, text):
        storage = self.storage
        growth = len(text) - len(storage[key]) if key in storage else len(key + text)
        if text and storage.quota is not None and storage.size() + growth > storage.quota:
            return "full"
        return super().write(key, text)

    def think(self, request):
        asked = json.loads(request)
        if asked["job"] == "play":
            game = ilha.load(asked["code"])
            game.tags = replace(game.tags, bots=tuple(level and "beginner" for level in game.tags.bots))
            asked["code"] = game.code()
        super().think(json.dumps(asked))

    def send(self, wire, *filled):
        self._send(wire, *filled)

    def controls(self):
        """Those that can be used, by their commands' names. An open dialog is modal."""
        found = {}
        for control in self.all(f"{'dialog ' if self.all('dialog') else ''}{CONTROLS}{USABLE}"):
            found.setdefault(_wire(control).split()[0], []).append(control)
        return found


class Walk:
    """One seed gives one walk. `run` raises AssertionError, with the last steps, when the page is wrong.

    A patient walk waits for hints, reviews and trials. Any other kills the worker, since they take seconds.
    """

    def __init__(self, seed, is_patient=False):
        self.seed, self.is_patient = seed, is_patient
        self.dice = random.Random(seed)
        self.now = FIRST_DAY
        self.storage = Device(starts.used_device(self.dice) if self.dice.random() < 0.5 else {})
        self.tabs = []  # The one in front comes first.
        self.files = starts.old_backups()  # With all that the page has exported, copied or shared.
        self.used = Counter()
        self.trail = []

    @property
    def tab(self):
        return self.tabs[0]

    def run(self, start, steps):
        """Opens that address, wanders, and then checks that there is a way home and that a backup works."""
        with self._own_clock_and_chance():
            self.tabs = [WalkingTab(start, self.storage)]
            for _ in range(steps):
                self._wander(start)
            self._make_room()
            self._go_home()
            self._restore_elsewhere()

    @contextmanager
    def _own_clock_and_chance(self):
        with (
            patch("time.time", lambda: self.now),
            patch("time.time_ns", lambda: self.now * 10**9),
            patch("time.monotonic", count().__next__),  # A review is soon out of time.
            patch("os.urandom", random.Random(f"{self.seed} system").randbytes),
        ):
            try:
                yield
            except Exception as error:
                error.add_note("\n  ".join([f"The walk with seed {self.seed!r} ended:", *self.trail[-12:]]))
                raise

    def _wander(self, start):
        tab = self.tab
        weights = {
            self._use_a_control: 70,
            self._play_a_while: 3 * bool(tab.all("[data-move]")),
            self._ring_a_timer: 10 * bool(tab.timers),
            self._hear_the_worker: 30 * bool(tab.job),
            self._press_a_key: 3 * (not tab.all("dialog")),
            self._go_back: 4,
            self._reload: 3,
            self._change_tabs: 4,
            self._pass_midnight: 1 * (self.now < FIRST_DAY + MOST_DAYS * DAY),
            self._fill_storage: 1,
            self._make_room: 8 * (self.storage.quota is not None),
            lambda: self._follow(start): 4,
            lambda: self._follow(self.dice.choice([*starts.addresses().values()])): 1,
        }
        self.dice.choices([*weights], [*weights.values()])[0]()

    @contextmanager
    def _step(self, words):
        """Judges what is done inside it. The first of the words names the command."""
        self.trail.append(f"{words[:100]}    (at #{self.tab.fragment[:30]})")
        self.used[name := words.split()[0]] += 1
        self.now += 1
        before = dict(self.storage)
        yield
        tab = self.tab
        self._judge(before, words, [*allowed_to(name), *tab.unstored])
        if self.storage.quota is not None:
            tab.unstored += allowed_to(name)
        assert not tab.all('img[src="x"]'), "Typed text became markup"
        assert tab.controls(), "There is no way on: no control can be used"
        if tab.fragment != tab.visited[-1]:
            tab.visited.append(tab.fragment)
        self.files += [text for text in (*tab.downloads.values(), *tab.copied) if text not in self.files]
        for other in self.tabs[1:] if before != self.storage else ():
            before = dict(self.storage)
            other.send("storage-changed")
            self._judge(before, "news from the other tab", other.unstored)

    def _judge(self, before, words, allowed):
        found = changes(before, self.storage)
        for change in found:
            assert change.is_among(allowed), f"Nothing lets `{words[:60]}` make this {change}"
        for kind in ("game", "box", "pad", "result"):
            keys = {change.key for change in found if change.name.startswith(f"{kind}.")}
            named = {key for key in before if key.removeprefix(f"{kind}:") in words.split()[1:]}
            is_aimed = keys <= named if named and kind == "game" else len(keys) <= 1
            assert is_aimed or f"{kind}.many" in allowed, f"`{words[:60]}` changed others too: {keys}"

    def _use_a_control(self):
        """A command that has been used less is likelier, or the board would take nearly every turn."""
        controls = self.tab.controls()
        weights = [1 / (1 + self.used[name]) for name in controls]
        self._use(self.dice.choice(self.dice.choices([*controls.values()], weights)[0]))

    def _use(self, control):
        data, wire = control.attributes, _wire(control)
        if "data-file" in data:
            filled = ["file", b64encode(self._any_file().encode()).decode()]
        elif "data-submit" in data:
            filled = [self._value(field) for field in control.css("[name=value]")[:1]]
        elif "data-set" in data:
            filled = [self._value(control)]
        elif "data-move" in data:
            filled = [data["data-move"]]
        else:
            filled = [data["data-opens"]] if "data-opens" in data else []
        with self._step(" ".join([wire, *map(repr, filled)])):
            self.tab.send(wire, *filled)

    def _any_file(self):
        """Most often the latest, which is likely to suit the screen that made it."""
        return self.dice.choice([self.files[-1], self.dice.choice(self.files)])

    def _value(self, field):
        data = field.attributes
        if field.tag == "select":
            return self.dice.choice(field.css(f"option{USABLE}")).attributes["value"] or ""
        if data.get("type") == "range":
            return str(self.dice.randint(int(data.get("min", 0)), int(data["max"])))
        if data.get("type") == "checkbox":
            return "" if "checked" in data else "on"
        if data.get("type") == "radio":
            return data.get("value") or ""
        pasted = [self._any_file(), f"{SITE}#{self.dice.choice(self.tab.visited)}"]
        is_pasted = self.dice.random() < (0.7 if field.tag == "textarea" else 0.2)
        return self.dice.choice(pasted if is_pasted else TYPED)[: int(data.get("maxlength") or 10**6)]

    def _play_a_while(self):
        for _ in range(6):
            if moves := self.tab.controls().get("play"):
                self._use(self.dice.choice(moves))

    def _ring_a_timer(self):
        timer = self.dice.choice([*self.tab.timers])
        with self._step(timer.wire()):
            self.tab.ring(timer)

    def _hear_the_worker(self):
        tab = self.tab
        with self._step("thought"):
            tab.hear(3) if self.is_patient or tab.requests[-1]["job"] == "play" else tab.kill_worker()

    def _press_a_key(self):
        with self._step(key := self.dice.choice(KEYS)):
            self.tab.send(key)

    def _go_back(self):
        tab = self.tab
        with self._step("back"):
            tab.back() if tab.is_covered else tab.go_to(self.dice.choice(tab.visited[-6:]))

    def _follow(self, address):
        with self._step(f"address #{address}"):
            self.tab.go_to(address)

    def _reload(self):
        address = self.tab.fragment
        with self._step("reload"):
            self.tabs[0] = WalkingTab(address, self.storage)
        assert self.tab.fragment or not address, "The page's own address led home"

    def _change_tabs(self):
        with self._step("other-tab"):
            if len(self.tabs) == 1:
                self.tabs.append(WalkingTab(self.tab.fragment, self.storage))
            self.tabs.reverse()

    def _pass_midnight(self):
        with self._step("midnight"):
            self.now += DAY
            for tab in self.tabs:
                tab.send("day-changed")

    def _fill_storage(self):
        with self._step("storage-full"):
            self.storage.quota = self.storage.size()

    def _make_room(self):
        with self._step("storage-freed"):
            self.storage.quota = None

    def _go_home(self):
        """By the controls alone, since an installed app may have no Back button."""
        tried = Counter()
        for _ in range(LONGEST_WAY_HOME):
            if not self.tab.fragment and not self.tab.all("dialog"):
                return
            controls = self.tab.controls()
            ways = [one for name in ("home", "close") for one in controls.get(name, [])]
            menu = self.tab.all(f"#menu{USABLE}") if not self.tab.all("dialog") else []
            others = min(controls.values(), key=lambda alike: tried[_wire(alike[0])])
            # A menu is searched before it is closed again.
            chosen = min([*ways, *menu, others[0]], key=lambda control: tried[_wire(control)] // 2)
            tried[_wire(chosen)] += 1
            self._use(chosen)
        raise AssertionError("There is no way on: no control leads home")

    def _restore_elsewhere(self):
        """A backup, restored on a new device, must bring all that this one holds."""
        self.tab.downloads.clear()
        self._follow(starts.SAVES)
        for name in ("open-backup", "download-backup"):
            if name not in self.tab.controls() and not holdings(self.storage):
                return
            self._use(self.tab.controls()[name][0])
        [backup] = self.tab.downloads.values()
        new = WalkingTab(starts.SAVES, Device())
        new.upload(backup)
        while new.timers or new.all("dialog .primary"):
            new.ring(next(iter(new.timers))) if new.timers else new.click(".primary")
        lost = holdings(self.storage) - holdings(new.storage)
        assert not lost, f"A restored backup lacks {lost}"


def _wire(control):
    """The command that static/js/input.js sends for a control, without what the control holds."""
    data = control.attributes
    if "data-move" in data or "data-opens" in data:
        return "play" if "data-move" in data else "open-sheet"
    return next(data[name] for name in ("data-set", "data-submit", "data-file", "data-do") if name in data)
