"""The bots' worker, which takes one job at a time: the bots' moves, a hint, a review or a verdict."""

import json
from collections.abc import Callable, Iterator
from typing import Any, Literal, Protocol

from ilha_web.platform.browser import Browser
from ilha_web.platform.signals import ThoughtKind

# A job takes a game and its own arguments. It yields answers as JSON, and None wherever it may be paused.
Job = Callable[..., Iterator[str | None]]
JobEnd = Literal["done", "error", "died", "replaced"]


class WorkerListener(Protocol):
    """Whatever has given the worker a job, and waits for its answers."""

    def on_answer(self, answer: Any) -> None:
        """Called with each answer that the job yields."""

    def job_ended(self, ending: JobEnd) -> None:
        """Called when the job finishes, fails or is replaced, but not when it is cancelled."""


class WorkerError(RuntimeError):
    """A job raised an exception. The argument is the worker's traceback."""


class OwnBotError(RuntimeError):
    """Under `ilha serve --bot`, the user's bot gave no move. The argument says why."""


class BotWorker:
    """The page's handle on the web worker, which runs one job at a time."""

    def __init__(self, browser: Browser) -> None:
        self._browser = browser
        self.listener: WorkerListener | None = None

    def ask(self, listener: WorkerListener, job: str, **asked: object) -> None:
        """Starts the job of that name, in place of any other. `ilha_web.worker` runs it."""
        earlier, self.listener = self.listener, listener
        if earlier is not None and earlier is not listener:
            earlier.job_ended("replaced")
        self._browser.think(json.dumps({"job": job} | asked))

    def cancel(self, listener: WorkerListener) -> None:
        if self.listener is listener:
            self.listener = None
            self._browser.stop_thinking()

    def receive(self, kind: ThoughtKind, text: str) -> None:
        """Passes a message from the worker to the current job's listener."""
        if (listener := self.listener) is None:
            return
        if kind == "message":
            listener.on_answer(json.loads(text))
            return
        self.listener = None
        if kind == "own-bot-error":
            listener.job_ended("error")
            raise OwnBotError(text)
        listener.job_ended(kind)
        if kind == "error":
            raise WorkerError(text)
