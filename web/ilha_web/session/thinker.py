"""The bots' worker, which takes one job at a time: the bots' moves, a hint, a review or a verdict."""

import json
from typing import Any, Literal, Protocol

from ilha_web.platform.browser import Browser
from ilha_web.platform.signals import ThoughtKind

Ending = Literal["done", "error", "died", "replaced"]


class Listener(Protocol):
    def hear(self, answer: Any) -> None: ...
    def job_ended(self, ending: Ending) -> None: ...


class WorkerError(RuntimeError):
    """Its argument is the worker's traceback."""


class Thinker:
    def __init__(self, browser: Browser) -> None:
        self._browser = browser
        self.listener: Listener | None = None

    def ask(self, listener: Listener, job: str, **asked: object) -> None:
        """`job` names one in `thinking.py`."""
        earlier, self.listener = self.listener, listener
        if earlier is not None and earlier is not listener:
            earlier.job_ended("replaced")
        self._browser.think(json.dumps({"job": job} | asked))

    def cancel(self, listener: Listener) -> None:
        if self.listener is listener:
            self.listener = None
            self._browser.stop_thinking()

    def hear(self, kind: ThoughtKind, text: str) -> None:
        if (listener := self.listener) is None:
            return
        if kind == "message":
            listener.hear(json.loads(text))
            return
        self.listener = None
        listener.job_ended(kind)
        if kind == "error":
            raise WorkerError(text)
