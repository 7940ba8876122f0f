"""From a finger's tap to the painted answer, late in a game, beside the baseline."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from playwright.sync_api import Page

from ilha import Move
from ilha_tools import ToolError
from ilha_tools.benchmark.bench import PHONE, Bench, spread, visit
from ilha_tools.benchmark.row import Row

_DECISIONS = 30
_AT_A_TURN = 5  # decisions in one version before the other has its turn
_MOST_TAPS = 4
_TARGET = 0.5  # of the baseline's time
_PAUSE_MS = 450  # longer than a double tap, which either version would ignore

# Where a finger would land: the middle of the move's control, or of what opens the way to it.
_AIM = """(move) => {
  const closed = ':not([aria-expanded="true"], [aria-selected="true"])';
  for (const selector of [`[data-move="${move}"]`, `[data-holds*="|${move}|"]${closed}`]) {
    for (const control of [...document.querySelectorAll(selector)].filter((one) => one.checkVisibility())) {
      for (const scroll of [false, true]) {
        if (scroll) control.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
        const box = control.getBoundingClientRect();
        const [x, y] = [box.left + box.width / 2, box.top + box.height / 2];
        if (control.contains(document.elementFromPoint(x, y))) return [x, y, "move" in control.dataset];
      }
    }
  }
  document.querySelector("[data-next]")?.click(); // a card or a moment is in the way
}"""
# A tap counts only if the page has changed by the frame that is timed.
_TIME_NEXT_TAP = """afterPaint().then(() => {
  let changed = false;
  const watcher = new MutationObserver(() => (changed = true));
  window.tapped = new Promise((done) => addEventListener("click", ({ timeStamp }) => {
    watcher.observe(document.body, { childList: true, subtree: true });
    afterPaint().then((now) => done(changed ? now - timeStamp : null)).then(() => watcher.disconnect());
  }, { capture: true, once: true }));
})"""
_COUNT_BOARD_PAINTS = """() => {
  const paint = ilhaHost.dom.paint;
  window.boardPaints = 0;
  ilhaHost.dom.paint = (patches) => {
    boardPaints += JSON.parse(patches).some(([id]) => document.getElementById(id)?.closest(".board"));
    return paint(patches);
  };
}"""


class Tap(NamedTuple):
    """One timed tap, which either plays a move or opens a chooser."""

    milliseconds: float
    plays: bool
    board_paints: int


def measure(bench: Bench) -> Iterator[Row]:
    """Tap the same late moves in both versions with the CPU slowed, and compare the times."""
    for name, game in bench.games.items():
        first = len(game.moves) - _DECISIONS - 1  # the last decision brings the ending, not a board
        moves, link = game.moves[first:-1], f"#{game.after(first).code()}"
        ours: list[Tap] = []
        old: list[Tap] = []
        with bench.browser(service_workers=False) as context:
            our_page, old_page = (
                visit(context, server.url + link) for server in (bench.site, bench.baseline_site)
            )
            our_page.evaluate(_COUNT_BOARD_PAINTS)
            paints = _paints_by_a_tip_and_a_sheet(our_page)
            for start in range(0, _DECISIONS, _AT_A_TURN):
                ours += _slowed(our_page, moves[start : start + _AT_A_TURN])
                old += _slowed(old_page, moves[start : start + _AT_A_TURN])
        for which, kinds in (("any tap", (True, False)), ("a tap that plays", (True,))):
            now, then = (
                spread([tap.milliseconds for tap in taps if tap.plays in kinds]) for taps in (ours, old)
            )
            for point in now:
                yield Row(
                    f"{name}, {which}, {point}",
                    now[point],
                    "ms",
                    bench.baseline.ref,
                    then[point],
                    _TARGET,
                    False,
                )
        paints += [tap.board_paints for tap in ours if not tap.plays]
        what = f"{name}, opening a chooser, a tip or a sheet"
        yield Row(what, sum(paints), "paints of the board", "openings", len(paints), 0, False)


def _slowed(page: Page, moves: Sequence[Move]) -> list[Tap]:
    page.bring_to_front()
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": PHONE.slowdown})
    taps = [tap for move in moves for tap in _play(page, move)]
    session.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    session.detach()
    return taps


def _play(page: Page, move: Move) -> Iterator[Tap]:
    for _ in range(_MOST_TAPS):
        page.wait_for_timeout(_PAUSE_MS)
        x, y, plays = page.wait_for_function(_AIM, arg=str(move), timeout=10_000).json_value()
        before = _board_paints(page)
        page.evaluate(_TIME_NEXT_TAP)
        page.touchscreen.tap(x, y)
        if (took := page.evaluate("tapped")) is None:
            raise ToolError(f"a tap for {move} changed nothing by the next frame")
        yield Tap(took, plays, _board_paints(page) - before)
        if plays:
            return
    raise ToolError(f"{move} was not reached in {_MOST_TAPS} taps")


def _paints_by_a_tip_and_a_sheet(page: Page) -> list[int]:
    page.bring_to_front()
    page.locator(".board [data-about]:visible").first.hover()
    page.locator("#tip").wait_for()
    by_tip = _board_paints(page)
    page.locator(".board [data-opens]:visible").first.tap()
    page.locator("#sheet").wait_for()
    page.keyboard.press("Escape")
    page.mouse.move(0, 0)
    return [by_tip, _board_paints(page) - by_tip]


def _board_paints(page: Page) -> int:
    return int(page.evaluate("window.boardPaints ?? 0"))
