"""`python -m ilha_tools.benchmark [PART ...]`: every speed and memory target, beside its peer."""

import argparse
import tempfile
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import sync_playwright

from ilha_tools.benchmark import engine
from ilha_tools.benchmark.hosts import MeteredServer, write_stock_site
from ilha_tools.benchmark.page import Bench
from ilha_tools.benchmark.row import Row
from ilha_tools.site import build_site

_PAGE_PARTS = {"start": Bench.start, "click": Bench.click, "bots": Bench.bots, "memory": Bench.memory}
_PARTS = ("engine", *_PAGE_PARTS)
_ENGINE_SECONDS = 20


def measure(parts: list[str], runs: int) -> Iterator[Row]:
    if "engine" in parts:
        yield from engine.measure(_ENGINE_SECONDS)
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        ours, theirs = Path(scratch, "ilha"), Path(scratch, "stock")
        build_site(ours, single_file=False)
        write_stock_site(theirs)
        with MeteredServer(ours).running() as site, MeteredServer(theirs).running() as stock:
            bench = Bench(playwright, site, stock, runs)
            for name, part in _PAGE_PARTS.items():
                if name in parts:
                    yield from part(bench)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m ilha_tools.benchmark", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(_PARTS)} (default: all)")
    parser.add_argument("--runs", type=int, default=3, help="visits of each kind to take the median of")
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - set(_PARTS):
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    for row in measure(arguments.parts or list(_PARTS), max(arguments.runs, 1)):
        print(row, flush=True)


if __name__ == "__main__":
    main()
