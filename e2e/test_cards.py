"""A card never covers what it speaks of, or the way on: every kind, on small phones, with large text."""

from dataclasses import replace
from itertools import product

import pytest

import ilha
from hosting import address
from ilha.core.tags import Showing
from playing import LONG_NAMES, middle_of, open_game, played, tap_at

SIZES = ((360, 560), (375, 553), (390, 664))
TEXT_SIZES = (16, 24, 32)
HINT_WITH_MANY_SUBJECTS = (
    "ILHA01R05Yii19NKMN8LGyhrURLIiETmzY7Rmzd26oPi3VIgBu92M0wBY6y65hCaIyYnrJgDR01McBr6ojK1smEz7"
)
# What is wrong with the table's cards. A thing counts as in view if scrolling can bring it there.
FAULTS = """async (subject) => {
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done))); // The board is drawn anew.
  const found = [];
  const shown = (selector) => [...document.querySelectorAll(selector)].filter((one) => one.checkVisibility());
  const box = (one) => one.getBoundingClientRect();
  const overlap = (a, b) =>
    Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > 1.5;
  const name = (one) => one.id || one.dataset.place || one.className;
  const cards = shown(".cards > :is(.card, .bubble), .table ~ .notices");
  const page = document.documentElement;
  if (page.scrollHeight > innerHeight || page.scrollWidth > innerWidth) found.push("the page scrolls");

  for (const card of cards) {
    for (const other of [...cards, dock, ...shown(".table > .bar")])
      if (other !== card && overlap(box(card), box(other))) found.push(`${name(card)} covers ${name(other)}`);
    if (card.scrollWidth > card.clientWidth + 1) found.push(`${name(card)} is cut at the side`);
    const words = card.querySelector(".sheet > .sheet-body, .scroller") ?? card;
    const lines = words.clientHeight / parseFloat(getComputedStyle(words).fontSize) / 1.25;
    if (words.scrollHeight > words.clientHeight + 1 && lines < 2.5)
      found.push(`${name(card)}: ${lines} lines`);
  }
  for (const one of shown("#dock :is(button, .prompt > span), .table > .bar button:not(.skip-link)")) {
    const { left, top, right, bottom } = box(one);
    if (left < -1 || right > innerWidth + 1 || top < -1 || bottom > innerHeight + 1)
      found.push(`${name(one)} is off the screen`);
  }
  for (const figure of shown(".score-sheet tfoot td, .standings li, .prompt"))
    if (figure.scrollWidth > figure.clientWidth + 1) found.push(`${figure.textContent} is cut off`);
  for (const body of shown(".dialog-body"))
    if (body.scrollWidth > body.clientWidth + 1) found.push("the dialog is cut at the side");

  const subjects = (subject ? shown(subject) : []).map((one) => one.closest(":has(> .badge)") ?? one);
  if (subject && !subjects.length) found.push(`nothing is ${subject}`);
  const [start, view] = [board.scrollTop, box(board)];
  const foot = Math.min(view.bottom, ...[dock, ...cards].map((one) => box(one).top));
  const isCovered = (one) => [dock, ...cards].some((card) => overlap(box(card), box(one)));
  const isInView = (one) => overlap(box(one), { ...view.toJSON(), bottom: foot }) || !isCovered(one);
  if (subjects.length && !subjects.some(isInView)) found.push("none of the subject shows at first");
  for (const { dataset } of cards)
    if (dataset.chiefly && !shown(dataset.chiefly).every(isInView)) found.push("its own move is hidden");
  for (const one of subjects.filter(isCovered)) {
    one.scrollIntoView({ block: "end" }); // The keyboard's focus scrolls by the same limits.
    if (isCovered(one)) found.push(`${name(one)} is covered`);
    board.scrollTop = start;
  }
  return found;
}"""
# Drops the timer that would end the next interlude, so that the test does not race it.
HOLD_INTERLUDE = """() => {
  const usual = setTimeout;
  window.setTimeout = (...values) => {
    if (values[2] !== "end-interlude") return usual(...values);
    window.setTimeout = usual;
  };
}"""
BOARD = "JSON.stringify(board.getBoundingClientRect())"


