"""From the first byte to a live page, and every way in which that can fail."""

import json
import re
from itertools import pairwise, permutations
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

import ilha
from hosting import UnreliableServer, address, new_code, play_a_move, wait_until_live
from ilha.registry import GAMES
from ilha.text import catalogue
from ilha_tools import release
from ilha_tools.site import SiteServer
from run_length import short_or_full

ENGLISH, CHINESE = catalogue("en"), catalogue("zh-Hant")
BLOCK_STORAGE = """
const refuse = () => { throw new DOMException("Storage is blocked", "SecurityError"); };
for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches"])
  Object.defineProperty(window, name, { configurable: true, get: refuse });
"""
HOLD_PYTHON = """
const realFetch = fetch, released = new Promise((resolve) => (window.releasePython = resolve));
window.fetch = async (url, ...rest) => (/\\.wasm$/.test(url) && (await released), realFetch(url, ...rest));
"""
COVER = 'getComputedStyle(document.getElementById("boot-cover"), "::before").backgroundImage'
RECORD_PROGRESS = """
window.progress = [];
new MutationObserver(([{ target }]) => target.id === "boot-progress" && progress.push(target.value))
  .observe(document, { subtree: true, attributeFilter: ["value"] });
"""


def running(script):
    return lambda page: page.add_init_script(script)


def holding_python(page):
    page.add_init_script(HOLD_PYTHON)


def test_a_link_opens_a_board_that_takes_a_move(visit):
    page = visit(new_code(), prepare=running(RECORD_PROGRESS))
    play_a_move(page)
    expect(page.locator("#boot")).to_be_hidden()
    progress = page.evaluate("progress")
    assert progress == sorted(progress)
    assert len(set(progress)) > 3


@pytest.mark.parametrize(("name", "other"), [*permutations(GAMES)][short_or_full(1, 0) :])
def test_a_board_needs_only_its_own_game_and_the_rest_may_come_late(visit, name, other):
    late = re.compile(rf"/({other}|later|library-later|bots)\.pack")

    def prepare(page):
        holding_python(page)
        page.route(late, lambda route: route.abort())

    page = visit(new_code(name), prepare=prepare, wait=False)
    expect(page.locator("#boot-cover")).to_have_text(ENGLISH.say(f"{name}.title"))
    assert f"{name}-cover.svg" in page.evaluate(COVER)
    expect(page.locator("#boot-progress")).to_be_visible()
    page.evaluate("releasePython()")
    wait_until_live(page)
    expect(page.locator("#boot-cover")).to_be_hidden()
    for _ in range(8):
        play_a_move(page)
    page.locator("#menu").dispatch_event("click")
    expect(page.locator("dialog")).to_contain_text(ENGLISH.say("menu.title"))

    page.locator('dialog [data-do="open-about"]').dispatch_event("click")  # which reads the other game's box
    assert not page.locator("#version").count()
    page.unroute(late)
    expect(page.locator("#version")).to_be_visible()


@pytest.mark.parametrize("held", ["*.wasm", "boot.js"])
def test_a_board_that_was_shown_is_back_before_python_and_takes_a_tap(visit, held):
    page = visit(new_code())
    play_a_move(page)
    code, board = address(page), page.inner_text(".board")
    page.goto("about:blank")

    waiting = []
    page = visit(
        code,
        context=page.context,
        prepare=lambda page: page.route(f"**/{held}", lambda route: waiting.append(route)),
        wait=False,
    )
    expect(page.locator(".board")).to_have_text(board, use_inner_text=True)
    control = page.locator("[data-move]:visible").first
    game = ilha.load(code)
    game.play(control.get_attribute("data-move"))
    control.click()
    expect(control).to_contain_class("pressed")
    waiting[0].continue_()
    wait_until_live(page)
    assert ilha.load(address(page)).moves == game.moves
    expect(page.locator(".pressed")).to_have_count(0)


def test_a_tap_on_the_home_screen_before_python_is_not_lost(visit):
    page = visit(prepare=holding_python, wait=False)
    page.wait_for_function("window.ilhaHost")
    page.click('[data-do^="setup"]')
    page.evaluate("releasePython()")
    wait_until_live(page)
    expect(page.locator("#setup")).to_be_visible()


def test_the_host_knows_the_build_and_serves_every_licence(live, site_url):
    page = live("/saves")
    page.evaluate("location.hash = ''")
    build = page.evaluate("ilhaHost.build")
    assert (build["version"], build["scope"]) == (release.version(), urlsplit(site_url).path)
    for licence in json.loads(build["licences"]):
        assert re.search("licen|copyright", page.evaluate("ilhaHost.asset", licence["path"]), re.I)
    page.click('[data-do="open-about"]')
    expect(page.locator('dialog a[href="https://github.com/pyodide/pyodide"]')).to_be_visible()
    expect(page.locator("#version")).to_contain_text(f"{build['version']} ({build['commit']})")


