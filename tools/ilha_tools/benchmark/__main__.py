"""`python -m ilha_tools.benchmark [PART ...]`: every speed and memory target, beside its peer."""

import argparse
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

from ilha_tools import ToolError, git_refs
from ilha_tools.benchmark import bots, engine, online, rematches, shelf, start, tap_counts, taps
from ilha_tools.benchmark.baseline import Baseline
from ilha_tools.benchmark.bench import Bench
from ilha_tools.benchmark.hosts import MeteredServer, write_stock_site
from ilha_tools.site import build_site

_ENGINE_SECONDS = 15
_PARTS = {
    "first": start.first_visits,
    "return": start.returns,
    "taps": taps.measure,
    "tap-counts": tap_counts.measure,
    "shelf": shelf.measure,
    "memory": bots.memory,
    "engine": lambda _: engine.measure(_ENGINE_SECONDS),
    "bots": bots.thinking,
    "online": online.measure,
    "rematches": rematches.measure,
}
_DEFAULT_PARTS = ("first", "return", "taps", "shelf", "memory")
_SHORT_PARTS = ("taps", "first", "memory")


@contextmanager
def _bench(baseline: Baseline, runs: int, *, is_short: bool) -> Iterator[Bench]:
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright, ExitStack() as stack:
        site, baseline_site, stock = (
            stack.enter_context(MeteredServer(Path(scratch, name)).running())
            for name in ("ilha", "baseline", "stock")
        )
        build_site(site.root, single_file=False)
        # No benchmark takes the baseline online, so its relay is an address of our own that is never used.
        baseline.build_site(baseline_site.root, relay=f"ws://127.0.0.1:{baseline_site.server_port}")
        write_stock_site(stock.root)
        yield Bench(playwright, baseline, site, baseline_site, stock, runs, is_short)


def main() -> None:
    """Run the chosen parts, and print each figure as it comes."""
    parser = argparse.ArgumentParser(prog="python -m ilha_tools.benchmark", description=__doc__)
    parts = f"any of {', '.join(_PARTS)} (default: {', '.join(_DEFAULT_PARTS)})"
    parser.add_argument("parts", nargs="*", metavar="PART", help=parts)
    parser.add_argument("--runs", type=int, default=5, help="visits of each kind to take the median of")
    parser.add_argument("--against", metavar="REF", help="a git ref to compare with (default: last release)")
    short = f"fewer samples, and by default only {', '.join(_SHORT_PARTS)}"
    parser.add_argument("--short", action="store_true", help=short)
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - set(_PARTS):
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    baseline = Baseline(arguments.against or git_refs.last_release())
    with _bench(baseline, max(arguments.runs, 1), is_short=arguments.short) as bench:
        for name in arguments.parts or (_SHORT_PARTS if arguments.short else _DEFAULT_PARTS):
            began = time.monotonic()
            for row in _PARTS[name](bench):
                print(row, flush=True)
            print(f"({name} took {time.monotonic() - began:.0f} s)", file=sys.stderr)


if __name__ == "__main__":
    try:
        main()
    except ToolError as error:
        sys.exit(f"ilha: {error}")
