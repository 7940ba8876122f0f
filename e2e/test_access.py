"""The keyboard, screen readers, and screens of every size."""

import pytest

import ilha
from ilha.registry import GAMES
from playing import LONG_NAMES, open_game, played

AXE = """async () => {
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
  const { violations } = await axe.run({ runOnly: tags, resultTypes: ["violations"] });
  return violations.flatMap(({ id, nodes }) =>
    nodes.slice(0, 3).map((node) => `${id}: ${node.target} ${node.failureSummary}`));
}"""
# 683 by 384 is 1366 by 768 at 200% zoom.
SIZES = [(360, 640), (390, 844), (844, 390), (683, 384), (768, 1024), (1366, 768), (1920, 1080)]
MISFITS = """() => {
  const found = [];
  const shown = (selector) => [...document.querySelectorAll(selector)].filter((one) => one.offsetParent);
  if (document.documentElement.scrollWidth > innerWidth) found.push("the page scrolls sideways");
  for (const part of shown(".bar, .dock, #board, #board section")) {
    if (part.scrollWidth > part.clientWidth + 6) found.push(`${part.className} overflows`);
  }
  for (const one of shown("#table *")) {
    const hasText = [...one.childNodes].some((node) => node.nodeType === 3);
    if (hasText && parseFloat(getComputedStyle(one).fontSize) < 11) found.push(`tiny: ${one.textContent}`);
  }
  const boxes = shown("#board .legal:not(.jr-ditch)").map((one) => [one.id, one.getBoundingClientRect()]);
  for (const [index, [id, a]] of boxes.entries()) {
    for (const [other, b] of boxes.slice(index + 1)) {
      const overlap = Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top);
      if (overlap > 1) found.push(`${id} overlaps ${other}`);
    }
  }
  return found;
}"""


@pytest.mark.parametrize(
    "device",
    [{"scheme": "light"}, {"scheme": "dark", "size": (390, 844), "locale": "zh-TW"}],
    ids=["light", "dark"],
)
def test_every_screen_passes_axe(visit, axe_source, device):
    page, faults = visit(**device), {}
    page.evaluate(axe_source)
    # axe takes a control that is half scrolled under the bar or the prompt for a small one.
    page.add_style_tag(content=".dock, .table > .bar { position: relative !important }")

    def check(screen, *clicks):
        for selector in clicks:
            page.locator(selector).last.click()
        page.mouse.move(0, 0)
        faults[screen] = page.evaluate(AXE)

    close, menu = 'dialog [data-do="close"]', "#menu"
    check("settings", '[data-do="settings"]')
    check("about", close, '[data-do="about"]')
    page.click(close)
    for name, choice in zip(GAMES, ("send 2", "export"), strict=True):
        check(f"{name} rules", f'[data-do="rules"][data-arg="{name}"]')
        check(f"{name} aid", '[value="aid"]')
        check(f"{name} set-up", close, f'[data-do="setup"][data-arg="{name}"]')
        check(f"{name} lesson", '[data-do="learn"]')
        open_game(page, played(name, 4, 60, until=choice))
        check(f"{name} board")
        check(f"{name} past", ".log li button >> nth=-3")
        page.click("#present")
        page.press("#reader", "Enter")
        check(f"{name} text")
        page.press("#reader", "Enter")
        check(f"{name} menu", menu)
        page.click(close)
        if page.locator("[data-holds]").count():
            check(f"{name} chooser", ".ft-bush[data-holds]")
        open_game(page, played(name, 4))
        check(f"{name} ending")
        page.click('[data-do="home"]')
    check("home")
    open_game(page, played("jungle-rumble", 2, 14, until="take"))
    page.click("#hint")
    page.wait_for_selector(".hints .badge")
    check("hint")
    check("scores", "#scores")
    check("share", close, menu, '[data-do="share"]')
    page.click(close)
    page.click(menu)
    page.click('dialog [data-do="review"]')
    page.wait_for_selector('[data-progress="100"]')
    check("review")
    lines = [f"{screen}: {' '.join(fault.split())}" for screen, found in faults.items() for fault in found]
    assert not lines, "\n".join(lines)


@pytest.mark.parametrize(
    ("name", "as_text"), [("jungle-rumble", False), ("formosa-tea", False), ("formosa-tea", True)]
)
def test_enter_alone_finishes_a_game_because_the_focus_follows_the_decision(visit, name, as_text):
    start = 0 if name == "jungle-rumble" else len(played(name, 2).moves) - 50
    page = visit(played(name, 2, start).code())
    page.keyboard.press("Tab")
    if as_text:
        page.keyboard.press("Enter")
    while not page.evaluate("document.activeElement.matches('.legal')"):
        page.keyboard.press("Tab")
    for _ in range(3000):
        if page.evaluate("document.activeElement.id === 'again'"):
            break
        assert page.evaluate(
            "document.activeElement.matches('.legal') && document.activeElement.checkVisibility()"
        )
        page.keyboard.press("Enter")
    assert ilha.load(page.url).is_over
    assert "The game is over." in page.text_content("#announcer")


@pytest.mark.parametrize("name", GAMES)
def test_nothing_is_clipped_overlapped_or_tiny_at_any_size(visit, name):
    page, misfits = visit(touch=True), {}
    length = len(played(name, 4).moves)
    for decisions in (3, length // 2, length - 25, length):
        open_game(
            page,
            played(name, 4, decisions, until=("river", "harvest")[name == "formosa-tea"], names=LONG_NAMES),
        )
        for width, height in SIZES:
            page.set_viewport_size({"width": width, "height": height})
            misfits[decisions, width] = page.evaluate(MISFITS)
    assert {where: found for where, found in misfits.items() if found} == {}
