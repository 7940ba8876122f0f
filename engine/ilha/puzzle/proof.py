"""The exhaustive search that proves a puzzle, judges moves and plays the defence. It uses no bot."""

from collections.abc import Hashable

from ilha.core.move import Move
from ilha.core.state import State
from ilha.puzzle.aim import Aim, AimProgress


class TooLarge(Exception):
    """The search has tried more moves than it was allowed."""


class Proof:
    """An exhaustive search for one aim, which remembers its results. Give it positions without secrets."""

    def __init__(self, aim: Aim, most_moves: int | None = None) -> None:
        self.aim, self.most_moves = aim, most_moves
        self.moves_tried = 0
        self._settled: dict[Hashable, bool] = {}
        self._highest: dict[Hashable, int] = {}

    def step(self, state: State, move: Move) -> AimProgress:
        """Try a move, or raise TooLarge if the allowance is used up."""
        if self.moves_tried == self.most_moves:
            raise TooLarge
        self.moves_tried += 1
        return self.aim.step(state, move)

    def holds(self, state: State) -> bool:
        """Return whether the solver can meet the aim from here, whatever the rivals do."""
        key = state.key()
        if (found := self._settled.get(key)) is None:
            enough = any if state.player == self.aim.seat else all
            found = self._settled[key] = enough(self.keeps(state, move) for move in state.legal_moves())
        return found

    def keeps(self, state: State, move: Move) -> bool:
        after, met = self.step(state, move)
        return self.holds(after) if met is None else met

    def right_moves(self, state: State) -> list[Move]:
        return [move for move in state.legal_moves() if self.keeps(state, move)]

    def defence(self, state: State) -> Move:
        """Return a reply that defeats the aim, or else the one that does best against greedy play."""
        replies = sorted(state.legal_moves(), key=lambda move: self._greedy_end(state, move))
        return next((move for move in replies if not self.keeps(state, move)), replies[0])

    def best_try(self, state: State) -> Move:
        """Return a right move, or else the one that comes nearest with greedy play."""
        legal = state.legal_moves()
        right = next((move for move in legal if self.keeps(state, move)), None)
        return right or max(legal, key=lambda move: self._greedy_end(state, move))

    def highest(self, state: State) -> int:
        """Return the highest measure that the solver can force, if free to stop at any decision."""
        aim = self.aim
        if (key := state.key()) not in self._highest:
            best = max if state.player == aim.seat else min
            steps = [self.step(state, move) for move in state.legal_moves()]
            ends = (self.highest(after) if met is None else aim.measure(after) for after, met in steps)
            self._highest[key] = max(aim.measure(state), best(ends))
        return self._highest[key]

    def line(self, state: State, first: Move | None = None) -> tuple[list[tuple[int, Move]], State]:
        """Return who plays what until the aim is met or missed, and the position then."""
        played: list[tuple[int, Move]] = []
        met = None
        while met is None:
            choose = self.best_try if state.player == self.aim.seat else self.defence
            move = first if first and not played else choose(state)
            played.append((state.decider, move))
            state, met = self.step(state, move)
        return played, state

    def _greedy_end(self, state: State, move: Move) -> int:
        """The aim's measure if, after this move, everybody always takes what gains most at once."""
        state, met = self.step(state, move)
        while met is None:
            best = max if state.player == self.aim.seat else min
            steps = [self.step(state, move) for move in state.legal_moves()]
            state, met = best(steps, key=lambda step: self.aim.measure(step[0]))
        return self.aim.measure(state)
