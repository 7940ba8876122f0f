"""The viewer in a blog's frame, a picture of a position, and a shared link with no network."""

from dataclasses import replace

from PIL import Image
from playwright.sync_api import expect

from hosting import new_code, wait_for_offline_state, wait_until_live
from ilha.core.tags import Showing
from playing import PHONE, command, middle_of, played, press

BLOCK_STORAGE = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("blocked", "SecurityError") },
})"""


def to_watch(game, **showing):
    game.tags = replace(game.tags, showing=Showing(**showing))
    return game.code()


def test_an_embed_costs_nothing_until_it_is_tapped_and_works_with_storage_blocked(visit, site_url):
    code, asked = to_watch(played("jungle-rumble", 2, 30), opens_at=7, title="Look"), []

    def prepare(page):
        page.add_init_script(BLOCK_STORAGE)
        page.on("request", lambda request: asked.append(request.url))
        frame = (
            f'<iframe src="{site_url}en/jungle-rumble/embed.html#{code}" width="380" height="640"></iframe>'
        )
        page.route("**/blog.html", lambda route: route.fulfill(body=frame, content_type="text/html"))

    page = visit(url=f"{site_url}blog.html", prepare=prepare, wait=False)
    frame = page.frame_locator("iframe")
    expect(frame.locator("a")).to_have_attribute("href", f"../../#{code}")
    page.wait_for_load_state()
    assert sorted(url.partition("#")[0].rpartition(".")[2] for url in asked) == ["html", "html", "svg"]
    frame.locator("a").click()
    expect(frame.locator("#comment")).to_contain_text("Look", timeout=90_000)
    frame.locator("#forward").click()
    expect(frame.locator("#slider")).to_have_value("8")


def test_the_viewer_follows_swipes_keys_and_its_slider_and_gives_a_picture(live, tmp_path):
    page = live(to_watch(played("jungle-rumble", 2, 60), opens_at=50), size=PHONE, touch=True)
    cdp = page.context.new_cdp_session(page)
    for kind, points in (("Start", [300]), ("Move", [200]), ("Move", [100]), ("End", [])):
        touches = [{"x": x, "y": 400} for x in points]
        cdp.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": touches})
    expect(page.locator("#slider")).to_have_value("51")
    page.keyboard.press("ArrowRight")
    expect(page.locator("#slider")).to_have_value("52")
    page.mouse.click(*middle_of(page, "#slider"))
    assert abs(int(page.input_value("#slider")) - 30) < 3
    assert page.evaluate("[document.documentElement.scrollHeight, localStorage.length]") == [PHONE[1], 0]

    page.locator("#board").screenshot(path=tmp_path / "seen.png")
    with page.expect_download() as download:
        press(page, "#menu", f"dialog {command('open-share')}", "#position-picture")
    small = (
        Image.open(path).convert("RGB").resize((20, 28))
        for path in (tmp_path / "seen.png", download.value.path())
    )
    differences = [abs(one - other) for one, other in zip(*(image.tobytes() for image in small), strict=True)]
    assert sum(differences) / len(differences) < 6


def test_a_previewed_link_opens_the_one_app_and_does_so_offline_too(visit, site_url):
    link = f"{site_url}zh-Hant/jungle-rumble/open.html?openExternalBrowser=1#{new_code()}"
    page = visit(service_workers="allow", wait=False)
    page.goto(link)
    page.wait_for_url(f"{site_url}?*")
    wait_until_live(page)
    wait_for_offline_state(page, "ready")
    page.context.set_offline(True)
    page.goto(link)
    page.wait_for_url(f"{site_url}?*")
    wait_until_live(page)
    assert page.url == f"{site_url}?openExternalBrowser=1#{new_code()}"
    expect(page.locator("#table")).to_be_visible()


SHARE_SHEET = """
navigator.canShare = () => true;
navigator.share = async ({ files }) => {
  window.shared = [files[0].name, window.event?.isTrusted && window.event.type];
};"""


def test_a_picture_reaches_the_share_sheet_inside_a_tap(visit):
    code = to_watch(played("jungle-rumble", 2, 10), opens_at=5)
    page = visit(code, size=PHONE, prepare=lambda page: page.add_init_script(SHARE_SHEET))
    press(page, "#menu", f"dialog {command('open-share')}", "#position-picture")
    expect(page.locator("#notice-picture")).to_be_visible(timeout=30_000)
    assert page.evaluate("window.shared") is None
    press(page, command("send-picture"))
    assert page.evaluate("window.shared") == ["jungle-rumble-5.png", "click"]
