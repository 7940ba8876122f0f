"""The keyboard, screen readers, and screens of every size."""

import pytest
from playwright.sync_api import expect

import ilha
from accessibility import violations
from hosting import address
from ilha.registry import GAMES
from playing import LAPTOP, LONG_NAMES, PHONE, SIDEWAYS, TABLET, command, go_home, open_game, played, press
from run_length import IS_FULL, short_or_full

SIZES = [(320, 568), PHONE, SIDEWAYS, (683, 384), TABLET, LAPTOP, (1920, 1080)]
CUT_OFF = """(width) => [...document.querySelectorAll("button, input, .cover-title")]
  .filter((one) => one.checkVisibility() && one.tagName !== "INPUT" && one.scrollWidth > one.clientWidth + 8
    || one.getBoundingClientRect().right > width + 1)
  .map((one) => one.textContent || one.id)"""
MISFITS = """() => {
  const found = [];
  const shown = (selector) => [...document.querySelectorAll(selector)].filter((one) => one.checkVisibility());
  if (document.documentElement.scrollWidth > innerWidth) found.push("the page scrolls sideways");
  for (const part of shown(".bar, .dock, #board, #ending")) {
    if (part.scrollWidth > part.clientWidth + 1) found.push(`${part.className} overflows`);
  }
  for (const one of shown("#table *:not(.sr-only)")) {
    const hasText = [...one.childNodes].some((node) => node.nodeType === 3 && node.data.trim());
    if (hasText && parseFloat(getComputedStyle(one).fontSize) < 10.95) found.push(`tiny: ${one.textContent}`);
  }
  // Ditches meet at their ends.
  const spots = shown("#table .legal:not([data-move^=river])");
  const boxes = spots.map((one) => [one, one.getBoundingClientRect()]);
  for (const [index, [one, a]] of boxes.entries()) {
    for (const [other, b] of boxes.slice(index + 1)) {
      const overlap = Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top);
      const isApart = Boolean(one.closest("#dock")) !== Boolean(other.closest("#dock"));
      if (overlap > 1 && !isApart) found.push(`${one.textContent} overlaps ${other.textContent}`);
    }
  }
  return found;
}"""


@pytest.mark.parametrize(
    ("device", "names"),
    [
        ({"scheme": "light"}, short_or_full(["jungle-rumble"], GAMES)),
        ({"scheme": "dark", "size": PHONE, "locale": "zh-TW"}, short_or_full(["formosa-tea"], GAMES)),
    ],
    ids=["light", "dark"],
)
def test_every_screen_passes_axe(visit, device, names):
    page, faults = visit(**device), {}

    def check(screen, *clicks):
        press(page, *clicks)
        page.mouse.move(0, 0)
        faults[screen] = violations(page)

    close, menu = f"dialog {command('close')}", "#menu"
    check("settings", command("open-settings"))
    check("about", close, command("open-about"))
    check("tools", close, "#tools")
    press(page, close)
    for name in names:
        choice = {"jungle-rumble": "send 2", "formosa-tea": "export"}[name]
        check(f"{name} rules", command(f"rules {name}"))
        check(f"{name} aid", '[value="aid"]')
        check(f"{name} set-up", command("home"), command(f"setup {name}"))
        check(f"{name} rivals", "#more", "#sitter-1")
        check(f"{name} chapter", close, command("learn"))
        open_game(page, played(name, 4, 60, until=choice))
        check(f"{name} board")
        check(f"{name} past", "#open-log", ".turn .line", ".moment")
        press(page, "#open-log", "#present")
        page.press("#reader", "Enter")
        check(f"{name} text")
        page.press("#reader", "Enter")
        check(f"{name} menu", menu)
        press(page, close)
        for opener in ("#board [data-holds]", "#board [data-opens]:not([data-holds])"):
            if page.locator(opener).locator("visible=true").count():
                check(f"{name} {opener}", opener)
                page.keyboard.press("Escape")
        open_game(page, played(name, 4))
        check(f"{name} ending")
        go_home(page)
    check("home")
    check("record", command("record"))
    check("saves", command("home"), "#to-saves")
    open_game(page, played("jungle-rumble", 2, 14, until="take"))
    press(page, "#hint")
    page.wait_for_selector("#board .badge")
    check("hint")
    press(page, "#hints header .tool")  # on a phone it may lie over the bar, to keep clear of its moves
    check("scores", menu, f"dialog {command('open-scores')}")
    check("share", close, menu, f"dialog {command('open-share')}")
    press(page, close, menu, f"dialog {command('open-review')}")
    page.wait_for_selector('[data-progress="100"]')
    check("review")
    lines = [f"{screen}: {' '.join(fault.split())}" for screen, found in faults.items() for fault in found]
    assert not lines, "\n".join(lines)


