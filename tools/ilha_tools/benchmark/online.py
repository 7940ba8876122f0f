"""Online play through a relay on loopback: how soon a decision shows elsewhere, and what a device sends."""

import json
import tempfile
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Page

import ilha
from ilha import Game
from ilha.registry import GAMES
from ilha_tools.benchmark.bench import Bench
from ilha_tools.benchmark.row import Row, limited
from ilha_tools.chromium import find_chromium
from ilha_tools.relay import LocalRelay
from ilha_tools.site import SiteServer, build_site

PLAYERS = 2  # the fewer they are, the more each device sends
_PAUSE_MS = 1_000
_TIMEOUT_MS = 120_000

_RECORD = """
globalThis.sent = [];
const send = WebSocket.prototype.send;
WebSocket.prototype.send = function (frame) {
  sent.push([performance.now(), frame.length, frame.startsWith('["EVENT"')]);
  send.call(this, frame);
};
"""
_EXPECT = """(count) => {
  globalThis.shown = new Promise((done) => {
    const observer = new MutationObserver(() => {
      if (document.querySelector("#table")?.dataset.decision !== String(count)) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => done(Date.now())));
    });
    observer.observe(document.body, { attributes: true, childList: true, subtree: true });
  });
}"""
_DECIDE = """(move) => {
  const start = Date.now();
  document.querySelector(`[data-move="${move}"]`).click();
  return start;
}"""


def measure(bench: Bench) -> Iterator[Row]:
    """Play each game between two browsers, and measure its delays and traffic."""
    playwright = bench.playwright
    with tempfile.TemporaryDirectory() as scratch, LocalRelay() as relay:
        build_site(Path(scratch), single_file=False, relays=[relay.url])
        with (
            SiteServer(Path(scratch)).running() as site,
            playwright.chromium.launch(executable_path=find_chromium(playwright)) as browser,
        ):
            for name in GAMES:
                yield from _play(browser, site.url, ilha.new_game(name, PLAYERS, seed=1))


def _play(browser: Browser, url: str, game: Game) -> Iterator[Row]:
    opener = _open(browser, f"{url}#{game.code()}")
    opener.dispatch_event("[data-online]", "click")
    invitation = opener.get_attribute("[data-invitation]", "data-invitation") or ""
    pages = [opener, *(_open(browser, invitation) for _ in range(PLAYERS - 1))]
    for seat, page in enumerate(pages):
        page.click("#any-seat" if seat else '[data-take-seat="0"]')
        page.wait_for_selector('#room[data-delivery="sent"] .present')
    for page in pages:
        page.wait_for_selector("#room .present >> nth=1")
        page.wait_for_selector("dialog", state="detached")
    delays, player = [], ilha.bot("novice", seed=1)
    while (mover := game.player) is not None:
        move = player.choose(game)
        rival = pages[mover - 1]
        rival.evaluate(_EXPECT, len(game.moves) + 1)
        rival.wait_for_timeout(_PAUSE_MS)
        start = pages[mover].evaluate(_DECIDE, str(move))
        delays.append(rival.evaluate("shown") - start)
        game = ilha.load(pages[mover].url)  # The page has made its own draws.
    frames = [json.loads(page.evaluate("JSON.stringify(sent)")) for page in pages]
    gaps = [b - a for own in frames for a, b in pairwise(when for when, _, is_event in own if is_event)]
    most = max(sum(size for _, size, _ in own) for own in frames)
    yield limited(f"{game.name}, online, a decision shown elsewhere (median)", median(delays), "ms", 300)
    yield limited(f"{game.name}, online, a device's highest rate", 1000 / min(gaps), "events a second", 1)
    yield limited(f"{game.name}, online, sent by a device to a relay in a game", most / 1e6, "MB", 1)
    for page in pages:
        page.context.close()


def _open(browser: Browser, url: str) -> Page:
    page = browser.new_context(viewport={"width": 390, "height": 664}, service_workers="block").new_page()
    page.set_default_timeout(_TIMEOUT_MS)
    page.add_init_script(_RECORD)
    page.goto(url)
    page.wait_for_selector("[data-online], #any-seat", state="attached")
    return page