@pytest.mark.parametrize(
    ("locale", "saved", "language", "theme"),
    [
        ("en-US", "null", "en", "auto"),
        ("zh-TW", "null", "zh-Hant", "auto"),
        ("zh-CN", "{broken", "zh-Hant", "auto"),
        ("fr-FR", '{"language": "constructor", "theme": 3}', "en", "auto"),
        ("en-US", '{"language": "zh-Hant", "theme": "dark"}', "zh-Hant", "dark"),
    ],
)
def test_the_home_screen_shows_before_python(visit, site_url, locale, saved, language, theme):
    def prepare(page):
        key = f"ilha:{urlsplit(site_url).path}:settings"
        page.add_init_script(f"localStorage.setItem({json.dumps(key)}, {json.dumps(saved)})")
        holding_python(page)

    page = visit(locale=locale, prepare=prepare, wait=False)
    expect(page.locator("#boot-message")).to_have_text(catalogue(language).say("boot.downloading"))
    expect(page.locator("#app")).to_contain_text(catalogue(language).say("app.name"), use_inner_text=True)
    expect(page.locator("html")).to_have_attribute("lang", language)
    expect(page.locator("html")).to_have_attribute("data-theme", theme)


def test_a_cut_download_is_named_and_can_be_retried(visit, site_dir):
    def retry(cut):
        server.cut = cut and f"/{cut}"
        with page.expect_event("domcontentloaded"):
            page.get_by_role("button", name=CHINESE.say("boot.retry")).click()

    with UnreliableServer(site_dir).running() as server:
        server.cut = "/boot.js"
        page = visit(new_code(), url=server.url, locale="zh-TW", wait=False)
        for cut, next_cut in pairwise(("boot.js", "pyodide.asm.wasm", "engine.whl.pack", "")):
            expect(page.locator("#boot-message")).to_have_text(CHINESE.say("boot.download_failed", file=cut))
            retry(next_cut)
        wait_until_live(page)
        play_a_move(page)


def test_a_stalled_download_offers_a_retry(visit):
    page = visit(prepare=holding_python, wait=False, fake_clock=True)
    page.wait_for_load_state()
    for _ in range(100):  # the other files are still arriving, and each counts as progress
        page.clock.fast_forward("01:00")
        if page.inner_text("#boot-message") == ENGLISH.say("boot.stalled") and page.is_visible("#boot-retry"):
            return
    pytest.fail(page.inner_text("#boot"))


@pytest.mark.parametrize(
    "script",
    [
        "delete window.WebAssembly",
        "delete window.DecompressionStream",
        "WebAssembly.compileStreaming = async () => { throw new WebAssembly.CompileError('unknown opcode') }",
    ],
)
def test_a_browser_that_cannot_run_python_is_told_so(visit, script):
    page = visit(prepare=running(script), wait=False)
    expect(page.locator("#boot-message")).to_have_text(ENGLISH.say("boot.unsupported"))


def test_an_error_that_python_cannot_show_is_reported_with_the_link(visit):
    page = visit(new_code())
    page.click("#menu")
    page.evaluate("() => { ilhaHost.dom.paint = () => { throw new Error('no paint') } }")
    page.keyboard.press("Escape")
    expect(page.locator("#boot-message")).to_have_text(ENGLISH.say("boot.crashed"))
    for part in (release.version(), new_code(), "no paint"):
        expect(page.locator("#boot-detail")).to_contain_text(part)
    with page.expect_event("domcontentloaded"):
        page.click("#boot-retry")
    wait_until_live(page)
    play_a_move(page)


def test_play_goes_on_with_storage_blocked(visit):
    page = visit(new_code(), prepare=running(BLOCK_STORAGE))
    expect(page.locator("#notice-storage")).to_contain_text(ENGLISH.say("saves.blocked"))
    play_a_move(page)


def test_the_policy_stops_inline_handlers_and_other_origins(visit, site_dir, faults):
    page = visit(prepare=holding_python, wait=False)
    page.wait_for_load_state()
    page.evaluate("""() => {
      document.body.insertAdjacentHTML("beforeend", '<i id="bait" onclick="window.ran = true"></i>');
      bait.click();
    }""")
    assert page.evaluate("window.ran") is None
    with SiteServer(site_dir).running() as other:
        reach = "url => fetch(url, { mode: 'no-cors' }).then(() => 'reached', () => 'refused')"
        assert page.evaluate(reach, other.url) == "refused"
    page.evaluate("new Promise(requestAnimationFrame)")
    assert [fault.split()[2] for fault in faults] == ["script-src-attr", "connect-src"]
    faults.clear()
