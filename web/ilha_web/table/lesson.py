"""A lesson: a policy that allows one move at a time, and answers for the rival."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

import ilha
from ilha import Game, Move
from ilha.core.tags import Tags
from ilha_web.table.session.new_games import new_id
from ilha_web.table.session.policy import Can, Policy

_MARK = "1e55"  # how the id of a game that began as a lesson begins
_BOX_VERSION = 1  # of the standard box, whose values the scripted moves depend on


class Step(NamedTuple):
    """One idea of a lesson. Its words are `lesson.<key>` in the game's catalogue."""

    key: str
    spot: str = ""  # the part of the board to highlight
    moves: tuple[str, ...] = ()  # for the learner to play; none means a step to read
    replies: tuple[str, ...] = ()  # the rival's, afterwards


class Lesson(NamedTuple):
    """`LESSON` in a view package's `lesson.py`: a two-player game in which the learner starts."""

    seed: int
    steps: Sequence[Step]
    numbers: Callable[[Any], Mapping[str, object]]  # what the steps' words may quote, from a position

    def new_game(self, name: str) -> Game:
        game = ilha.new_game(name, 2, seed=self.seed, box=ilha.shipped_box(name, version=_BOX_VERSION))
        game.tags = Tags(bots=("", "novice"))
        return game

    def dictated(self, game: Game) -> int:
        """How many of the game's first decisions this lesson dictated: nobody is blamed for those."""
        script = [move for step in self.steps for move in step.moves + step.replies]
        pairs = enumerate(zip(script, game.moves, strict=False))
        followed = next((n for n, (wanted, move) in pairs if wanted != move.notation), len(game.moves))
        followed = min(followed, len(script))
        return followed if game.tags.id.startswith(_MARK) or followed == len(script) else 0


def graduated(game: Game) -> Game:
    """The lesson's game as an ordinary one, to play on."""
    game = game.copy()
    game.tags = replace(game.tags, id=_MARK + new_id()[len(_MARK) :])
    return game


class LessonPolicy(Policy):
    """Allows only the lesson's next move, and plays the rival's replies."""

    capabilities = frozenset({Can.PLAY})
    warns_of_draws = False

    def __init__(self, lesson: Lesson) -> None:
        self.lesson = lesson
        self._starts = [0]  # how many decisions preceded each step so far

    @property
    def number(self) -> int:
        return len(self._starts)

    @property
    def step(self) -> Step:
        return self.lesson.steps[self.number - 1]

    @property
    def is_last(self) -> bool:
        return self.number == len(self.lesson.steps)

    def legal_moves(self, game: Game) -> Sequence[Move]:
        wanted = self._unplayed(game)[:1]
        return tuple(move for move in game.legal_moves() if move.notation in wanted)

    def played(self, game: Game) -> None:
        if not self._unplayed(game):
            self.advance(game)

    def undo_to(self, game: Game, usual: int | None) -> int | None:
        if len(game.moves) > self._starts[-1]:
            return self._starts[-1]
        return self._starts[-2] if self.number > 1 else None

    def undone(self, game: Game, was_at: int) -> None:
        if was_at == self._starts[-1]:
            self._starts.pop()

    def advance(self, game: Game) -> None:
        if not self.is_last:
            for move in self._unplayed(game) + self.step.replies:
                game.play(move)
            self._starts.append(len(game.moves))

    def skip_to(self, game: Game, key: str) -> None:
        if any(step.key == key for step in self.lesson.steps):
            while self.step.key != key:
                self.advance(game)

    def _unplayed(self, game: Game) -> tuple[str, ...]:
        return self.step.moves[len(game.moves) - self._starts[-1] :]
