"""A puzzle of Jungle Rumble: with two players, win outright against any defence."""

from ilha.core.move import Move
from ilha.core.state import State
from ilha.jungle_rumble.rules.state import JungleState
from ilha.puzzle.aim import Aim, AimProgress


class Win(Aim):
    """The aim of winning the game outright."""

    players = (2,)
    most_moves = 8000

    @staticmethod
    def suits(state: State) -> bool:
        return isinstance(state, JungleState) and bool(state.ending)

    def step(self, state: State, move: Move) -> AimProgress:
        after = state.copy()
        return after, None if after.advance(move) else self.measure(after) > 0

    def measure(self, state: State) -> int:
        scores = state.scores()
        return scores[self.seat] - scores[1 - self.seat]
