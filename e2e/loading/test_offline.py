"""The service worker: one visit is enough, and a new release comes whole or not at all."""

import re
import shutil

from playwright.sync_api import expect

from hosting import (
    EDITION,
    UnreliableServer,
    ask_worker,
    new_code,
    play_a_move,
    reload,
    wait_for_decider,
    wait_for_offline_state,
    wait_until_live,
)
from ilha.registry import GAMES
from ilha.text import catalogue

CHECK_FOR_RELEASE = """async () => {
  const { installing } = await (await navigator.serviceWorker.ready).update();
  while (installing.state === "installing")
    await new Promise((next) => installing.addEventListener("statechange", next));
  return installing.state;
}"""


def edition(page):
    """Which release a lazily loaded file comes from."""
    return page.evaluate("ilhaHost.asset", EDITION)


def editions(page):
    """Which releases that file and a newly started worker come from."""
    return {edition(page), ask_worker(page, "edition")[0][1]}


def cache_names(page):
    return page.evaluate("caches.keys()")


def test_after_one_visit_to_the_home_screen_the_rules_and_both_games_open_with_the_host_gone(
    open_copy, site_dir
):
    with UnreliableServer(site_dir).running() as server:
        page = open_copy(url=server.url)
        expect(page.locator(".offline")).to_have_text(catalogue("en").say("offline.ready"))
        server.down = True
        assert page.evaluate("async () => typeof (await ilhaHost.module('qrcode.js')).default") == "function"
        page.click("#tools")
        page.click('[data-do="download-single-file"]')
        expect(page.locator("#notice-download")).to_contain_text("could not be downloaded")
        links = page.eval_on_selector_all(".static-page-links a", "links => links.map((link) => link.href)")
        assert len(links) == 4
        for link in links:
            page.goto(link)
            expect(page.locator(".marked").first).to_have_css("text-decoration-style", "dotted")
            assert page.evaluate("document.querySelector('img').naturalWidth") > 0

        page.goto(f"{server.url}zh-Hant/formosa-tea/")
        page.click("a.primary")
        wait_until_live(page)
        expect(page.locator("html")).to_have_attribute("lang", "zh-Hant")
        assert page.url == f"{server.url}#/setup/formosa-tea"
        assert "zh-Hant" in page.evaluate("localStorage.getItem('ilha:/ilha/:settings')")

        page.goto(f"{server.url}index.html?openExternalBrowser=1")
        wait_until_live(page)
        for game in GAMES:
            page.evaluate("code => { location.hash = code }", new_code(game, bots=("novice", "")))
            expect(page).to_have_title(re.compile(catalogue("zh-Hant").say(f"{game}.title")))
            wait_for_decider(page, "here")
            play_a_move(page)
        wait_for_offline_state(page, "ready")


def test_it_can_be_installed(open_copy):
    page = open_copy(wait=False)
    page.wait_for_load_state()
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert {"192x192", "512x512"} <= {icon["sizes"] for icon in manifest["manifest"]["icons"]}
    for icon in manifest["manifest"]["icons"]:
        assert page.request.get(icon["url"]).ok


def test_a_new_release_waits_to_be_asked_and_leaves_other_tabs_whole(open_copy, old_release, new_release):
    with UnreliableServer(old_release).running() as server:
        page = open_copy(new_code(), url=server.url)
        wait_for_offline_state(page, "ready")
        server.root = new_release
        other = open_copy(url=server.url, context=page.context)
        page.evaluate("dispatchEvent(new Event('online'))")
        wait_for_offline_state(page, "update")
        server.down = True
        play_a_move(page)
        assert edition(page) == "old"

        code = page.evaluate("location.hash")
        with page.expect_event("domcontentloaded"):
            page.click('#notice-update [data-do="update"]')
        wait_until_live(page)
        wait_for_offline_state(page, "ready")
        assert page.evaluate("location.hash") == code
        assert editions(page) == {"new"}
        assert editions(other) == {"old"}
        wait_for_offline_state(other, "update")

        other.close()
        reload(page)
        wait_for_offline_state(page, "ready")
        assert len(cache_names(page)) == 1


def test_a_download_cut_half_way_changes_nothing_and_is_tried_again(open_copy, old_release, new_release):
    with UnreliableServer(old_release).running() as server:
        server.cut = EDITION
        page = open_copy(url=server.url)
        wait_for_offline_state(page, "failed")
        assert cache_names(page) == []
        server.cut = ""
        page.evaluate("dispatchEvent(new Event('online'))")
        wait_for_offline_state(page, "ready")

        before = cache_names(page)
        server.root = new_release
        for server.cut in ("page.pack", "index.html"):
            assert page.evaluate(CHECK_FOR_RELEASE) == "redundant"
            assert cache_names(page) == before

        server.down = True
        reload(page)
        wait_for_offline_state(page, "ready")
        assert edition(page) == "old"

        server.down, server.cut = False, ""
        page.evaluate("dispatchEvent(new Event('online'))")
        wait_for_offline_state(page, "update")


def test_two_copies_on_one_origin_keep_apart(open_copy, old_release, new_release, tmp_path):
    outer = shutil.copytree(old_release, tmp_path / "outer")
    shutil.copytree(new_release, outer / "fork")
    with UnreliableServer(outer).running() as server:
        first = open_copy(new_code(), url=server.url)
        wait_for_offline_state(first, "ready")
        second = open_copy(url=f"{server.url}fork/", context=first.context)
        wait_for_offline_state(second, "ready")
        first.close()
        reload(second)
        wait_for_offline_state(second, "ready")
        server.down = True
        first = open_copy(url=server.url, context=second.context)
        assert (edition(first), edition(second)) == ("old", "new")
        assert [page.locator(".to-journey").count() for page in (first, second)] == [1, 0]


def test_without_a_service_worker_the_page_still_plays(visit):
    page = visit(
        new_code(), prepare=lambda page: page.add_init_script("delete Navigator.prototype.serviceWorker")
    )
    wait_for_offline_state(page, "unavailable")
    play_a_move(page)
