"""Puts a value on positions of one game, and counts how many it has seen."""

from ilha.bots.net import POINT, Net, shipped_net
from ilha.core.features import Describer
from ilha.core.move import Move
from ilha.core.rules import Rules
from ilha.core.state import State

Outcome = tuple[int, Move, State]  # the mover's value of a move, and the position after it


class Judge:
    def __init__(self, rules: Rules, state: State, net: Net | None = None) -> None:
        self.evaluator = rules.part("evaluator")
        self.describe: Describer = self.evaluator.Describer(state)
        self.net = net or shipped_net(rules)
        self.positions = 0

    def lead(self, state: State, seat: int) -> int:
        """The seat's expected final score less its rivals' mean, in hundredths of a point."""
        self.positions += 1
        if state.player is not None:
            return self.net.lead(self.describe(state), seat)
        scores = state.scores()
        return (scores[seat] * state.players - sum(scores)) * POINT // (state.players - 1)

    def outcomes(self, state: State) -> list[Outcome]:
        """Every legal move, looking one move ahead. The best comes first."""
        seat = state.player or 0
        found = []
        for move in state.legal_moves():
            after = state.copy()
            after.advance(move)
            found.append((self.lead(after, seat), move, after))
        found.sort(key=lambda outcome: -outcome[0])
        return found
