"""A turn of the work phase: one action or a pass, with any tokens and skills around it."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING

from ilha.core.events import TurnStarted
from ilha.core.message import Reason
from ilha.core.move import Move
from ilha.formosa_tea.rules import batches, effects, events, harvest, preparation, process, reasons, trade
from ilha.formosa_tea.rules.action import Action
from ilha.formosa_tea.rules.components import Effect
from ilha.formosa_tea.rules.estate import without_item
from ilha.formosa_tea.rules.pending import Choice, Moves, Pending

if TYPE_CHECKING:
    from ilha.formosa_tea.rules.state import TeaState


class Turn(Pending):
    """The main decision of a turn: an action, a token, a skill, passing or ending."""

    def resolve(self, state: TeaState) -> Moves:
        seat, estate = self.seat, state.estates[self.seat]
        perks = _perk_moves(state, seat) if estate.tokens or estate.skills else ()
        if state.acted:
            return (*perks, _END)
        if not estate.farmers + estate.masters:
            return (*batches.batch_moves(state, seat), *perks, _PASS)
        return (
            *harvest.harvest_moves(state),
            *batches.batch_moves(state, seat),
            *trade.trade_moves(state, seat),
            *perks,
            _PASS,
        )


class ChooseAction(Pending):
    """The prompt of a turn that offers actions, which names their kinds. It is never on the stack."""

    action: tuple[str, ...]

    def message_key(self) -> str:
        return "prompt.turn"


class EndTurn(Pending):
    """The prompt of a turn whose action is done. It is never on the stack."""


class CannotAct(Pending):
    """The prompt of a turn that offers no action. It is never on the stack."""


class NextRound(Pending):
    """Pending work that starts the next round, with `seat` as its start player."""

    def resolve(self, state: TeaState) -> Moves:
        preparation.start_round(state, self.seat)
        start_turn(state, self.seat)
        return ()


class Pass(Choice):
    """Take no action. The work phase ends when all the players pass in a row."""

    form = "pass"

    def answer(self, state: TeaState, seat: int) -> None:
        state.passes += 1
        state.emit(events.Passed, seat)
        if state.passes < state.players:
            start_turn(state, (seat + 1) % state.players)
            return
        if state.round < state.box.rounds:
            state.pending.append(NextRound((state.start_player + 1) % state.players))
        preparation.end_work(state)

    def refusal(self, state: TeaState) -> Reason | None:
        return reasons.AlreadyActed() if state.is_at_turn else None


class End(Choice):
    """End a turn after its action."""

    form = "end"

    def answer(self, state: TeaState, seat: int) -> None:
        state.passes = 0
        trade.refill_queues(state)
        start_turn(state, (seat + 1) % state.players)

    def refusal(self, state: TeaState) -> Reason | None:
        return reasons.NotActedYet() if state.is_at_turn else None


class UseToken(Choice):
    """Spend a token for its effect."""

    form = "token {token}"
    token: str

    def answer(self, state: TeaState, seat: int) -> None:
        estate = state.estates[seat]
        estate.tokens = without_item(estate.tokens, self.token)
        state.spent += (f"{self.token} tokens",)
        state.emit(events.TokenUsed, seat, self.token)
        state.pending.append(state.deciding)
        effects.give(state, seat, state.box.tokens[self.token].effect, "token")

    def refusal(self, state: TeaState) -> Reason | None:
        if not state.is_at_turn:
            return None
        if self.token not in state.estates[state.deciding.seat].tokens:
            return reasons.NotOwned()
        return reasons.NoChange(state.box.tokens[self.token].effect)


class PlaceSkill(Choice):
    """Place a skill in a factory, and apply its effect."""

    form = "skill {skill} {track}"
    skill: str
    track: str

    def answer(self, state: TeaState, seat: int) -> None:
        estate, effect = state.estates[seat], state.box.skills[self.skill].effect
        batch = estate.batches[self.track]
        estate.skills = without_item(estate.skills, self.skill)
        estate.batches[self.track] = batch._replace(skills=tuple(sorted((*batch.skills, self.skill))))
        state.emit(events.SkillPlaced, seat, self.skill, self.track)
        state.pending.append(state.deciding)
        if effect.name == "points":
            effects.score(state, seat, effect.amount, "rewards")
        elif effect.name == "advance":
            process.walk(state, seat, self.track, 1)
        else:
            process.treat(state, seat, self.track, effect)

    def refusal(self, state: TeaState) -> Reason | None:
        estate = state.estates[state.deciding.seat]
        if not state.is_at_turn:
            return None
        if self.skill not in estate.skills:
            return reasons.NotOwned()
        if self.track not in estate.batches:
            return reasons.NoBatch(self.track)
        if len(estate.batches[self.track].skills) >= state.box.skills_per_factory:
            return reasons.FactoryFull(state.box.skills_per_factory)
        return reasons.NoChange(state.box.skills[self.skill].effect)


MOVES = (Pass, End, UseToken, PlaceSkill)
_PASS, _END = Pass(), End()
_turn, _use_token = cache(Turn), cache(UseToken)


def start_turn(state: TeaState, seat: int) -> None:
    """Make the seat active, and put its turn on the stack."""
    state.active, state.acted = seat, False
    state.emit(TurnStarted, seat)
    state.pending.append(_turn(seat))


def open_actions(moves: Moves) -> tuple[str, ...]:
    """Return the kinds of action among the moves. Blocking a berth is named only if nothing else is open."""
    kinds = dict.fromkeys(move.kind for move in moves if isinstance(move, Action))
    return tuple(kind for kind in kinds if kind != trade.Block.kind) or tuple(kinds)


def _skill_works(state: TeaState, seat: int, track: str, effect: Effect) -> bool:
    if effect.name == "advance":
        return process.is_moving(state, seat, track)
    return effect.name == "points" or process.can_treat(state, seat, track, effect)


def _perk_moves(state: TeaState, seat: int) -> Moves:
    estate, box = state.estates[seat], state.box
    moves: list[Move] = [
        _use_token(token)
        for token in dict.fromkeys(estate.tokens)
        if effects.places(state, seat, box.tokens[token].effect)
    ]
    for skill in dict.fromkeys(estate.skills):
        for track, batch in estate.batches.items():
            has_room = len(batch.skills) < box.skills_per_factory
            if has_room and _skill_works(state, seat, track, box.skills[skill].effect):
                moves.append(PlaceSkill(skill, track))
    return tuple(moves)
