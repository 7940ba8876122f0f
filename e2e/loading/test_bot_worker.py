"""The worker's glue, with a stand-in for the bots that does as each request says."""

import pytest

from hosting import ask_worker, kill_bot_worker
from ilha_tools.site import SiteServer

LISTEN = """(request) => new Promise((began) => {
  window.heard = [];
  ilhaHost.bots.ask(request, (kind) => began(heard.push(kind)));
})"""
ANSWER = [["message", "began 轟隆"], ["done", ""]]


@pytest.fixture(scope="module")
def url(old_release):
    with SiteServer(old_release).running() as server:
        yield server.url


def test_one_worker_answers_reports_errors_is_cancelled_and_is_replaced_after_a_crash(visit, url):
    page = visit(url=url)
    assert not page.workers
    assert ask_worker(page, "轟隆") == ANSWER

    kind, traceback = ask_worker(page, "raise")[-1]
    assert kind == "error"
    assert "ValueError: no such move" in traceback

    page.evaluate(LISTEN, "chatter")
    heard = page.evaluate("() => { ilhaHost.bots.cancel(); return heard.length }")
    assert ask_worker(page, "轟隆") == ANSWER
    assert page.evaluate("heard.length") == heard
    assert len(page.workers) == 1

    page.evaluate(LISTEN, "chatter")
    kill_bot_worker(page)
    assert page.evaluate("heard.at(-1)") == "died"
    page.context.route("**/engine.whl.pack", lambda route: route.fulfill(status=404))
    assert ask_worker(page, "轟隆") == [["died", "python/engine.whl.pack: HTTP 404"]]
    page.context.unroute_all()
    assert ask_worker(page, "轟隆") == ANSWER


def test_a_silent_worker_is_given_up_on(visit, url):
    page = visit(url=url, fake_clock=True)
    page.evaluate(LISTEN, "hang")
    page.clock.run_for(25_000)
    assert page.evaluate("heard") == ["message", "died"]


def test_an_ipads_worker_knows_that_it_is_on_an_ipad(visit, url):
    """Pyodide then leaves out its helper that uses wasm-gc, the only module that it compiles from bytes."""
    ipad = """
    Object.defineProperty(navigator, "maxTouchPoints", { value: 5 });
    Object.defineProperty(navigator, "platform", { value: "MacIntel" });"""
    spy = """Object.defineProperty(navigator, "platform", { value: "MacIntel" });
    self.compiled = 0;
    const compile = WebAssembly.compile;
    WebAssembly.compile = (bytes) => (self.compiled++, compile(bytes));"""

    def compiled_in_worker(script):
        page = visit(url=url, prepare=lambda page: page.add_init_script(script))
        page.context.route(
            "**/bot-worker.js",
            lambda route: route.fulfill(response=(real := route.fetch()), body=spy + real.text()),
        )
        assert ask_worker(page, "轟隆") == ANSWER
        return page.workers[0].evaluate("compiled")

    assert (compiled_in_worker(""), compiled_in_worker(ipad)) == (1, 0)
