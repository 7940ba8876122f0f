"""From a finger's tap to the painted answer, late in a game, beside the baseline."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from playwright.sync_api import CDPSession, Page

from ilha import Move
from ilha_tools import ToolError
from ilha_tools.benchmark.bench import PHONE, SUMMARIES, Bench, visit
from ilha_tools.benchmark.row import Row, compared

_DECISIONS = 30
_FEWER_DECISIONS = 15
_AT_A_TURN = 5  # decisions in one version before the other has its turn
_MOST_TAPS = 5
_TARGET = 0.5  # of the baseline's time
_RESTING_MS = 80  # how long a finger stays on the glass
_MOST_DROPPED = 0.05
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
        window.aimed = control;
        if (control.contains(document.elementFromPoint(x, y))) return [x, y];
      }
    }
  }
  document.querySelector("[data-next]")?.click(); // a card or a moment is in the way
}"""
# A tap counts only if the page has changed by the frame that is timed. Frames are counted from then on, as
# long as anything is animated, up to the time that a piece takes to travel.
_TIME_NEXT_TAP = """afterPaint().then(() => {
  const [FRAME_MS, TRAVEL_MS] = [1000 / 60, 420];
  const next = (type) => new Promise((done) => addEventListener(type, done, { capture: true, once: true }));
  const frame = () => new Promise(requestAnimationFrame);
  const look = () => ["boxShadow", "backgroundColor", "outline", "opacity", "filter"]
    .map((name) => getComputedStyle(aimed)[name]).join();
  const before = look();
  window.felt = next("pointerdown").then(frame).then(() => look() !== before);
  window.tapped = nextClick().then(async ({ timeStamp }) => {
    let changed = false;
    const watcher = new MutationObserver(() => (changed = true));
    watcher.observe(document.body, { childList: true, characterData: true, subtree: true });
    const painted = await afterPaint();
    watcher.disconnect();
    const start = await frame();
    let [now, shown] = [start, 0];
    for (; now - start < TRAVEL_MS && document.getAnimations().length; shown++) now = await frame();
    const due = Math.max(Math.round((now - start) / FRAME_MS), shown);
    return changed ? [painted - timeStamp, await felt, due, due - shown] : null;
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

    milliseconds: float
    is_felt: bool  # Whether the control looked different in the first frame after the finger came down.
    frames_due: int
    frames_dropped: int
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
        with bench.browser(service_workers=False) as context:
            our_page, old_page = (
                visit(context, server.url + link) for server in (bench.site, bench.baseline_site)
            )
            our_page.evaluate(_COUNT_BOARD_PAINTS)
            paints = _paints_by_a_tip_and_a_sheet(our_page)
            for start in range(0, decisions, _AT_A_TURN):
                ours += _slowed(our_page, moves[start : start + _AT_A_TURN])
                old += _slowed(old_page, moves[start : start + _AT_A_TURN])
        for which, kinds in (("any tap", (True, False)), ("a tap that plays", (True,))):
            now, then = ([tap.milliseconds for tap in taps if tap.plays in kinds] for taps in (ours, old))
            for point, summary in SUMMARIES.items():
                yield compared(
                    f"{name}, {which}, {point}", now, "ms", bench.baseline.ref, then, _TARGET, summary
                )
        yield from _fingers_and_frames(name, ours, old, bench.baseline.ref)
        paints += [tap.board_paints for tap in ours if not tap.plays]
        what = f"{name}, opening a chooser, a tip or a sheet"
        yield Row(what, sum(paints), "paints of the board", "openings", len(paints), 0, False)


def _fingers_and_frames(name: str, ours: list[Tap], old: list[Tap], baseline: str) -> Iterator[Row]:
    """This version's rows. The baseline's figure stands in each row's name, since it has no target."""

    def unfelt(taps: list[Tap]) -> tuple[int, int]:
        return sum(not tap.is_felt for tap in taps), len(taps)

    def dropped(taps: list[Tap]) -> tuple[int, int]:
        return sum(tap.frames_dropped for tap in taps), max(sum(tap.frames_due for tap in taps), 1)

    for what, count, unit, target in (
        ("finger down, not shown by the next frame", unfelt, "taps", 0),
        ("dropped while pieces travel", dropped, "frames", _MOST_DROPPED),
    ):
        (part, whole), (old_part, old_whole) = count(ours), count(old)
        measure = f"{name}, {what} ({baseline}: {old_part} of {old_whole})"
        yield Row(measure, part, unit, "out of", whole, target, False)


def _slowed(page: Page, moves: Sequence[Move]) -> list[Tap]:
    page.bring_to_front()
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": PHONE.slowdown})
    taps = [tap for move in moves for tap in _play(page, session, move)]
    session.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    session.detach()
    return taps


def _play(page: Page, session: CDPSession, move: Move) -> Iterator[Tap]:
    for _ in range(_MOST_TAPS):
        page.wait_for_timeout(_PAUSE_MS)
        x, y = page.wait_for_function(_AIM, arg=str(move), timeout=10_000).json_value()
        paints, address = _board_paints(page), page.evaluate("location.hash")
        page.evaluate(_TIME_NEXT_TAP)
        session.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]})
        page.wait_for_timeout(_RESTING_MS)
        page.evaluate("felt")  # On a busy machine, the frame may be later than that.
        session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        if (timed := page.evaluate("tapped")) is None:
            raise ToolError(f"a tap for {move} changed nothing by the next frame")
        plays = page.evaluate("location.hash") != address
        took, is_felt, due, dropped = timed
        yield Tap(took, is_felt, due, dropped, plays, _board_paints(page) - paints)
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
