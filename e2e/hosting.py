"""Steps that concern the page's host: loading, the bots' worker and the service worker."""

import shutil

import pytest

import ilha
from ilha.core.tags import Tags
from ilha_tools.site import SiteServer, app, build_site
from ilha_tools.site.server import SiteHandler

LOAD_TIMEOUT_MS = 180_000
EDITION = "licences/edition.txt"  # A file that tells which of the tests' releases is being served.

ASK = """(request) => new Promise((resolve) => {
  const heard = [];
  ilhaHost.bots.ask(request, (kind, text) => {
    heard.push([kind, text]);
    if (kind !== "message") resolve(heard);
  });
})"""
REACH_STATE = """([wanted, timeout]) => new Promise((resolve) => {
  let last;
  ilhaHost.offline.watch((state) => (last = state) === wanted && resolve(state));
  setTimeout(() => resolve(last), timeout);
})"""


def wait_until_live(page):
    """Waits for Python to start, after a visit or a reload. Fails if it could not."""
    page.wait_for_selector("html[data-ready], #boot[data-failed]", state="attached", timeout=LOAD_TIMEOUT_MS)
    assert page.locator("html[data-ready]").count(), page.inner_text("#boot")


def wait_for_offline_state(page, wanted):
    assert page.evaluate(REACH_STATE, [wanted, LOAD_TIMEOUT_MS / 2]) == wanted


def ask_worker(page, request):
    """Everything that the bots' worker answers, as [kind, text] pairs."""
    return page.evaluate(ASK, request)


def kill_bot_worker(page):
    """Crashes the bots' worker, waiting for it to exist first."""
    worker = page.workers[-1] if page.workers else page.wait_for_event("worker")
    with worker.expect_event("close"):
        worker.evaluate("setTimeout(() => { throw new Error('killed by a test') })")


def new_code(name="jungle-rumble", box="standard", **tags):
    game = ilha.new_game(name, len(tags.get("bots", ())) or 2, seed=1, box=ilha.shipped_box(name, box))
    game.tags = Tags(**{"id": "c0ffee123456"} | tags)
    return game.code()


def address(page):
    """After the next frames: the address follows the paint, and `page.url` hears of it later still."""
    return page.evaluate("""async () => {
      for (const wait of [requestAnimationFrame, requestAnimationFrame, setTimeout])
        await new Promise((next) => wait(next));
      return location.hash.slice(1);
    }""")


def reload(page):
    page.reload()
    wait_until_live(page)


def wait_for_decider(page, decider):
    """One of `ilha_web.table.session.drivers.Decider`."""
    page.wait_for_selector(f'#table[data-decider^="{decider}"]', timeout=LOAD_TIMEOUT_MS)


def try_again(page):
    with page.expect_event("domcontentloaded"):
        page.click("#boot-retry")
    wait_until_live(page)


def play_a_move(page):
    """Plays the first legal move of the game in the address, and checks that the address follows."""
    before = page.evaluate("location.hash")
    move = ilha.load(before).legal_moves()[0]
    page.locator(f'[data-move="{move}"]').first.dispatch_event("click")
    page.wait_for_function("before => location.hash !== before", arg=before)


def build_variant(folder, changes):
    """Builds the site into folder/site, with these files of the web package added or replaced."""
    web = shutil.copytree(app.WEB, folder / app.WEB.name, ignore=shutil.ignore_patterns("__pycache__"))
    for name, text in changes.items():
        (web / name).write_text(text, "utf-8")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(app, "WEB", web)
        patch.setattr(app, "STATIC", web / "static")
        build_site(folder / "site", single_file=False)
    return folder / "site"


class UnreliableHandler(SiteHandler):
    def do_GET(self):  # noqa: N802
        if self.server.down:
            self.close_connection = True
        else:
            super().do_GET()

    def send_header(self, keyword, value):
        # The browser's own cache must not stand in for the service worker's.
        if keyword == "Cache-Control" and not self.server.cached:
            value = "no-store"
        if keyword == "Content-Type" and self.path.endswith(self.server.untyped):
            value = "application/octet-stream"
        super().send_header(keyword, value)

    def send_content(self, content):
        if self.server.cut and self.path.endswith(self.server.cut):
            content = content[: len(content) // 2]
            self.close_connection = True
        super().send_content(content)


class UnreliableServer(SiteServer):
    """Set `down` to drop every request, `cut` to break off a file half-way, `root` to publish a release.

    Files that end as in `untyped` are sent as plain bytes. `cached` lets the browser keep what it gets.
    """

    down = False
    cut = ""
    untyped = ()
    cached = False

    def __init__(self, folder, prefix="/ilha/"):
        super().__init__(folder, prefix=prefix, handler=UnreliableHandler)
