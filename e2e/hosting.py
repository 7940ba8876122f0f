"""Steps that concern the page's host: loading, the bots' worker and the service worker."""

LOAD_TIMEOUT_MS = 180_000


def wait_until_live(page):
    """Waits for Python to start, after a visit or a reload. Fails at once if it could not."""
    page.wait_for_selector("html[data-ready], #boot[data-failed]", state="attached", timeout=LOAD_TIMEOUT_MS)
    assert page.locator("html[data-ready]").count(), page.inner_text("#boot")


def kill_bot_worker(page):
    """Crashes the bots' worker, waiting for it to exist first."""
    worker = page.workers[-1] if page.workers else page.wait_for_event("worker")
    with worker.expect_event("close"):
        worker.evaluate("setTimeout(() => { throw new Error('killed by a test') })")
