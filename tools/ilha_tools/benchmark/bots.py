"""The tab while bots play: its memory beside the baseline's, and their thinking time."""

import json
from collections.abc import Iterator

import psutil
from playwright.sync_api import Page

import ilha
from ilha import Game
from ilha.core.tags import Tags
from ilha.registry import GAMES
from ilha_tools.benchmark.bench import PLAYERS, Bench, spread, visit
from ilha_tools.benchmark.hosts import MeteredServer
from ilha_tools.benchmark.row import Row, limited

_GAMES_IN_A_ROW = 10
_MOST_MEGABYTES = 300
_FREEING_MS = 1500
_POSITIONS = 40
_AT_ONCE = 'localStorage.setItem("ilha:/:settings", JSON.stringify({ pace: "instant" }))'
# Cards and moments wait for a tap, so they are dismissed meanwhile.
_NEXT_CODE = """(code) => {
  document.querySelector("[data-next]")?.click();
  return location.hash.slice(1) !== code && location.hash.slice(1);
}"""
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
    (ours, kept), (old, _) = (_after_games(bench, server) for server in (bench.site, bench.baseline_site))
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
                megabytes = max(megabytes, _private_megabytes())
            for (point, took), limit in zip(spread(times[1:]).items(), (1, 3), strict=True):
                yield limited(f"{name}, a grandmaster's decision, {point}", took, "s", limit)
            yield limited(f"{name}, a whole review", _ask(page, "review", game, "done"), "s", 30)
    yield limited("memory with a grandmaster thinking", megabytes, "MB", _MOST_MEGABYTES)


def _after_games(bench: Bench, server: MeteredServer) -> tuple[float, float]:
    """Megabytes at once, and after a collection."""
    with bench.browser(service_workers=False) as context:
        context.add_init_script(_AT_ONCE)
        page = visit(context, server.url)
        for seed in range(_GAMES_IN_A_ROW):
            game = bench.baseline.game(list(GAMES)[seed % len(GAMES)], PLAYERS, seed)
            game.tags = Tags(id=f"{seed + 1:012x}", bots=("regular",) * PLAYERS)
            page.evaluate("(code) => { location.hash = code }", game.code())
            _wait_until_over(page, game)
        at_once = _private_megabytes()
        context.new_cdp_session(page).send("HeapProfiler.collectGarbage")
        page.wait_for_timeout(_FREEING_MS)
        return at_once, _private_megabytes()


def _wait_until_over(page: Page, game: Game) -> None:
    """Wait until the address holds the end of this game. A locator would hold elements, and so memory."""
    code = game.code()
    while not ilha.load(code).is_over:
        code = page.wait_for_function(_NEXT_CODE, arg=code, polling=200).json_value()


def _ask(page: Page, job: str, game: Game, until: str) -> float:
    return float(page.evaluate(_ASK, [json.dumps({"job": job, "code": game.code()}), until]))


def _private_megabytes() -> float:
    """Of the tab's process, which holds the bots' worker too, without the browser's own shared code."""
    children = psutil.Process().children(recursive=True)
    tabs = (child.memory_info() for child in children if "--type=renderer" in " ".join(child.cmdline()))
    return float(max(tab.rss - getattr(tab, "shared", 0) for tab in tabs)) / 1e6
