"""One go at a puzzle: judges each move, plays the defence, and says what a wrong move cost."""

from typing import NamedTuple

from ilha.core.move import Move
from ilha.core.state import State
from ilha.puzzle.proof import Proof
from ilha.puzzle.shipped import Puzzle, aim_of


class Loss(NamedTuple):
    """Where a score sheet ends up worse for the solver than after a right move."""

    seat: int
    category: str
    points: int


class Failure(NamedTuple):
    """A wrong move, and a line of play that shows what it costs."""

    move: Move
    sequel: list[tuple[int, Move]]  # how play might go on, and who decides
    end: State  # where that leads
    loss: Loss | None
    best: int | None  # the highest score that was still in reach, where the aim is a score


class Attempt:
    """One try at a puzzle, played on its own copy of the game."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.game = game = puzzle.game.copy()
        self.start = len(game.moves)
        self.seat = game.view().decider
        self.proof = Proof(aim_of(game.setup.rules)(self.seat, puzzle.target))
        self.is_solved = False
        self.failure: Failure | None = None
        self._choices: list[int] = []  # how many decisions preceded each of the solver's
        self._before = game.view()

    @property
    def is_open(self) -> bool:
        return not self.is_solved and self.failure is None

    @property
    def last_choice(self) -> int | None:
        return self._choices[-1] if self._choices else None

    @property
    def unplayed(self) -> list[Move]:
        """The moves of the failure's line that have yet to be played on `game`."""
        if self.failure is None:
            return []
        played = len(self.game.moves) - self._choices[-1] - 1
        return [move for _, move in self.failure.sequel[played:]]

    def judge(self) -> None:
        """Judge the move that the solver has just played on `game`, and answer for the rivals."""
        game, proof, move = self.game, self.proof, self.game.moves[-1]
        self._choices.append(len(game.moves) - 1)
        if not proof.keeps(self._before, move):
            self.failure = self._explained(move)
            return
        state, met = proof.step(self._before, move)
        while met is None and state.player != self.seat:
            game.play(reply := proof.defence(state))
            state, met = proof.step(state, reply)
        self._before, self.is_solved = state, bool(met)

    def hint(self) -> Move:
        return self.proof.best_try(self._before)

    def take_back(self) -> None:
        """Go back to the solver's last decision."""
        if self._choices:
            for _ in self.game.moves[self._choices.pop() :]:
                self.game.undo()
            self._before, self.is_solved, self.failure = self.game.view(), False, None

    def _explained(self, move: Move) -> Failure:
        proof, aim = self.proof, self.proof.aim
        (_, *sequel), end = proof.line(self._before, move)
        _, right_end = proof.line(self._before)
        losses = [
            Loss(seat, category, (right_end.score_sheet(seat)[category] - points) * sign)
            for seat in ([self.seat] if aim.has_target else range(end.players))
            for sign in [1 if seat == self.seat else -1]
            for category, points in end.score_sheet(seat).items()
        ]
        loss = max(losses, key=lambda one: one.points)
        best = None
        if aim.has_target:
            after, met = proof.step(self._before, move)
            best = proof.highest(after) if met is None else aim.measure(after)
        return Failure(move, sequel, end, loss if loss.points > 0 else None, best)
