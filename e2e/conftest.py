"""The built site, a browser, and `visit`, which opens the page and watches it for faults."""

import os
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from hosting import wait_until_live
from ilha_tools.chromium import find_chromium
from ilha_tools.site import SiteServer, build_site, vendor

TIMEOUT_MS = 60_000
REPORT_VIOLATIONS = """
addEventListener("securitypolicyviolation", (event) =>
  console.error(`CSP violation: ${event.violatedDirective} ${event.blockedURI}`));
"""

expect.set_options(timeout=TIMEOUT_MS / 2)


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
        path = find_chromium(playwright)
        assert path, "No Chromium was found. `python build.py test` installs one."
        browser = playwright.chromium.launch(executable_path=path)
        yield browser
        browser.close()


@pytest.fixture(scope="session")
def axe_source():
    """For `page.evaluate`; the page's policy refuses a script tag."""
    return vendor.files(vendor.AXE)["axe.min.js"].decode()


@pytest.fixture
def faults():
    """Uncaught errors, policy violations and requests that left the site. Any of them fails the test."""
    found = []
    yield found
    assert not found, "\n".join(found)


@pytest.fixture
def visit(browser, site_url, faults):
    """Opens a game's code, or the home screen, and returns the page once it is live.

    Pass `context=page.context` for a second tab with the same storage. `url` opens another copy of the site,
    `prepare(page)` runs before the page loads, and `wait=False` returns without waiting for Python.
    """
    contexts = []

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
    ):
        if context is None:
            context = browser.new_context(
                viewport={"width": size[0], "height": size[1]},
                locale=locale,
                color_scheme=scheme,
                has_touch=touch,
                service_workers=service_workers,
                reduced_motion=reduced_motion,
            )
            contexts.append(context)
        page = context.new_page()
        page.set_default_timeout(TIMEOUT_MS)
        _watch(page, url.rpartition("/")[0] + "/", faults)
        if prepare:
            prepare(page)
        page.goto(f"{url}#{code}" if code else url, wait_until="commit")
        if wait:
            wait_until_live(page)
        return page

    yield visit
    for context in contexts:
        context.close()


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
