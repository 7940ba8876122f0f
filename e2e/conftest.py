"""The built site, a browser, and two ways to get a page that is watched for faults: `visit` and `live`."""

import os
from functools import partial
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from devices import ONE_PROCESS, Devices
from hosting import address, wait_until_live
from ilha_tools.chromium import launch_for_tests
from ilha_tools.site import SiteServer, build_site

TIMEOUT_MS = 60_000
# Optimising Pyodide's WebAssembly is a third of a page load's CPU time, so only very hot code gets it.
OPTIMISE_LATE = "--js-flags=--wasm-tiering-budget=1000000000"
# Each new context would load the pages of an address bar that is never shown.
# This list replaces Playwright's, so it repeats some of that.
UNUSED_FEATURES = (
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,AimEnabled,HttpsUpgrades,LensOverlay,MediaRouter,"
    "AvoidUnnecessaryBeforeUnloadCheckSync,OptimizationHints,PaintHolding,ThirdPartyStoragePartitioning,"
    "OriginKeyedProcessesByDefault"
)
# A test that went online by mistake must not reach a public relay.
LOOPBACK_ONLY = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"
REPORT_VIOLATIONS = """
addEventListener("securitypolicyviolation", (event) =>
  console.error(`CSP violation: ${event.violatedDirective} ${event.blockedURI}`));
"""

expect.set_options(timeout=TIMEOUT_MS / 2)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Keeps each file or folder here in one process, so that its tests can share pages and builds."""
    here = Path(__file__).parent
    for item in items:
        if item.path.is_relative_to(here):
            item.add_marker(pytest.mark.xdist_group(item.path.relative_to(here).parts[0]))


@pytest.fixture(scope="session")
def site_dir(tmp_path_factory):
    """Built once a run, unless ILHA_SITE names a build."""
    if folder := os.environ.get("ILHA_SITE"):
        return Path(folder).resolve()
    folder = tmp_path_factory.mktemp("site")
    build_site(folder)
    return folder


@pytest.fixture(scope="session")
def site_url(site_dir):
    with SiteServer(site_dir, prefix="/some/sub-path/").running() as server:
        yield server.url


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        browser = launch_for_tests(playwright, [OPTIMISE_LATE, UNUSED_FEATURES, ONE_PROCESS, LOOPBACK_ONLY])
        yield browser
        browser.close()


@pytest.fixture(scope="session")
def devices(browser, site_dir, site_url):
    (wasm,) = site_dir.rglob("*.wasm")
    return Devices(browser, site_url + wasm.relative_to(site_dir).as_posix())


@pytest.fixture
def faults():
    """Uncaught errors, policy violations and requests that left the site. Any of them fails the test."""
    found = []
    yield found
    assert not found, "\n".join(found)


@pytest.fixture
def visit(browser, devices, site_url, faults):
    """Opens a game's code, or the home screen, and returns the page once it is live.

    Pass `context=page.context` for a second tab with the same storage. `url` opens another copy of the site,
    `prepare(page)` runs before the page loads, and `wait=False` returns without waiting for Python.
    `fake_clock` installs Playwright's clock.
    """
    cleanups = []

    def visit(
        code="",
        *,
        size=(1366, 768),
        locale="en-US",
        scheme="light",
        touch=False,
        context=None,
        service_workers="block",
        reduced_motion="reduce",
        url=site_url,
        prepare=None,
        wait=True,
        fake_clock=False,
    ):
        if context is None and fake_clock:  # That cannot be removed, so the context is not reused.
            context = browser.new_context(locale="en-US", has_touch=touch, service_workers=service_workers)
            cleanups.append(context.close)
        elif context is None:
            context = devices.take(touch=touch, service_workers=service_workers)
            cleanups.append(partial(devices.give_back, context))
        page = context.new_page()
        page.set_viewport_size({"width": size[0], "height": size[1]})
        page.emulate_media(color_scheme=scheme, reduced_motion=reduced_motion)
        if locale != "en-US":
            _set_language(page, locale)
        if fake_clock:
            page.clock.install()
        page.set_default_timeout(TIMEOUT_MS)
        _watch(page, url.rpartition("/")[0] + "/", faults)
        if prepare:
            prepare(page)
        page.goto(f"{url}#{code}" if code else url, wait_until="commit")
        if wait:
            wait_until_live(page)
        return page

    yield visit
    for cleanup in cleanups:
        cleanup()


@pytest.fixture(scope="session")
def idle_pages():
    """The pages that `live` keeps between tests, each with its list of faults, by locale and touch."""
    return {}


@pytest.fixture
def live(browser, site_url, faults, idle_pages):
    """Opens a game's code, or a route, in a page whose Python is already running.

    That saves the seconds of a start. The page has empty storage, and goes on to serve later tests, so use
    `visit` for a test that reloads, changes a setting, or alters the page's scripts.
    """
    taken = {}

    def live(code, *, size=(1366, 768), locale="en-US", touch=False, reduced_motion="reduce"):
        key = (locale, touch)
        assert key not in taken, "a test gets one live page of a kind; use open_game for its next game"
        page, _ = taken[key] = idle_pages.pop(key, None) or _started(browser, site_url, locale, touch)
        page.set_viewport_size({"width": size[0], "height": size[1]})
        page.emulate_media(reduced_motion=reduced_motion, forced_colors="none")
        page.evaluate("code => { location.hash = code }", code)
        page.wait_for_selector("#home", state="detached")
        address(page)  # which waits for the paint
        return page

    yield live
    for key, (page, found) in taken.items():
        is_clean = _reset(page)
        faults.extend(found)
        if is_clean and not found:
            idle_pages[key] = (page, found)
        else:
            page.context.close()


def _started(browser, url, locale, touch):
    context = browser.new_context(locale=locale, has_touch=touch, service_workers="block")
    page, found = context.new_page(), []
    page.set_default_timeout(TIMEOUT_MS)
    _watch(page, url, found)
    page.goto(url, wait_until="commit")
    wait_until_live(page)
    page.mouse.move(-10, -10)  # Off the page, or it would rest on a button and show its tip.
    return page, found


def _reset(page):
    """Goes to the front page and empties the storage. Returns whether nothing of the last test is left."""
    page.mouse.move(-10, -10)  # Off the page, or it would rest on a button of the next test and show its tip.
    page.evaluate("location.hash = ''; document.documentElement.style.fontSize = ''")
    address(page)
    # After a key, the page moves the focus and scrolls to it, until a pointer is used again.
    page.evaluate(
        "document.activeElement.blur(); document.body.dispatchEvent(new PointerEvent('pointerdown'))"
    )
    page.evaluate("document.body.dispatchEvent(new PointerEvent('pointerup'))")
    page.evaluate("localStorage.clear(); dispatchEvent(new StorageEvent('storage'))")  # As another tab would.
    return not page.locator("#table, dialog, .notice").count()


def _set_language(page, locale):
    """A context's language is fixed, so this sets the browser's for one page."""
    browser = {"userAgent": page.evaluate("navigator.userAgent"), "acceptLanguage": locale}
    page.context.new_cdp_session(page).send("Emulation.setUserAgentOverride", browser)


def _watch(page, folder_url, faults):
    def on_request(request):
        if not request.url.startswith((folder_url, "blob:", "data:")):
            faults.append(f"A request left the site: {request.url}")

    page.add_init_script(REPORT_VIOLATIONS)
    page.on("request", on_request)
    page.on("pageerror", lambda error: faults.append(f"Uncaught: {error.message}"))
    page.on(
        "console", lambda line: faults.append(line.text) if line.text.startswith("CSP violation") else None
    )
