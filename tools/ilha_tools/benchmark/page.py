"""The page in Chromium: its start, its answer to a click, its memory, and the bots' time."""

import json
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from statistics import median, quantiles
from typing import NamedTuple

import psutil
from playwright.sync_api import BrowserContext, Page, Playwright

import ilha
from ilha import Game
from ilha.core.tags import Tags
from ilha.registry import GAMES
from ilha_tools.benchmark.hosts import MeteredServer
from ilha_tools.benchmark.row import Row, limited
from ilha_tools.chromium import find_chromium

PLAYERS = 4
_STOCK = "stock PyScript"
_PATIENCE_MS = 300_000
_POSITIONS = 40
_GAMES_IN_A_ROW = 10
_REST_MS = 60_000
# The second is the first from the service worker's cache, for which the browser has no compiled code yet.
_VISITS = {"first visit": 0.6, "second visit": 0.5, "third visit": 0.5}

_AFTER_PAINT = "new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"
_WATCH_START = f"""window.startedAt = new Promise((done) => addEventListener("py:done", done, true))
  .then(() => {_AFTER_PAINT}).then(() => performance.now())"""
_CLICK = f"""async (move) => {{
  await new Promise((done) => setTimeout(done, 400));
  const control = document.querySelector(`[data-move="${{move}}"]`);
  const start = performance.now();
  control.click();
  await {_AFTER_PAINT};
  return performance.now() - start;
}}"""
_ASK = """([request, until]) => new Promise((done, fail) => {
  const start = performance.now();
  ilhaHost.bots.ask(request, (kind, text) => {
    if (kind === "error" || kind === "died") fail(new Error(text));
    if (kind !== until) return;
    ilhaHost.bots.cancel();
    done((performance.now() - start) / 1000);
  });
})"""


class Device(NamedTuple):
    name: str
    slowdown: int
    bits_a_second: float


DEVICES = (Device("desktop", 1, float("inf")), Device("CPU slowed 4 times, 10 Mbit/s", 4, 10e6))


def played(name: str) -> Game:
    game, player = ilha.new_game(name, PLAYERS, seed=1), ilha.bot("regular", seed=1)
    while not game.is_over:
        game.play(player.choose(game))
    return game