@pytest.mark.parametrize(
    ("name", "as_text"), [("jungle-rumble", False), ("formosa-tea", False), ("formosa-tea", True)]
)
def test_enter_alone_finishes_a_game_because_the_focus_follows_the_decision(visit, live, name, as_text):
    start = 0 if IS_FULL and name == "jungle-rumble" else len(played(name, 2).moves) - short_or_full(4, 50)
    page = (visit if as_text else live)(played(name, 2, start).code())
    page.keyboard.press("Tab")
    if as_text:
        page.keyboard.press("Enter")
    while not page.evaluate("document.activeElement.matches('.legal')"):
        page.keyboard.press("Tab")
    for _ in range(3000):
        if page.evaluate("document.activeElement.id === 'verdict'"):
            break
        assert page.evaluate(
            "document.activeElement.matches('.legal, #skip-interlude')"
            " && document.activeElement.checkVisibility()"
        )
        page.keyboard.press("Enter")
    assert ilha.load(address(page)).is_over
    expect(page.locator("#announcer")).to_contain_text(page.inner_text("#verdict"))


@pytest.mark.parametrize("name", GAMES)
def test_nothing_is_clipped_overlapped_or_tiny_at_any_size(live, name):
    page, misfits = live(played(name, 4, 0).code(), touch=True), {}
    cdp = page.context.new_cdp_session(page)
    length = len(played(name, 4).moves)
    for decisions in (*short_or_full((), (3, length // 2)), length - 25, length):
        open_game(
            page,
            played(name, 4, decisions, until=("river", "harvest")[name == "formosa-tea"], names=LONG_NAMES),
        )
        for width, height in SIZES:
            page.set_viewport_size({"width": width, "height": height})
            address(page)  # which waits for the paint
            misfits[decisions, width] = page.evaluate(MISFITS)
        page.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
        cdp.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
        address(page)
        misfits[decisions, "text at 200%"] = page.evaluate(MISFITS)
        cdp.send("Page.setFontSizes", {"fontSizes": {"standard": 16}})
    assert {where: found for where, found in misfits.items() if found} == {}


@pytest.mark.parametrize("name", GAMES)
def test_every_legal_spot_has_an_outline_under_forced_colours(live, name):
    page = live(played(name, 3, 20, until=("take", "harvest")[name == "formosa-tea"]).code())
    page.emulate_media(forced_colors="active")
    outlines = """(all) => all.map((one) => getComputedStyle(one))
      .map(({ outlineStyle, outlineWidth }) => `${outlineStyle} ${outlineWidth}`)"""
    assert set(page.eval_on_selector_all("#board .legal", outlines)) == {"solid 3px"}


def test_no_field_is_small_enough_to_make_ios_zoom(live):
    page = live("/setup/formosa-tea", size=(375, 553))
    sizes = "fields => fields.map((field) => parseFloat(getComputedStyle(field).fontSize))"
    fields = "select, textarea, input:not([type=checkbox], [type=radio], [type=range], [type=file])"
    for screen in ("setup", "rules", "score-pad", "editor"):
        page.evaluate("(address) => { location.hash = address }", f"/{screen}/formosa-tea")
        page.evaluate("new Promise(requestAnimationFrame)")
        assert min(page.eval_on_selector_all(fields, sizes)) >= 16, screen


def test_the_front_screens_fit_a_phone_with_text_at_200_per_cent(live):
    page, cut = live("/saves", size=PHONE), {}
    cdp = page.context.new_cdp_session(page)
    cdp.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    screens = {".home": "", ".new-game": "/setup/jungle-rumble", ".cast": "/record"}
    for screen, fragment in (screens | {".editor": "/editor/jungle-rumble"}).items():
        page.evaluate("(hash) => { location.hash = hash; }", fragment)
        page.wait_for_selector(screen)
        cut[screen] = page.evaluate(CUT_OFF, PHONE[0])
    cdp.send("Page.setFontSizes", {"fontSizes": {"standard": 16}})
    assert {screen: found for screen, found in cut.items() if found} == {}


def test_a_persons_face_shows_on_the_podium(live):
    page = live(played("jungle-rumble", 2).code())
    expect(page.locator("#ending .avatar > .sprite").first).to_have_css("opacity", "1")
