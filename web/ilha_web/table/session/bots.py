"""Plays the moves that the bots' worker sends, at the pace that the user chose."""

from collections import deque
from collections.abc import Callable

from ilha import Game, Move
from ilha_web.platform.browser import Browser
from ilha_web.platform.signals import PaceOver
from ilha_web.platform.worker import BotWorker, JobEnd
from ilha_web.storage.settings import PAUSE_MS, Settings
from ilha_web.table.session.drivers import Rivals

_RESTARTS = 2
_BATCH_MS = 500  # with no pause, moves are shown this often: painting each would slow the game


class WorkerBots(Rivals):
    """One driver for all the bots' seats, since the worker plays on until a person must decide."""

    def __init__(
        self, browser: Browser, worker: BotWorker, settings: Settings, is_quiet: Callable[[Move], bool]
    ) -> None:
        self._browser = browser
        self._worker = worker
        self._settings = settings
        self._is_quiet = is_quiet
        self._coming: deque[str] = deque()
        self._is_waiting = False
        self._crashes = 0
        self.is_hurried = False

    def warm_up(self) -> None:
        self._browser.warm_bots()

    def carry_on(self, game: Game) -> None:
        """Asks the worker for moves if none are queued, and plays those that are due."""
        pause = 0 if self.is_hurried else PAUSE_MS[self._settings.pace]
        if not self._coming and self._worker.listener is None and not self.is_paused:
            self._worker.ask(self, "play", code=game.code())
            self._wait(pause)
        elif pause:
            self._play_one(game, pause)
        elif self._coming and not (self._is_waiting and self._worker.listener is self):
            while self._coming:
                game.play(self._coming.popleft())
            self._wait(pause)

    def stop(self) -> None:
        self._worker.cancel(self)
        self._coming.clear()
        self._is_waiting = False

    def rest(self) -> None:
        self.stop()
        self.is_hurried = False

    def pause(self, is_paused: bool) -> None:
        self.stop()
        self.is_paused, self._crashes = is_paused, 0

    def hurry(self) -> None:
        self.is_hurried, self._is_waiting = True, False

    def end_wait(self) -> None:
        self._is_waiting = False

    def on_answer(self, answer: str) -> None:
        self._crashes = 0
        self._coming.append(answer)

    def job_ended(self, ending: JobEnd) -> None:
        """Pauses the bots after an error, or after the worker has crashed too often."""
        if ending == "died":
            self._crashes += 1
            self.is_paused = self._crashes > _RESTARTS
            self.failure = "stopped" if self.is_paused else "restarted"
        elif ending == "error":
            self.is_paused = True

    def _play_one(self, game: Game, pause: int) -> None:
        """Plays the next queued move once its pause is over. Routine moves need no pause."""
        while self._coming and (seat := game.player) is not None:
            move = next(move for move in game.legal_moves() if move.notation == self._coming[0])
            if not self._is_quiet(move) and game.tags.bot_at(seat):
                if self._is_waiting:
                    return
                self._wait(pause)
            game.play(self._coming.popleft())

    def _wait(self, pause: int) -> None:
        self._is_waiting = True
        self._browser.later(PaceOver().wire(), pause or _BATCH_MS)
