"""A device with many saves: importing them, starting, and showing the home screen."""

import json
import random
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack

from playwright.sync_api import Page

import ilha
from ilha.registry import GAMES
from ilha_tools.benchmark.bench import PLAYERS, Bench, seconds, start_visit, visit, wait_for_downloads
from ilha_tools.benchmark.hosts import MeteredServer
from ilha_tools.benchmark.row import Row, compared

_FEW, _MANY = 200, 2000
_DECISIONS = 20
_AT_MOST = 1.3
_RETURNS_HOME = 7  # on each visit
_HAS_SAVES = '(count) => Object.keys(localStorage).filter((key) => key.includes(":game:")).length === count'
_RETURN_HOME = """async () => {
  const go = (address) => new Promise((done) => {
    addEventListener("hashchange", () => done(afterPaint()), { once: true });
    location.hash = address;
  });
  await go("/setup/jungle-rumble");
  await new Promise((done) => setTimeout(done, 100));
  const start = performance.now();
  return (await go("")) - start;
}"""


def measure(bench: Bench) -> Iterator[Row]:
    """Compare a device that has hundreds or thousands of saves with one that has none."""
    starts: dict[int, list[float]] = defaultdict(list)
    homes: dict[int, list[float]] = defaultdict(list)
    with ExitStack() as stack:
        # Each port is an origin, with storage of its own.
        urls = {
            count: stack.enter_context(MeteredServer(bench.site.root).running()).url
            for count in (0, _FEW, _MANY)
        }
        context = stack.enter_context(bench.browser(service_workers=False))
        imports = {}
        for count, url in urls.items():
            with visit(context, url) as page:
                imports[count] = _import(page, count) if count else 0
        for _ in range(bench.runs):
            for count, url in urls.items():
                with start_visit(context, url) as page:
                    starts[count].append(seconds(page, "liveAt"))
                    wait_for_downloads(page)
                    homes[count] += [page.evaluate(_RETURN_HOME) for _ in range(_RETURNS_HOME)]
    for count in (_FEW, _MANY):
        for what, found, unit in (("start-up", starts, "s"), ("home", homes, "ms")):
            yield compared(
                f"{what} with {count:,} saves", found[count], unit, "with none", found[0], _AT_MOST
            )
    linear = _AT_MOST * _MANY / _FEW
    yield Row(
        f"importing {_MANY:,} games", imports[_MANY], "s", f"{_FEW} games", imports[_FEW], linear, False
    )


def _import(page: Page, count: int) -> float:
    """Time the import of games that have no id, and so can be told apart only by their moves."""
    games = [{"code": _code(number)} for number in range(count)]
    backup = json.dumps({"kind": "ilha-games", "format": 1, "games": games}).encode()
    if not page.locator("input[type=file]").count():
        page.evaluate("location.hash = '/saves'")
        page.wait_for_selector("input[type=file]", state="attached")
    began = time.monotonic()
    page.set_input_files(
        "input[type=file]", {"name": "a.json", "mimeType": "application/json", "buffer": backup}
    )
    page.wait_for_function(_HAS_SAVES, arg=count, polling=20)
    return time.monotonic() - began


def _code(seed: int) -> str:
    game, dice = ilha.new_game(list(GAMES)[seed % len(GAMES)], PLAYERS, seed=seed), random.Random(seed)
    for _ in range(_DECISIONS):
        game.play(dice.choice(game.legal_moves()))
    return game.code()
