"""Playing as a person does: by real clicks or keys, on things that show."""

import math
import time
from functools import cache
from weakref import WeakKeyDictionary

import ilha
from ilha.core.tags import Tags
from run_length import short_or_full

PHONE, SIDEWAYS, TABLET, LAPTOP = (390, 664), (844, 340), (768, 1024), (1366, 657)
DOUBLE_TAP_SECONDS = 0.42
REACTION_SECONDS = 0.21
_HAS_TOUCH_AFTER_A_FRAME = "new Promise(requestAnimationFrame).then(() => navigator.maxTouchPoints > 0)"
_LAST_TAPS = WeakKeyDictionary()
LONG_NAMES = ("Wolfeschlegelsteinhausen", "大稻埕永樂町錦記茶行的第三代老闆娘", "<b>&amp;</b> 🍵", "مريم")


@cache
def _novices_moves(name, players, seed, box):
    game = ilha.new_game(name, players, seed=seed, box=ilha.shipped_box(name, box))
    novice = ilha.bot("novice", seed=seed)
    while not game.is_over:
        game.play(novice.choose(game))
    return game.moves


def played(name, players, decisions=10_000, until=None, seed=1, names=(), box="standard"):
    """Played by novices for some decisions, and then until a legal move starts with `until`."""
    game = ilha.new_game(name, players, seed=seed, box=ilha.shipped_box(name, box))
    for move in _novices_moves(name, players, seed, box):
        if len(game.moves) >= decisions and any(
            str(one).startswith(until or "") for one in game.legal_moves()
        ):
            break
        game.play(move)
    game.tags = Tags(names=names[:players])
    return game


def quick_box(name):
    """The box for a game that a test plays whole: the short one, where there is one, except with `--full`."""
    return short_or_full("short", "standard") if name == "formosa-tea" else "standard"


def open_game(page, game):
    """Enters the game's link in a page that is already live."""
    page.evaluate("code => { location.hash = code }", game.code())
    wait_for_decision(page, len(game.moves))


def tap_at(page, x, y):
    """A deliberate tap: it waits for a frame, and until it cannot be taken for a double tap."""
    has_touch = page.evaluate(_HAS_TOUCH_AFTER_A_FRAME)
    last = _LAST_TAPS.get(page)
    if last and math.dist((x, y), last[:2]) < 40:
        page.wait_for_timeout(1000 * max(REACTION_SECONDS, DOUBLE_TAP_SECONDS - time.monotonic() + last[2]))
    (page.touchscreen.tap if has_touch else page.mouse.click)(x, y)
    _LAST_TAPS[page] = (x, y, time.monotonic())


def middle_of(page, selector):
    control = page.locator(selector).locator("visible=true").first
    control.scroll_into_view_if_needed()
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def skip_interlude(page):
    page.evaluate("document.querySelector('#interlude [data-next]')?.click()")


def press(page, *selectors):
    for selector in selectors:
        if "interlude" not in selector:
            skip_interlude(page)
        tap_at(page, *middle_of(page, selector))


def command(name):
    """A selector for the controls that send a command, whatever its further fields."""
    return f':is([data-do="{name}"], [data-do^="{name} "])'


def seat_a_person(page, row):
    """At set-up."""
    press(page, f"#sitter-{row}", "dialog .candidate")


def go_to_saves(page):
    go_home(page)
    press(page, "#to-saves")


def go_home(page):
    press(page, "#menu", f"dialog {command('home')}")


# Where a finger would land: the middle of the move's control, or else of the chooser that holds it.
AIM = """(move) => {
  const controls = [...document.querySelectorAll(`[data-move="${move}"], [data-holds*="|${move}|"]`)];
  const rank = (one) => 2 * one.hasAttribute("data-move") + Boolean(one.closest("#sheet"));
  for (const scroll of [false, true]) {
    for (const control of controls.filter((one) => one.checkVisibility()).sort((a, b) => rank(b) - rank(a))) {
      if (control.getAttribute("aria-expanded") === "true") continue;
      // A long chooser may scroll. The table may not.
      if (scroll || control.closest("#sheet")) control.scrollIntoView({ block: "nearest" });
      const box = control.getBoundingClientRect();
      const [x, y] = [box.left + box.width / 2, box.top + box.height / 2];
      if (control.contains(document.elementFromPoint(x, y))) {
        const side = Math.min(box.width, box.height);
        return { x, y, side, opens: !control.dataset.move, scrolled: scroll };
      }
    }
  }
  throw new Error(`${move} is covered`);
}"""


def tap_move(page, move):
    """Returns what it took: one entry a tap."""
    skip_interlude(page)
    taps = []
    while not taps or taps[-1]["opens"]:
        assert len(taps) < 3, f"{move} takes more than three taps"
        taps.append(page.evaluate(AIM, str(move)))
        tap_at(page, taps[-1]["x"], taps[-1]["y"])
    return taps


def wait_for_decision(page, number):
    page.wait_for_selector(f'#table[data-decision="{number}"]')


def score_sheets(page, players):
    rows = page.eval_on_selector_all(
        "#ending [data-category]",
        """rows => rows.map((row) =>
          [row.dataset.category, [...row.querySelectorAll("td")]
            .sort((one, other) => one.dataset.seat - other.dataset.seat)
            .map((cell) => +cell.textContent)])""",
    )
    return [{category: points[seat] for category, points in rows} for seat in range(players)]
