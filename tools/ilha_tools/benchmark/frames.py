"""Counts the frames that the browser's compositor fails to draw while pieces travel."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from playwright.sync_api import CDPSession, Page

MARK = "pieces start"  # The name of the `performance.mark` that begins a travel.
FRAMES_IN_A_TRAVEL = 24  # Those of its first 400 ms.
_FRAME_MICROSECONDS = 1e6 / 60
_CATEGORIES = "-*,blink.user_timing,disabled-by-default-devtools.timeline.frame"
_POLL_MS = 50


@contextmanager
def counting_dropped(page: Page, session: CDPSession, dropped: list[int]) -> Iterator[None]:
    """Traces the page meanwhile, and then adds to `dropped` a count for each travel that was marked."""
    events: list[dict[str, Any]] = []
    ended: list[object] = []
    session.on("Tracing.dataCollected", lambda chunk: events.extend(chunk["value"]))
    session.on("Tracing.tracingComplete", lambda end: ended.append(end))
    session.send("Tracing.start", {"categories": _CATEGORIES})
    yield
    session.send("Tracing.end")
    while not ended:
        page.wait_for_timeout(_POLL_MS)
    for mark in (event for event in events if event["name"] == MARK):
        own = (event for event in events if event["name"] == "DrawFrame" and event["pid"] == mark["pid"])
        dropped.append(_dropped(sorted(event["ts"] for event in own if event["ts"] > mark["ts"])))


def _dropped(drawn_at: list[float]) -> int:
    """How many of a travel's frames are missing, counted from the first that was drawn."""
    end = min(drawn_at, default=0) + (FRAMES_IN_A_TRAVEL - 0.5) * _FRAME_MICROSECONDS
    return max(FRAMES_IN_A_TRAVEL - sum(time < end for time in drawn_at), 0)
