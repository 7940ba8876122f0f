"""What the page's benchmarks share: the sites, the games and a Chromium."""

import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from statistics import median, quantiles
from typing import NamedTuple

from playwright.sync_api import BrowserContext, Page, Playwright

from ilha import Game
from ilha.core.tags import Tags
from ilha.registry import GAMES
from ilha_tools.benchmark.baseline import Baseline
from ilha_tools.benchmark.hosts import MeteredServer
from ilha_tools.chromium import find_chromium

PLAYERS = 4
_TIMEOUT_MS = 300_000
_QUIET_MS = 1000
SUMMARIES: dict[str, Callable[[Sequence[float]], float]] = {
    "median": median,
    "95th percentile": lambda values: quantiles(values, n=20, method="inclusive")[-1],
}

# Both versions are watched by PyScript's event and the public `data-move` attribute alone.
# `afterPaint` is heard before any timer that the page has set for after the frame.
# `nextClick` listens before the page does, since the page hides some clicks from later listeners.
_WATCH = """
addEventListener("click", (event) => window.hearClick?.(event), true);
window.nextClick = () => new Promise((done, fail) => {
  window.hearClick = done;
  setTimeout(() => fail(new Error("a touch made no click")), 20000);
});
window.afterPaint = () => new Promise((done) => requestAnimationFrame(() => {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => done(performance.now());
  port2.postMessage(null);
}));
window.liveAt = new Promise((done) => addEventListener("py:done", done, true)).then(afterPaint);
window.boardAt = new Promise((done) => {
  const watcher = new MutationObserver(() => {
    if (!document.querySelector("[data-move]")) return;
    watcher.disconnect();
    done();
  });
  watcher.observe(document, { childList: true, subtree: true });
}).then(afterPaint);
"""


class Device(NamedTuple):
    """How much to slow the page's CPU, and the bandwidth that it gets."""

    name: str
    slowdown: int
    bits_a_second: float


DESKTOP = Device("desktop", 1, float("inf"))
PHONE = Device("phone", 4, 10e6)


@dataclass
class Bench:
    """What each benchmark is given: a browser, and the servers of the sites that it compares."""

    playwright: Playwright
    baseline: Baseline
    site: MeteredServer
    baseline_site: MeteredServer
    stock: MeteredServer
    runs: int
    is_short: bool = False  # If so, each part takes fewer samples.

    @property
    def level(self) -> str:
        """The bots that play the benchmark's games."""
        return "novice" if self.is_short else "regular"

    @cached_property
    def games(self) -> dict[str, Game]:
        """One finished game of each kind, which both versions can open."""
        return {name: self.baseline.game(name, PLAYERS, seed=1, played_by=self.level) for name in GAMES}

    def middle_link(self, name: str) -> str:
        """The fragment of an address that opens the middle of that game."""
        game = self.games[name].after(len(self.games[name].moves) // 2)
        game.tags = Tags(id=name.encode().hex()[:12])  # or the page would give it one, and so another address
        return f"#{game.code()}"

    def runs_on(self, device: Device) -> range:
        """The runs to make on a device: half as many on a slowed one, where a visit is long."""
        return range(self.runs if device is DESKTOP else max(self.runs // 2, 1))

    @contextmanager
    def browser(self, *, service_workers: bool = True) -> Iterator[BrowserContext]:
        """A new phone-sized Chromium. Its profile is on disk, or it would keep no compiled code."""
        with tempfile.TemporaryDirectory() as profile:
            context = self.playwright.chromium.launch_persistent_context(
                profile,
                executable_path=find_chromium(self.playwright),
                viewport={"width": 390, "height": 664},
                has_touch=True,
                service_workers="allow" if service_workers else "block",
            )
            context.set_default_timeout(_TIMEOUT_MS)
            context.add_init_script(_WATCH)
            try:
                context.pages[0].wait_for_timeout(700)  # a new browser is busy with itself at first
                yield context
            finally:
                context.close()


def start_visit(context: BrowserContext, url: str, device: Device = DESKTOP) -> Page:
    """Open a tab at this address, and return while it is still loading."""
    page = context.new_page()
    page.wait_for_timeout(300)
    if device.slowdown > 1:
        context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": device.slowdown})
    page.goto(url, wait_until="commit")
    return page


def visit(context: BrowserContext, url: str) -> Page:
    """Open a tab, and wait until Python has started and the downloads that follow have ended."""
    page = start_visit(context, url)
    page.evaluate("liveAt")
    wait_for_downloads(page)
    return page


def seconds(page: Page, moment: str) -> float:
    """The seconds from the start of the visit to `liveAt` or `boardAt`."""
    return float(page.evaluate(moment)) / 1000


def spread(values: list[float]) -> dict[str, float]:
    """The median and the 95th percentile, by name."""
    return {name: summary(values) for name, summary in SUMMARIES.items()}


def wait_for_downloads(page: Page) -> None:
    """Wait until a second passes in which no download ends."""
    count, before = 'performance.getEntriesByType("resource").length', None
    while (now := page.evaluate(count)) != before:
        before = now
        page.wait_for_timeout(_QUIET_MS)
