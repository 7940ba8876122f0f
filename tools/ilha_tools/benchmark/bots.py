"""The tab while bots play: its memory beside the baseline's, and their thinking time."""

import json
import time
from collections.abc import Iterator
from contextlib import ExitStack

import psutil
from playwright.sync_api import Page

import ilha
from ilha import Game
from ilha.core.tags import Tags
from ilha.registry import GAMES
from ilha_tools import ToolError
from ilha_tools.benchmark.bench import PLAYERS, Bench, spread, visit
from ilha_tools.benchmark.row import Row, limited

_GAMES_IN_A_ROW = 10
_MOST_MEGABYTES = 300
_FREEING_MS = 1500
_POLL_MS = 150
_LONGEST_GAME_SECONDS = 300
_POSITIONS = 40
_AT_ONCE = 'localStorage.setItem("ilha:/:settings", JSON.stringify({ pace: "instant" }))'
# Cards and moments wait for a tap, so they are dismissed meanwhile.
_DISMISS = 'setInterval(() => document.querySelector("[data-next]")?.click(), 200)'
_ASK = """([request, until]) => new Promise((done, fail) => {
  const start = performance.now();
  ilhaHost.bots.ask(request, (kind, text) => {
    if (kind === "error" || kind === "died") fail(new Error(text));
    if (kind !== until) return;
    ilhaHost.bots.cancel();
    done((performance.now() - start) / 1000);
  });
})"""


def memory(bench: Bench) -> Iterator[Row]:
    """Measure the tab's memory after ten games between bots, in both versions."""
    (ours, kept), (old, _) = _after_games(bench)
    yield limited("memory straight after ten games between bots", ours, "MB", _MOST_MEGABYTES)
    yield Row("the same", ours, "MB", bench.baseline.ref, old, 1, False)
    yield limited("the same, once the browser has collected its garbage", kept, "MB", _MOST_MEGABYTES)


def thinking(bench: Bench) -> Iterator[Row]:
    """Time a grandmaster's decisions and a whole review in the bots' worker."""
    with bench.browser(service_workers=False) as context:
        page, megabytes = visit(context, bench.site.url), 0.0
        for name, game in bench.games.items():
            times = []
            for sample in (0, *range(_POSITIONS)):  # the first also starts the worker
                position = game.after(sample * len(game.moves) // _POSITIONS)
                position.tags = Tags(bots=("grandmaster",) * PLAYERS)
                times.append(_ask(page, "play", position, "message"))
                megabytes = max(megabytes, *map(_megabytes, _renderers()))
            for (point, took), limit in zip(spread(times[1:]).items(), (1, 3), strict=True):
                yield limited(f"{name}, a grandmaster's decision, {point}", took, "s", limit)
            yield limited(f"{name}, a whole review", _ask(page, "review", game, "done"), "s", 30)
    yield limited("memory with a grandmaster thinking", megabytes, "MB", _MOST_MEGABYTES)


def _after_games(bench: Bench) -> list[tuple[float, float]]:
    """Each version's megabytes at once, and after a collection. They play side by side, in two browsers."""
    tabs: dict[psutil.Process, Page] = {}
    with ExitStack() as stack:
        for server in (bench.site, bench.baseline_site):
            context = stack.enter_context(bench.browser(service_workers=False))
            context.add_init_script(_AT_ONCE)
            context.add_init_script(_DISMISS)
            page = visit(context, server.url)
            tabs[max(_renderers() - tabs.keys(), key=_megabytes)] = page
        for seed in range(_GAMES_IN_A_ROW):
            game = bench.baseline.game(list(GAMES)[seed % len(GAMES)], PLAYERS, seed)
            game.tags = Tags(id=f"{seed + 1:012x}", bots=(bench.level,) * PLAYERS)
            for page in tabs.values():
                page.evaluate("(code) => { location.hash = code }", game.code())
            at_once = _megabytes_at_the_end(tabs)
        for page in tabs.values():
            page.context.new_cdp_session(page).send("HeapProfiler.collectGarbage")
        page.wait_for_timeout(_FREEING_MS)
        return [(at_once[process], _megabytes(process)) for process in tabs]


def _megabytes_at_the_end(tabs: dict[psutil.Process, Page]) -> dict[psutil.Process, float]:
    """Measure each tab as soon as its address holds a finished game. A locator would itself hold memory."""
    found: dict[psutil.Process, float] = {}
    deadline = time.monotonic() + _LONGEST_GAME_SECONDS
    while playing := [(process, page) for process, page in tabs.items() if process not in found]:
        if time.monotonic() > deadline:
            raise ToolError("a game between bots did not end")
        for process, page in playing:
            page.wait_for_timeout(_POLL_MS)
            if ilha.load(page.evaluate("location.hash")).is_over:
                found[process] = _megabytes(process)
    return found


def _ask(page: Page, job: str, game: Game, until: str) -> float:
    return float(page.evaluate(_ASK, [json.dumps({"job": job, "code": game.code()}), until]))


def _renderers() -> set[psutil.Process]:
    children = psutil.Process().children(recursive=True)
    return {child for child in children if "--type=renderer" in " ".join(child.cmdline())}


def _megabytes(tab: psutil.Process) -> float:
    """Of a tab's process, which holds the bots' worker too, without the browser's own shared code."""
    memory = tab.memory_info()
    return float(memory.rss - getattr(memory, "shared", 0)) / 1e6
