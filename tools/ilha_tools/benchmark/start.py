"""A first visit beside a stock PyScript page, and a return to a game beside 0.1.0."""

from collections import defaultdict
from collections.abc import Iterator
from statistics import median

from ilha.registry import GAMES
from ilha_tools import ToolError
from ilha_tools.benchmark.bench import DESKTOP, FIRST_RELEASE, PHONE, Bench, Device, opened, opening, seconds
from ilha_tools.benchmark.hosts import MeteredServer
from ilha_tools.benchmark.row import Row

_STOCK = "stock PyScript"
_SAVED = 'new Promise((done) => ilhaHost.offline.watch((state) => state === "ready" && done()))'
_LINGER_MS = 1200  # as a player does, which gives the page time to remember its board


def first_visits(bench: Bench) -> Iterator[Row]:
    for device in (DESKTOP, PHONE):
        times, sizes = defaultdict(list), defaultdict(list)
        for _ in bench.runs_on(device):  # in turns, so that a busy machine slows them all alike
            for name in (_STOCK, *GAMES):
                server, link = (bench.stock, "") if name == _STOCK else (bench.site, bench.middle_link(name))
                took, megabytes = _first_visit(bench, server, link, device)
                times[name].append(took)
                sizes[name].append(megabytes)
        for name in GAMES:
            what = f"{name}, first visit, board live ({device.name})"
            yield Row(what, median(times[name]), "s", _STOCK, median(times[_STOCK]), 0.6, False)
            if device is DESKTOP:
                what = f"{name}, sent until the board is live"
                yield Row(what, median(sizes[name]), "MB", _STOCK, median(sizes[_STOCK]), 1, False)


def returns(bench: Bench) -> Iterator[Row]:
    with bench.browser() as context:
        for server in (bench.site, bench.old):
            for name in GAMES:
                with opened(context, server.url + bench.middle_link(name)) as page:
                    page.evaluate(_SAVED)
                    page.wait_for_timeout(_LINGER_MS)
        for device in (DESKTOP, PHONE):
            for name in GAMES:
                ours: list[float] = []
                old: list[float] = []
                for _ in bench.runs_on(device)[:3]:
                    for server, times in ((bench.site, ours), (bench.old, old)):
                        with opening(context, server.url + bench.middle_link(name), device) as page:
                            times.append(seconds(page, "boardAt"))
                what = f"{name}, return, board visible ({device.name})"
                yield Row(what, median(ours), "s", FIRST_RELEASE, median(old), 0.35, False)


def _first_visit(bench: Bench, server: MeteredServer, link: str, device: Device) -> tuple[float, float]:
    """Seconds and megabytes."""
    with bench.browser() as context, server.metering(device.bits_a_second):
        page = opening(context, server.url + link, device)
        took = seconds(page, "liveAt")
        megabytes = server.sent_by(page.evaluate("performance.timeOrigin") / 1000 + took) / 1e6
        if link and not page.locator("[data-move]").count():
            raise ToolError(f"the link opened no board:\n{page.inner_text('body')}")
    return took, megabytes
