"""The bots' moves as they come from the worker, let through at the pace that the user chose."""

import json
from collections import deque
from collections.abc import Callable

from ilha import Game, Move
from ilha_web.browser import Browser


class Opponents:
    def __init__(self, browser: Browser, is_quiet: Callable[[Move], bool]) -> None:
        self._browser = browser
        self._is_quiet = is_quiet
        self._coming: deque[str] = deque()
        self._pausing = False
        self.is_thinking = False
        self.hurried = False

    @property
    def is_busy(self) -> bool:
        return self.is_thinking or bool(self._coming)

    def start(self, game: Game, pause: int) -> None:
        self.is_thinking = True
        self._browser.think(json.dumps({"job": "play", "code": game.code()}))
        self._pause(pause)

    def stop(self) -> None:
        if self.is_thinking:
            self._browser.stop_thinking()
        self._coming.clear()
        self.is_thinking = self._pausing = self.hurried = False

    def hear(self, answer: str) -> None:
        self._coming.append(json.loads(answer))

    def end_pause(self) -> None:
        self._pausing = False

    def play_due(self, game: Game, pause: int) -> None:
        while self._coming:
            move = next(move for move in game.legal_moves() if move.notation == self._coming[0])
            obvious = self._is_quiet(move) or not game.tags.bot_at(game.player or 0)
            if self._pausing and pause and not obvious and not self.hurried:
                return
            self._coming.popleft()
            game.play(move)
            if not obvious:
                self._pause(pause)

    def _pause(self, pause: int) -> None:
        if pause and not self.hurried:
            self._pausing = True
            self._browser.later("pace", pause)
