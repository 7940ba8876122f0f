"""Plays a run's games on this computer's cores."""

import multiprocessing
import signal
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

from ilha.text import Translator
from ilha_tools import ToolError
from ilha_tools.simulation import games
from ilha_tools.simulation.games import Match, Outcome


@contextmanager
def playing(planned: Sequence[Match], jobs: int) -> Iterator[Iterator[Outcome]]:
    """Give the outcomes in the planned order, as they come. Leaving the block stops the workers."""
    if jobs == 1:
        yield map(games.play, planned)
        return
    others = {*multiprocessing.active_children()}
    # Ctrl+C reaches the workers too, and only the parent should answer it.
    with multiprocessing.Pool(min(jobs, len(planned)), _ignore_interrupts) as pool:
        workers, coming = {*multiprocessing.active_children()} - others, pool.imap(games.play, planned)

        def outcome(match: Match) -> Outcome:
            # A pool would wait for ever for the game of a worker that died.
            while all(worker.is_alive() for worker in workers):
                with suppress(multiprocessing.TimeoutError):
                    return coming.next(timeout=0.5)
            raise ToolError(Translator(match.language).say("cli.worker-died"))

        yield map(outcome, planned)


def _ignore_interrupts() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