@pytest.fixture
def check(live):
    """Checks the page at every size. `check.page` is that page, which starts at a game of Formosa Tea."""
    page = live(
        played("formosa-tea", 4, 30, until="harvest", names=LONG_NAMES).code(), size=SIZES[-1], touch=True
    )
    cdp, faults = page.context.new_cdp_session(page), {}

    def resize(size, text):
        cdp.send("Page.setFontSizes", {"fontSizes": {"standard": text}})
        page.set_viewport_size({"width": size[0], "height": size[1]})

    def check(card, subject=""):
        page.wait_for_selector(card)
        for text, size in product(TEXT_SIZES, SIZES):
            resize(size, text)
            if found := page.evaluate(FAULTS, subject):
                faults[f"{card} at {size}, {text} px"] = found
        cdp.send("Page.setFontSizes", {"fontSizes": {"standard": TEXT_SIZES[0]}})

    check.page = page
    yield check
    assert not faults, "\n".join(f"{where}: {found}" for where, found in faults.items())


def click(page, selector):
    page.dispatch_event(selector, "click")


def go_to(page, route):
    page.evaluate("route => { location.hash = route }", route)
    address(page)


def test_a_chooser_the_log_a_notice_and_the_menu(check):
    page, place = check.page, check.page.evaluate(BOARD)
    check("#dock", "#board .legal")
    click(page, '#board [data-holds*="|harvest "]')
    check("#sheet", '#board [aria-expanded="true"]')
    assert page.evaluate(BOARD) == place
    page.keyboard.press("Escape")
    click(page, "#open-log")
    click(page, "#log .turn:last-child .line")
    check("#log", "#board .lit")
    click(page, "#log [data-next]")
    click(page, "#menu")
    check("#dialog-menu")
    click(page, 'dialog [data-do="open-scores"]')
    check("#dialog-scores")
    page.keyboard.press("Escape")
    game = played("formosa-tea", 4, 30, until="step", names=LONG_NAMES)
    game.tags = replace(game.tags, is_unaided=True)
    open_game(page, game)
    check("#notice-terms")
    page.keyboard.press("Escape")


@pytest.mark.parametrize(("name", "store"), [("jungle-rumble", "food"), ("formosa-tea", "estate")])
def test_a_chapter_and_a_puzzle(check, name, store):
    page, puzzle = check.page, ilha.puzzles(name)[-1]
    go_to(page, f"/journey/{name}/2")
    page.locator("#chapter-onward").dispatch_event("click")
    check(".guide-remark", "#board .spot")
    go_to(page, f"/puzzle/{name}/{puzzle.number}")
    check("#puzzle", f'#board :is(.legal, [data-place~="{store}-{puzzle.game.player}"])')


def test_a_hint_and_a_review(check):
    page, game = check.page, played("jungle-rumble", 2, 20, until="take", names=LONG_NAMES)
    open_game(page, game)
    click(page, "#hint")
    check("#hints .why", "#board .legal > .badge")
    open_game(page, ilha.load(HINT_WITH_MANY_SUBJECTS))
    click(page, "#hint")
    check("#hints .why", "#board .legal > .badge")
    go_to(page, f"{game.code()}/review")
    page.wait_for_selector('[data-progress="100"]')
    click(page, 'dialog [data-do^="show-mistake"]')
    check("#slip .why", "#board .legal > .badge")


def test_the_result_beside_the_last_comment_and_the_log(check):
    page, game = check.page, played("formosa-tea", 4, names=LONG_NAMES)
    last = len(game.moves)
    game.tags = replace(
        game.tags, showing=Showing(last, "A close game", ((last, "The last export won it. " * 6),))
    )
    open_game(page, game)
    check("#ending")
    assert page.locator("#comment").is_visible()
    click(page, "#open-log")
    check("#log")


def test_an_interlude_is_skipped_by_a_tap_which_plays_no_move(check):
    page, game = check.page, played("jungle-rumble", 4, names=LONG_NAMES)
    number = next(at for at, moment in enumerate(game.history()) if moment.view.round == 2)
    open_game(page, game.after(number - 1))
    page.evaluate(HOLD_INTERLUDE)
    click(page, f'[data-move="{game.moves[number - 1]}"]')
    check("#interlude")
    tap_at(page, *middle_of(page, "#interlude [data-next]"))
    assert not page.locator("#interlude").count()
    assert page.get_attribute("#table", "data-decision") == str(number)
