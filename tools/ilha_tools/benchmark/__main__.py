"""`python -m ilha_tools.benchmark [PART ...]`: every speed and memory target, beside its peer."""

import argparse
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

from ilha_tools import ToolError
from ilha_tools.benchmark import bots, engine, online, shelf, start, taps
from ilha_tools.benchmark.bench import Bench
from ilha_tools.benchmark.hosts import MeteredServer, build_first_release, write_stock_site
from ilha_tools.site import build_site

_ENGINE_SECONDS = 15
_PARTS = {
    "first": start.first_visits,
    "return": start.returns,
    "taps": taps.measure,
    "shelf": shelf.measure,
    "memory": bots.memory,
    "engine": lambda _: engine.measure(_ENGINE_SECONDS),
    "bots": bots.thinking,
    "online": online.measure,
}
_USUAL = ("first", "return", "taps", "shelf", "memory")


@contextmanager
def _bench(runs: int) -> Iterator[Bench]:
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright, ExitStack() as stack:
        ours, old, stock = (Path(scratch, name) for name in ("ilha", "old", "stock"))
        build_site(ours, single_file=False)
        build_first_release(old)
        write_stock_site(stock)
        site, first, peer = (
            stack.enter_context(MeteredServer(path).running()) for path in (ours, old, stock)
        )
        yield Bench(playwright, site, first, peer, runs)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m ilha_tools.benchmark", description=__doc__)
    parts = f"any of {', '.join(_PARTS)} (default: {', '.join(_USUAL)})"
    parser.add_argument("parts", nargs="*", metavar="PART", help=parts)
    parser.add_argument("--runs", type=int, default=5, help="visits of each kind to take the median of")
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - set(_PARTS):
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    with _bench(max(arguments.runs, 1)) as bench:
        for name in arguments.parts or _USUAL:
            began = time.monotonic()
            for row in _PARTS[name](bench):
                print(row, flush=True)
            print(f"({name} took {time.monotonic() - began:.0f} s)", file=sys.stderr)


if __name__ == "__main__":
    try:
        main()
    except ToolError as error:
        sys.exit(f"ilha: {error}")
