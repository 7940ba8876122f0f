"""Work still to be done, kept on a stack as plain values so that a game can be copied at any decision."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ilha.core.message import Interned
from ilha.core.move import Move

if TYPE_CHECKING:
    from ilha.formosa_tea.rules.state import TeaState

Moves = tuple[Move, ...]


class Pending(Interned):
    """A piece of work on the state's stack. If it asks for a decision, it is also the prompt."""

    group = "prompt"
    seat: int

    def resolve(self, state: TeaState) -> Moves:
        """Either return the moves that `seat` must choose among, or do the work and return none."""
        raise NotImplementedError


class Choice(Move):
    """A move that answers the pending decision. Work that it causes is pushed in reverse order."""

    def play(self, state: TeaState) -> None:
        self.answer(state, state.deciding.seat)
        state.resolve()

    def answer(self, state: TeaState, seat: int) -> None:
        """Apply the move for the deciding seat. `play` then resolves the stack."""
        raise NotImplementedError