@dataclass
class Bench:
    playwright: Playwright
    site: MeteredServer
    stock: MeteredServer
    runs: int

    def __post_init__(self) -> None:
        self.games = {name: played(name) for name in GAMES}

    def start(self) -> Iterator[Row]:
        links = {name: f"#{game.after(len(game.moves) // 2).code()}" for name, game in self.games.items()}
        for device in DEVICES:
            self.site.bits_a_second = self.stock.bits_a_second = device.bits_a_second
            visits: dict[str, list[list[float]]] = {name: [] for name in (_STOCK, *links)}
            for _ in range(self.runs):  # in turns, so that a busy machine slows them all alike
                for name, found in visits.items():
                    server = self.stock if name == _STOCK else self.site
                    found.append(self._visits(server, links.get(name, ""), device))
            medians = {
                name: [median(column) for column in zip(*found, strict=True)]
                for name, found in visits.items()
            }
            measures = (
                *((visit, "s", target) for visit, target in _VISITS.items()),
                ("sent until the board is live", "MB", 1.2),
            )
            for name in links:
                for (what, unit, target), ours, theirs in zip(
                    measures, medians[name], medians[_STOCK], strict=True
                ):
                    yield Row(f"{name}, {what} ({device.name})", ours, unit, _STOCK, theirs, target, False)
        self.site.bits_a_second = float("inf")

    def click(self) -> Iterator[Row]:
        for device in DEVICES:
            for name, game in self.games.items():
                first = len(game.moves) - _POSITIONS - 1
                with self._browser(service_workers=False) as context:
                    page = _opened(context, f"{self.site.url}#{game.after(first).code()}", device)
                    times = [page.evaluate(_CLICK, str(move)) for move in game.moves[first:-1]]
                yield from _spread(f"{name}, click to paint ({device.name})", times, "ms", 50, 100)

    def bots(self) -> Iterator[Row]:
        with self._browser(service_workers=False) as context:
            page = _opened(context, self.site.url, DEVICES[0])
            for name, game in self.games.items():
                times = []
                for sample in (0, *range(_POSITIONS)):  # the first also starts the worker
                    position = game.after(sample * len(game.moves) // _POSITIONS)
                    position.tags = Tags(bots=("master",) * PLAYERS)
                    times.append(_ask(page, "play", position, "message"))
                yield from _spread(f"{name}, a master's decision", times[1:], "s", 1, 3)
                yield limited(f"{name}, a whole review", _ask(page, "review", game, "done"), "s", 30)

    def memory(self) -> Iterator[Row]:
        with self._browser(service_workers=False) as context:
            page = _opened(context, self.site.url, DEVICES[0])
            page.click('[data-do="settings"]')
            page.check('[value="instant"]')
            thinking, littered, kept = _with_a_master_thinking(page), 0.0, []
            for number in range(_GAMES_IN_A_ROW):
                _watch(page, list(GAMES)[number % len(GAMES)], "regular", number)
                page.locator("#ending").wait_for()
                if number in (1, _GAMES_IN_A_ROW - 1):
                    littered = _private_megabytes()
                    page.wait_for_timeout(_REST_MS)  # the browser collects garbage when the page is idle
                    kept.append(_private_megabytes())
        yield limited("memory with a master thinking", thinking, "MB", 300)
        yield limited("memory straight after ten games", littered, "MB", 300)
        yield Row("memory a minute after ten games", kept[1], "MB", "after two", kept[0], 1.1, False)

    def _visits(self, server: MeteredServer, link: str, device: Device) -> list[float]:
        """Each visit's seconds, then the first one's megabytes."""
        seconds, megabytes = [], 0.0
        with self._browser() as context:
            server.sent = 0
            for _ in _VISITS:
                page = _opened(context, server.url + link, device)
                megabytes = megabytes or server.sent / 1e6
                seconds.append(page.evaluate("startedAt") / 1000)
                if server is self.site:
                    page.evaluate("navigator.serviceWorker.ready.then(() => {})")
                page.close()
        return [*seconds, megabytes]

    @contextmanager
    def _browser(self, *, service_workers: bool = True) -> Iterator[BrowserContext]:
        """With a profile on disk, since a private window keeps no compiled code."""
        with tempfile.TemporaryDirectory() as profile:
            context = self.playwright.chromium.launch_persistent_context(
                profile,
                executable_path=find_chromium(self.playwright),
                viewport={"width": 1366, "height": 768},
                service_workers="allow" if service_workers else "block",
            )
            context.set_default_timeout(_PATIENCE_MS)
            context.add_init_script(_WATCH_START)
            try:
                yield context
            finally:
                context.close()


def _opened(context: BrowserContext, url: str, device: Device) -> Page:
    page = context.new_page()
    page.wait_for_timeout(1000)  # a new browser is busy with itself at first
    if device.slowdown > 1:
        context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": device.slowdown})
    page.goto(url, wait_until="commit")
    page.evaluate("startedAt")
    if "#" in url:
        page.locator("[data-move]").first.wait_for(state="attached")
    return page


def _ask(page: Page, job: str, game: Game, until: str) -> float:
    return float(page.evaluate(_ASK, [json.dumps({"job": job, "code": game.code()}), until]))


def _watch(page: Page, name: str, level: str, seed: int) -> None:
    game = ilha.new_game(name, PLAYERS, seed=seed)
    game.tags = Tags(id=f"{seed + 1:012x}", bots=(level,) * PLAYERS)
    page.evaluate("(code) => { location.hash = code }", game.code())
    page.locator("#skip").wait_for()


def _spread(measure: str, values: list[float], unit: str, at_median: float, at_95: float) -> Iterator[Row]:
    yield limited(f"{measure}, median", median(values), unit, at_median)
    yield limited(f"{measure}, 95th percentile", quantiles(values, n=20, method="inclusive")[-1], unit, at_95)


def _with_a_master_thinking(page: Page) -> float:
    _watch(page, list(GAMES)[-1], "master", _GAMES_IN_A_ROW)
    samples = []
    for _ in range(40):
        page.wait_for_timeout(500)
        samples.append(_private_megabytes())
    return max(samples)


def _private_megabytes() -> float:
    """Of the tab's process, which holds the bots' worker too, without the browser's own shared code."""
    children = psutil.Process().children(recursive=True)
    tabs = (child.memory_info() for child in children if "--type=renderer" in " ".join(child.cmdline()))
    return float(max(tab.rss - getattr(tab, "shared", 0) for tab in tabs)) / 1e6
