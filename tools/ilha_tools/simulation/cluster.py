"""Plays a run's games on a Dask cluster. It needs the extra `cluster`.

A game depends only on its `Match`, so Dask may play it again elsewhere when a worker is lost.
"""

import logging
import sys
import threading
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from functools import partial
from itertools import islice

from distributed import Client, Future, KilledWorker
from distributed.utils import silence_logging_cmgr

from ilha.text import Translator
from ilha_tools import ToolError
from ilha_tools.simulation.game_process import GameProcess, engine_digest
from ilha_tools.simulation.games import Match, Outcome

CONNECT_SECONDS = 10
_POLL_SECONDS = 2
_MOST_QUEUED = 1000  # games, so that a run of a million does not fill the scheduler's memory
_RETRIES = 2  # of a game whose process died
_WORKER_THREAD = threading.local()


@contextmanager
def playing(planned: Sequence[Match], address: str) -> Iterator[Iterator[Outcome]]:
    """Give the outcomes in the planned order, as they come. Leaving the block cancels the games."""
    t = Translator(planned[0].language)
    try:
        client = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise ToolError(t.say("cli.no-scheduler", address=address, error=str(error))) from None
    # Dask logs a traceback for failures that `_outcomes` puts into words.
    with silence_logging_cmgr(logging.CRITICAL), closing(client):
        yield _outcomes(client, planned, t)


def _outcomes(client: Client, planned: Sequence[Match], t: Translator) -> Iterator[Outcome]:
    play = partial(_play_on_worker, digest=engine_digest(), run_id=client.id)
    # Earlier games have the higher priority, since their outcomes are needed first.
    futures = (
        client.submit(partial(play, match), pure=False, retries=_RETRIES, priority=-number)
        for number, match in enumerate(planned)
    )
    try:
        queued = deque(islice(futures, _MOST_QUEUED))
        while queued:
            yield _result(client, queued.popleft(), t)
            queued.extend(islice(futures, 1))
    except KilledWorker:
        raise ToolError(t.say("cli.cluster-worker-died")) from None
    except ToolError:
        raise
    except Exception as error:  # the scheduler is gone, or a worker cannot import Ilha
        raise ToolError(t.say("cli.cluster-failed", error=f"{type(error).__name__}: {error}")) from None


def _result(client: Client, future: Future, t: Translator) -> Outcome:
    """Wait for one game, and say once if the cluster has no worker to play it."""
    has_warned = False
    while True:
        with suppress(TimeoutError):
            outcome: Outcome = future.result(timeout=_POLL_SECONDS)
            return outcome
        if not has_warned and not client.nthreads():
            print(f"ilha: {t.say('cli.no-workers')}", file=sys.stderr)
            has_warned = True


def _play_on_worker(match: Match, digest: str, run_id: str) -> Outcome:
    """Play in this thread's child process. Each run gets a new one, so that an edited bot is read again."""
    process: GameProcess | None = getattr(_WORKER_THREAD, "process", None)
    if not (process and process.is_running() and _WORKER_THREAD.run_id == run_id):
        if process:
            process.stop()
        process = GameProcess()
        _WORKER_THREAD.process, _WORKER_THREAD.run_id = process, run_id
    return process.play(match, digest)
