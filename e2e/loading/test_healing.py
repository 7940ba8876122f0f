"""After a bad host or a bad release, nobody has to clear the site's data."""

import shutil

import pytest
from playwright.sync_api import expect

from hosting import (
    UnreliableServer,
    ask_worker,
    build_variant,
    new_code,
    play_a_move,
    reload,
    try_again,
    wait_for_offline_state,
    wait_until_live,
)
from ilha.text import catalogue
from ilha_tools.site import archives

say = catalogue("en").say
CHECK = "dispatchEvent(new Event('online'))"
CHANGE_STORED = """async ([ending, replacement]) => {
  const cache = await caches.open((await caches.keys())[0]);
  const file = (await cache.keys()).find(({ url }) => url.endsWith(ending));
  await (replacement ? cache.put(file, new Response(replacement)) : cache.delete(file));
}"""


def edition(page):
    return page.evaluate("ilhaHost.module('js/edition.js').then((module) => module.default, String)")


def rewritten(site, folder, change):
    """The site as a host that meddles with scripts and other texts sends it."""
    files = archives.read_folder(site)
    texts = [name for name in files if name.endswith((".js", ".html", ".svg", ".txt", ".webmanifest"))]
    archives.write_folder(folder, files | {name: change(name, files[name]) for name in texts})
    return folder.resolve()


def take_update(page):
    with page.expect_event("domcontentloaded"):
        page.evaluate("void ilhaHost.offline.update()")
    wait_until_live(page)


def test_a_wrong_type_is_named_and_forgotten_once_the_host_is_mended(open_copy, site_dir):
    with UnreliableServer(site_dir).running() as server:
        server.cached, server.untyped = True, ("pyodide.asm.js",)
        page = open_copy(new_code(), url=server.url, wait=False)
        expect(page.locator("#boot-message")).to_have_text(say("boot.wrong_type", file="pyodide.asm.js"))
        wait_for_offline_state(page, "ready")  # so the service worker has stored it as it was sent
        server.untyped = ()
        try_again(page)
        play_a_move(page)


def test_only_the_type_of_js_matters_and_no_cache_keeps_a_wrong_one(visit, site_dir):
    with UnreliableServer(site_dir).running() as server:
        server.cached, server.untyped = True, ("/boot.js", ".mjs", ".wasm", ".json")
        page = visit(new_code(), url=server.url, wait=False)
        expect(page.locator("#boot-message")).to_have_text(say("boot.wrong_type", file="boot.js"))
        server.untyped = server.untyped[1:]
        try_again(page)
        play_a_move(page)


@pytest.mark.parametrize(
    ("file", "fault", "detail"),
    [
        ("main.py", "def start():\n    raise KeyError('<b>lost</b>')\n", "KeyError: '<b>lost</b>'"),
        ("static/js/boot.js", "throw new Error('broken');\n", "broken"),
    ],
    ids=["python", "js"],
)
def test_an_exception_at_start_is_shown_and_try_again_takes_the_mended_release(
    open_copy, site_dir, tmp_path, file, fault, detail
):
    with UnreliableServer(build_variant(tmp_path, {file: fault})).running() as server:
        page = open_copy(new_code(), url=server.url, wait=False)
        expect(page.locator("#boot-message")).to_have_text(say("boot.start_failed"))
        expect(page.locator("#boot-detail")).to_contain_text(detail)
        assert page.get_attribute("html", "data-ready") is None
        page.evaluate("navigator.serviceWorker.register('service-worker.js')")  # as an earlier release did
        page.wait_for_function("navigator.serviceWorker.controller")
        server.root = site_dir
        try_again(page)
        play_a_move(page)


def test_a_lost_or_spoilt_file_is_noticed_and_fetched_again(open_copy, site_dir):
    with UnreliableServer(site_dir).running() as server:
        page = open_copy(url=server.url)
        wait_for_offline_state(page, "ready")
        server.down = True
        page.evaluate(CHANGE_STORED, [".wasm", ""])
        page.evaluate(CHECK)
        wait_for_offline_state(page, "failed")
        server.down = False
        page.evaluate(CHECK)
        wait_for_offline_state(page, "ready")

        page.evaluate(CHANGE_STORED, ["page.pack", "spoilt"])
        page.reload()
        expect(page.locator("#boot-message")).to_contain_text("page.pack")
        try_again(page)
        server.down = True
        reload(page)


def test_a_host_that_changes_line_ends_still_updates_and_one_that_alters_files_is_named(
    open_copy, site_dir, old_release, new_release, tmp_path
):
    first, second = (
        rewritten(site, tmp_path / name, lambda _, text: text.replace(b"\n", b"\r\n"))
        for name, site in (("first", site_dir), ("second", old_release))
    )
    altered = rewritten(
        new_release, tmp_path / "altered", lambda name, text: text + b"/* ad */" * name.endswith(".js")
    )
    with UnreliableServer(first).running() as server:
        page = open_copy(url=server.url)
        wait_for_offline_state(page, "ready")
        assert "Apache License" in page.evaluate("ilhaHost.asset('licences/pyscript.txt')")
        for server.root, state, name in ((second, "update", "old"), (altered, "altered", "new")):
            page.evaluate(CHECK)
            wait_for_offline_state(page, state)
            take_update(page)
            assert edition(page) == name


def test_without_a_service_worker_a_deploy_asks_for_a_reload(visit, site_dir, new_release):
    with UnreliableServer(site_dir).running() as server:
        page = visit(url=server.url)
        wait_for_offline_state(page, "unavailable")
        server.root = new_release
        assert ask_worker(page, "")[0][0] == "died"
        wait_for_offline_state(page, "stale")
        take_update(page)
        assert edition(page) == "new"


def test_a_file_that_the_host_lacks_is_named(visit, site_dir, tmp_path):
    site = shutil.copytree(
        site_dir, tmp_path / "site", ignore=shutil.ignore_patterns("page.pack", "ilha.html")
    )
    with UnreliableServer(site).running() as server:
        page = visit(url=server.url, wait=False)
        expect(page.locator("#boot-message")).to_have_text(say("boot.missing", file="page.pack"))


def test_another_scripts_faults_do_not_stop_the_start(visit, faults):
    meddler = """const timer = setInterval(() => {
      if (document.documentElement.dataset.ready) clearInterval(timer);
      Promise.reject(new Error("an extension"));
      throw new Error("an extension");
    }, 100);"""
    page = visit(prepare=lambda page: page.add_init_script(meddler))
    expect(page.locator("#boot")).to_be_hidden()
    expect(page.locator("#app [data-do]").first).to_be_visible()
    page.close()
    assert set(faults) == {"Uncaught: an extension"}
    faults.clear()


def test_a_wheel_that_micropip_refuses_is_reported(visit, site_dir, tmp_path, faults):
    site = rewritten(site_dir, tmp_path, lambda _, text: text.replace(b"-none-any.whl", b"-none-win32.whl"))
    with UnreliableServer(site).running() as server:
        page = visit(url=server.url, wait=False)
        expect(page.locator("#boot-message")).to_have_text(say("boot.start_failed"))
        expect(page.locator("#boot-detail")).to_contain_text("win32")
        page.close()
    faults.clear()  # PyScript leaves the rejection unhandled
