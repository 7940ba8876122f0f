"""What the page's benchmarks share: the sites, the games and a Chromium."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from statistics import median, quantiles
from typing import NamedTuple

from playwright.sync_api import BrowserContext, Page, Playwright

import ilha
from ilha import Game
from ilha.core.tags import Tags
from ilha.registry import GAMES
from ilha_tools.benchmark.hosts import MeteredServer
from ilha_tools.chromium import find_chromium

PLAYERS = 4
FIRST_RELEASE = "0.1.0"
_PATIENCE_MS = 300_000

# `afterPaint` is heard before any timer that the page has set for after the frame.
_WATCH = """
window.afterPaint = () => new Promise((done) => requestAnimationFrame(() => {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => done(performance.now());
  port2.postMessage(null);
}));
window.liveAt = new Promise((done) => addEventListener("py:done", done, true)).then(afterPaint);
window.boardAt = new Promise((done) => {
  const watcher = new MutationObserver(() => {
    if (!document.querySelector("#table .board *")) return;
    watcher.disconnect();
    done();
  });
  watcher.observe(document, { childList: true, subtree: true });
}).then(afterPaint);
"""


class Device(NamedTuple):
    name: str
    slowdown: int
    bits_a_second: float


DESKTOP = Device("desktop", 1, float("inf"))
PHONE = Device("phone", 4, 10e6)


@dataclass
class Bench:
    playwright: Playwright
    site: MeteredServer
    old: MeteredServer
    stock: MeteredServer
    runs: int

    @cached_property
    def games(self) -> dict[str, Game]:
        return {name: _played(name) for name in GAMES}

    def middle_link(self, name: str) -> str:
        game = self.games[name].after(len(self.games[name].moves) // 2)
        game.tags = Tags(id=name.encode().hex()[:12])  # or the page would give it one, and so another address
        return f"#{game.code()}"

    def runs_on(self, device: Device) -> range:
        """A slowed visit takes four times as long, and varies less."""
        return range(max(self.runs // device.slowdown, 1))

    @contextmanager
    def browser(self, *, service_workers: bool = True) -> Iterator[BrowserContext]:
        """With a profile on disk, since a private window keeps no compiled code."""
        with tempfile.TemporaryDirectory() as profile:
            context = self.playwright.chromium.launch_persistent_context(
                profile,
                executable_path=find_chromium(self.playwright),
                viewport={"width": 390, "height": 664},
                has_touch=True,
                service_workers="allow" if service_workers else "block",
            )
            context.set_default_timeout(_PATIENCE_MS)
            context.add_init_script(_WATCH)
            try:
                context.pages[0].wait_for_timeout(700)  # a new browser is busy with itself at first
                yield context
            finally:
                context.close()


def opening(context: BrowserContext, url: str, device: Device = DESKTOP) -> Page:
    page = context.new_page()
    page.wait_for_timeout(300)
    if device.slowdown > 1:
        context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": device.slowdown})
    page.goto(url, wait_until="commit")
    return page


def opened(context: BrowserContext, url: str) -> Page:
    """Live, and with all of its Python."""
    page = opening(context, url)
    page.evaluate("liveAt.then(() => ilhaHost.whole)")
    return page


def seconds(page: Page, moment: str) -> float:
    """From the start of the visit to `liveAt` or `boardAt`."""
    return float(page.evaluate(moment)) / 1000


def spread(values: list[float]) -> dict[str, float]:
    return {"median": median(values), "95th percentile": quantiles(values, n=20, method="inclusive")[-1]}


def _played(name: str) -> Game:
    game, player = ilha.new_game(name, PLAYERS, seed=1), ilha.bot("regular", seed=1)
    while not game.is_over:
        game.play(player.choose(game))
    return game
