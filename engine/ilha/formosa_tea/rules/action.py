"""What the five actions share: a turn holds one, and most take a worker."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

from ilha.core.message import Reason
from ilha.formosa_tea.rules import reasons
from ilha.formosa_tea.rules.pending import Choice

if TYPE_CHECKING:
    from ilha.formosa_tea.rules.state import TeaState


class Action(Choice):
    """A move that uses up the turn's one action."""

    needs: ClassVar[str] = "worker"  # or "master", or ""

    def answer(self, state: TeaState, seat: int) -> None:
        state.acted = True
        state.pending.append(state.deciding)  # the turn goes on afterwards
        self.act(state, seat)

    def refusal(self, state: TeaState) -> Reason | None:
        estate = state.estates[state.deciding.seat]
        if not state.is_at_turn:
            return None
        if state.acted:
            return reasons.AlreadyActed()
        if self.needs == "worker" and not estate.farmers + estate.masters:
            return reasons.NoWorker()
        if self.needs == "master" and not estate.masters:
            return reasons.NoMaster()
        return self.own_refusal(state, state.deciding.seat)

    def act(self, state: TeaState, seat: int) -> None:
        """Carry out the action for the seat."""
        raise NotImplementedError

    def own_refusal(self, state: TeaState, seat: int) -> Reason | None:
        """Explain why this action is illegal, given that the seat could take some action now."""
        raise NotImplementedError
