"""Times the grandmaster, hints and reviews in Chromium, and checks that they agree with this Python's."""

import argparse
import json
import mimetypes
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from statistics import median, quantiles
from typing import Any

from playwright.sync_api import Page, Route, sync_playwright

import ilha
from ilha.registry import GAMES
from ilha_tools import ToolError
from ilha_tools.chromium import find_chromium
from ilha_tools.site import archives, vendor
from ilha_tools.strength import probe
from ilha_tools.strength.report import table

_ORIGIN = "http://localhost/"  # never reached: every request is answered from memory
_START = """async () => {
    const { loadPyodide } = await import("/pyodide.mjs");
    window.python = await loadPyodide();
    python.unpackArchive(await (await fetch("/engine.zip")).arrayBuffer(), "zip");
}"""


@contextmanager
def pyodide_page() -> Iterator[Page]:
    """Open a page whose Pyodide holds the engine and `probe`."""
    engine = Path(ilha.__file__).parent
    sources = {
        path.relative_to(engine.parent).as_posix(): path.read_bytes()
        for path in engine.rglob("*")
        if path.is_file() and path.suffix != ".pyc"
    }
    sources["probe.py"] = Path(probe.__file__).read_bytes()
    files = vendor.files(vendor.PYODIDE) | {"engine.zip": archives.stored_zip(sources), "index.html": b""}

    def answer(route: Route) -> None:
        name = route.request.url.removeprefix(_ORIGIN)
        route.fulfill(body=files.get(name, b""), content_type=mimetypes.guess_type(name)[0] or "text/plain")

    with sync_playwright() as playwright:
        if not (program := find_chromium(playwright)):
            raise ToolError("no Chromium was found; install one, or name it in ILHA_CHROMIUM")
        with playwright.chromium.launch(executable_path=program) as browser:
            page = browser.new_page()
            page.route("**/*", answer)
            page.goto(f"{_ORIGIN}index.html")
            page.evaluate(_START)
            yield page


def probed(page: Page, *arguments: object) -> dict[str, Any]:
    """Return the result of `probe.run` in the page."""
    source = f"import json, probe; json.dumps(probe.run(*{arguments!r}))"
    found: dict[str, Any] = json.loads(page.evaluate("source => python.runPython(source)", source))
    return found


def _row(page: Page, name: str, players: int) -> list[object]:
    there, here = probed(page, name, players), probe.run(name, players)
    times = there["decisions"]
    return [
        f"{name}, {players} players",
        len(times),
        *[f"{seconds:.2f}" for seconds in (median(times), quantiles(times, n=20)[-1], max(times))],
        f"{max(there['hints']):.1f}",
        f"{there['review']:.1f}",
        "yes" if there["answers"] == here["answers"] else "NO",
    ]


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command, and return its exit status."""
    parser = argparse.ArgumentParser(prog="python -m ilha_tools.strength.browser", description=__doc__)
    parser.add_argument("--game", choices=GAMES, action="append", help="default: both")
    parser.add_argument("--players", type=int, choices=(2, 3, 4), action="append", help="default: 2 and 4")
    args = parser.parse_args(argv)
    try:
        with pyodide_page() as page:
            rows = [
                _row(page, name, players) for name in args.game or GAMES for players in args.players or (2, 4)
            ]
    except ToolError as error:
        print(error, file=sys.stderr)
        return 1
    heads = ("seconds", "decisions", "median", "95th percentile", "longest", "longest hint", "review", "same")
    print(table(heads, rows))
    return int(any(row[-1] != "yes" for row in rows))


if __name__ == "__main__":
    sys.exit(main())
