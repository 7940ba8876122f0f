"""A puzzle of Formosa Tea: reach a score in this turn."""

from ilha.core.move import Move
from ilha.core.state import State
from ilha.formosa_tea.rules.state import TeaState
from ilha.formosa_tea.rules.turn import End, Pass
from ilha.puzzle.aim import Aim, AimProgress


class Reach(Aim):
    """The aim of reaching a score in this turn."""

    has_target = True
    players = (2, 3, 4)
    most_moves = 2400

    @staticmethod
    def suits(state: State) -> bool:
        """Return whether a turn begins here in which a pass would not end the round, which can score too."""
        return (
            isinstance(state, TeaState)
            and state.is_at_turn
            and not state.acted
            and state.passes < state.players - 1
        )

    def step(self, state: State, move: Move) -> AimProgress:
        """Play the move, but stop short of the turn's end, and so of the merchants that are drawn then."""
        after = state.copy()
        legal: tuple[Move, ...] = (move,)
        while len(legal) == 1 and not isinstance(legal[0], End | Pass):
            legal[0].play(after)
            legal = after.legal_moves()
        if self.target is not None and self.measure(after) >= self.target:
            return after, True
        return after, None if len(legal) > 1 else False

    def measure(self, state: State) -> int:
        return sum(state.score_sheet(self.seat).values())
