"""The time of a first visit, and of a return to a game."""

from collections import defaultdict
from collections.abc import Iterator
from statistics import median

from ilha.registry import GAMES
from ilha_tools import ToolError
from ilha_tools.benchmark.bench import DESKTOP, PHONE, Bench, Device, seconds, start_visit, visit
from ilha_tools.benchmark.hosts import MeteredServer
from ilha_tools.benchmark.row import Row, compared

_STOCK = "stock PyScript"
_SAVED = "navigator.serviceWorker.ready.then(() => {})"
_LINGER_MS = 1200  # as a player does, which gives the page time to remember its board


def first_visits(bench: Bench) -> Iterator[Row]:
    """Time a first visit to each game's link, beside the baseline's and a stock PyScript page's."""
    names = list(GAMES)[-1:] if bench.is_short else list(GAMES)
    visits = [(bench.stock, "")]
    visits += [
        (site, bench.middle_link(name)) for name in names for site in (bench.site, bench.baseline_site)
    ]
    for device in (PHONE,) if bench.is_short else (DESKTOP, PHONE):
        times, sizes = defaultdict(list), defaultdict(list)
        for _ in bench.runs_on(device):  # in turns, so that a busy machine slows them all alike
            for server, link in visits:
                took, megabytes = _first_visit(bench, server, link, device)
                times[server, link].append(took)
                sizes[server, link].append(megabytes)
        for name in names:
            link = bench.middle_link(name)
            ours, old, stock = (bench.site, link), (bench.baseline_site, link), (bench.stock, "")
            what = f"{name}, first visit, board live ({device.name})"
            yield compared(what, times[ours], "s", _STOCK, times[stock], 0.6)
            yield compared(what, times[ours], "s", bench.baseline.ref, times[old], 1)
            if device is DESKTOP:
                what = f"{name}, sent until the board is live"
                yield Row(what, median(sizes[ours]), "MB", _STOCK, median(sizes[stock]), 1, False)


def returns(bench: Bench) -> Iterator[Row]:
    """Time how soon both versions show a game that this browser has shown before."""
    with bench.browser() as context:
        for server in (bench.site, bench.baseline_site):
            for name in GAMES:
                with visit(context, server.url + bench.middle_link(name)) as page:
                    page.evaluate(_SAVED)
                    page.wait_for_timeout(_LINGER_MS)
        for device in (DESKTOP, PHONE):
            for name in GAMES:
                ours: list[float] = []
                old: list[float] = []
                for _ in bench.runs_on(device)[:3]:
                    for server, times in ((bench.site, ours), (bench.baseline_site, old)):
                        with start_visit(context, server.url + bench.middle_link(name), device) as page:
                            times.append(seconds(page, "boardAt"))
                what = f"{name}, return, board visible ({device.name})"
                yield compared(what, ours, "s", bench.baseline.ref, old, 1)


def _first_visit(bench: Bench, server: MeteredServer, link: str, device: Device) -> tuple[float, float]:
    """The seconds until the page is live, and the megabytes sent by then."""
    with bench.browser() as context, server.metering(device.bits_a_second):
        page = start_visit(context, server.url + link, device)
        took = seconds(page, "liveAt")
        megabytes = server.sent_by(page.evaluate("performance.timeOrigin") / 1000 + took) / 1e6
        if link and not page.locator("[data-move]").count():
            raise ToolError(f"the link opened no board:\n{page.inner_text('body')}")
    return took, megabytes
