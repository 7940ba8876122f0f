"""From a finger's tap to the painted answer, late in a game, beside the baseline."""

import time
from collections.abc import Iterator, Sequence
from statistics import median
from typing import NamedTuple

from playwright.sync_api import CDPSession, Page

from ilha import Move
from ilha_tools import ToolError
from ilha_tools.benchmark import frames
from ilha_tools.benchmark.bench import PHONE, SUMMARIES, Bench, visit
from ilha_tools.benchmark.row import Row, compared

_DECISIONS = 60
_FEWER_DECISIONS = 15
_AT_A_TURN = 5  # decisions in one version before the other has its turn
_MOST_TAPS = 5
_TARGET = 0.5  # of the baseline's time
_RESTING_SECONDS = 0.08  # how long a finger stays on the glass
_MOST_DROPPED = 0.05
_PAUSE_MS = 900  # The pieces have arrived by then, and the board has turned to the next player.

# Where a finger would land: the middle of the move's control, or of what opens the way to it.
_AIM = """(move) => {
  const closed = ':not([aria-expanded="true"], [aria-selected="true"])';
  for (const selector of [`[data-move="${move}"]`, `[data-holds*="|${move}|"]${closed}`]) {
    for (const control of [...document.querySelectorAll(selector)].filter((one) => one.checkVisibility())) {
      for (const scroll of [false, true]) {
        if (scroll) control.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
        const box = control.getBoundingClientRect();
        const [x, y] = [box.left + box.width / 2, box.top + box.height / 2];
        window.aimed = control;
        if (control.contains(document.elementFromPoint(x, y))) return [x, y, "move" in control.dataset];
      }
    }
  }
  document.querySelector("[data-next]")?.click(); // a card or a moment is in the way
}"""
# A tap counts only if the page has changed by the frame that is timed. A move is complete in the first frame
# after the address has changed. If any piece travels, the trace gets a mark for `benchmark.frames`.
_TIME_NEXT_TAP = """([plays, mark]) => afterPaint().then(() => {
  const next = (type) => new Promise((done) => addEventListener(type, done, { capture: true, once: true }));
  const frame = () => new Promise(requestAnimationFrame);
  const look = () => ["boxShadow", "backgroundColor", "outline", "opacity", "filter"]
    .map((name) => getComputedStyle(aimed)[name]).join();
  const [before, address, down] = [look(), location.hash, next("pointerdown")];
  const felt = down.then(frame).then(() => look() !== before);
  window.tapped = nextClick().then(async ({ timeStamp }) => {
    let [changed, isComplete] = [false, false];
    const watcher = new MutationObserver(() => (changed = true));
    watcher.observe(document.body, { childList: true, characterData: true, subtree: true });
    const nextFrame = () => {
      requestAnimationFrame(() => (isComplete = !plays || location.hash !== address));
      return afterPaint();
    };
    const painted = await nextFrame();
    watcher.disconnect();
    if (!changed) return null;
    const motions = document.getAnimations().map(({ effect }) => effect.getKeyframes()[0] ?? {});
    if (motions.some(({ transform }) => transform?.startsWith("translate("))) performance.mark(mark);
    let complete = painted;
    while (!isComplete && complete - painted < 10000) complete = await nextFrame();
    if (!isComplete) return null;
    return [painted - timeStamp, complete - timeStamp, timeStamp - (await down).timeStamp, await felt];
  });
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

    milliseconds: float  # Until the board or the chooser is painted.
    complete_milliseconds: float  # Until the prompt and the address have followed.
    resting_milliseconds: float  # How long the finger was down.
    is_felt: bool  # Whether the control looked different in the first frame after the finger came down.
    plays: bool
    board_paints: int


def measure(bench: Bench) -> Iterator[Row]:
    """Tap the same late moves in both versions with the CPU slowed, and compare the times."""
    decisions = _FEWER_DECISIONS if bench.is_short else _DECISIONS
    for name, game in bench.games.items():
        first = len(game.moves) - decisions - 1  # the last decision brings the ending, not a board
        moves, link = game.moves[first:-1], f"#{game.after(first).code()}"
        ours: list[Tap] = []
        old: list[Tap] = []
        dropped: list[int] = []
        with bench.browser(service_workers=False) as context:
            our_page, old_page = (
                visit(context, server.url + link) for server in (bench.site, bench.baseline_site)
            )
            our_page.evaluate(_COUNT_BOARD_PAINTS)
            paints = _paints_by_a_tip_and_a_sheet(our_page)
            for start in range(0, decisions, _AT_A_TURN):
                ours += _slowed(our_page, moves[start : start + _AT_A_TURN], dropped)
                old += _slowed(old_page, moves[start : start + _AT_A_TURN], [])
        for which, kinds in (("any tap", (True, False)), ("a tap that plays", (True,))):
            now, then = ([tap.milliseconds for tap in taps if tap.plays in kinds] for taps in (ours, old))
            for point, summary in SUMMARIES.items():
                yield compared(
                    f"{name}, {which}, {point}", now, "ms", bench.baseline.ref, then, _TARGET, summary
                )
        now, then = ([tap.complete_milliseconds for tap in taps if tap.plays] for taps in (ours, old))
        yield compared(
            f"{name}, until the prompt has followed, median", now, "ms", bench.baseline.ref, then, 1
        )
        yield _finger_row(name, ours)
        what = f"{name}, dropped while pieces travel"
        yield Row(
            what,
            sum(dropped),
            "frames",
            "out of",
            frames.FRAMES_IN_A_TRAVEL * len(dropped),
            _MOST_DROPPED,
            False,
        )
        paints += [tap.board_paints for tap in ours if not tap.plays]
        what = f"{name}, opening a chooser, a tip or a sheet"
        yield Row(what, sum(paints), "paints of the board", "openings", len(paints), 0, False)


def _finger_row(name: str, taps: list[Tap]) -> Row:
    resting = median(tap.resting_milliseconds for tap in taps)
    what = f"{name}, finger down for {resting:.0f} ms, not shown by the next frame"
    return Row(what, sum(not tap.is_felt for tap in taps), "taps", "out of", len(taps), 0, False)


def _slowed(page: Page, moves: Sequence[Move], dropped: list[int]) -> list[Tap]:
    """Taps the moves with the CPU slowed, and adds the frames that each travel dropped to `dropped`."""
    page.bring_to_front()
    session = page.context.new_cdp_session(page)
    with frames.counting_dropped(page, session, dropped):
        session.send("Emulation.setCPUThrottlingRate", {"rate": PHONE.slowdown})
        taps = [tap for move in moves for tap in _play(page, session, move)]
        page.wait_for_timeout(_PAUSE_MS)
        session.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    session.detach()
    return taps


def _play(page: Page, session: CDPSession, move: Move) -> Iterator[Tap]:
    for _ in range(_MOST_TAPS):
        page.wait_for_timeout(_PAUSE_MS)
        x, y, plays = page.wait_for_function(_AIM, arg=str(move), timeout=10_000).json_value()
        paints = _board_paints(page)
        page.evaluate(_TIME_NEXT_TAP, [plays, frames.MARK])
        lifts_at = time.monotonic() + _RESTING_SECONDS
        session.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]})
        time.sleep(max(lifts_at - time.monotonic(), 0))  # It lifts on time, even if the page is busy.
        session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        if (timed := page.evaluate("tapped")) is None:
            raise ToolError(f"a tap for {move} changed nothing by the next frame, or played nothing")
        took, complete, resting, is_felt = timed
        yield Tap(took, complete, resting, is_felt, plays, _board_paints(page) - paints)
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
