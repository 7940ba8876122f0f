"""Standing orders: choices that a person makes once, so that the game need not wait for them each time."""

from __future__ import annotations

from collections.abc import Callable, Collection
from typing import TYPE_CHECKING

from ilha.core.move import Move
from ilha.formosa_tea.rules import process
from ilha.formosa_tea.rules.action import Action
from ilha.formosa_tea.rules.components import SCENTED
from ilha.formosa_tea.rules.harvest import TakeBud
from ilha.formosa_tea.rules.turn import End, Pass, PlaceSkill, UseToken

if TYPE_CHECKING:
    from ilha.formosa_tea.rules.state import TeaState

_MOST_ROUNDS = 12
_LARGE_BATCH, _LARGE_SCENTED_BATCH = 5, 3  # in cubes


def _if_legal(move: Move) -> Callable[[TeaState], Move | None]:
    return lambda state: move if move in state.options else None


def _rush_or_step(state: TeaState) -> Move | None:
    """Rush, unless stepping would improve the batch by enough to be worth the wait."""
    if not isinstance(call := state.deciding, process.MoveMaster):
        return None
    estate = state.estates[call.seat]
    batch, has_a_round = estate.batches[call.track], state.round < state.box.rounds
    if call.track == SCENTED:
        has_time = has_a_round or estate.farmers + estate.masters > 0
        is_worth = (
            has_time and batch.size >= _LARGE_SCENTED_BATCH and bool(process.lay_moves(state, call.seat))
        )
    else:
        grade = process.outlook(state.box, call.track, batch).grade
        # A player whose masters are all busy needs this one back more than a small batch needs to be good.
        gains_much = batch.size >= _LARGE_BATCH or (grade == "good" and estate.masters > 0)
        is_worth = has_a_round and grade != batch.grade and gains_much
    return process.Step() if is_worth else process.Rush()


def _pass_if_idle(state: TeaState) -> Move | None:
    """Pass, unless a token or skill could bring an action within reach, or this is the last round."""
    if Pass() not in state.options or state.round == state.box.rounds:
        return None
    effects = [state.box.tokens[move.token].effect for move in state.options if isinstance(move, UseToken)]
    effects += [state.box.skills[move.skill].effect for move in state.options if isinstance(move, PlaceSkill)]
    return None if any(effect.name in ("advance", "boost", "harvest") for effect in effects) else Pass()


def _best_bud(state: TeaState) -> Move | None:
    """Lay a bud of the batch's own tea if there is one, since it gives more aroma."""
    lays = [move for move in state.options if isinstance(move, process.LayBud)]
    batch = state.estates[state.deciding.seat].batches.get(SCENTED)
    return max(lays, key=lambda move: batch is not None and move.tea == batch.tea, default=None)


# Links store each order by its place in `STANDING_ORDERS`, so new ones go at its end.
_CHOOSERS: dict[str, Callable[[TeaState], Move | None]] = {
    "end": _if_legal(End()),
    "pass": _if_legal(Pass()),
    "bud": _if_legal(TakeBud()),
    "step": _if_legal(process.Step()),
    "rush": _rush_or_step,
    "lay": _best_bud,
    "idle": _pass_if_idle,
}
# "Pass for the rest of this round" has one name for each round, so that it lapses by itself.
STANDING_ORDERS = (*_CHOOSERS, *(f"rest-{number}" for number in range(1, _MOST_ROUNDS + 1)))
# These lose games, so they are offered only to somebody who has already given them, to be withdrawn.
_SUPERSEDED = ("pass", "step")
SUGGESTED_ORDERS = frozenset({"idle", "bud", "rush", "lay"})


def rest_order(state: TeaState) -> str:
    """The name of the order to pass for the rest of the present round."""
    return f"rest-{state.round}"


def open_orders(state: TeaState, given: Collection[str]) -> dict[str, str]:
    """The orders to offer now, each with the name of its words."""
    lasting = {order: order for order in _CHOOSERS if order not in _SUPERSEDED or order in given}
    return lasting | {rest_order(state): "rest"}


def ordered_move(state: TeaState, orders: Collection[str]) -> Move | None:
    """The move that these orders choose. Only resting for the round ever passes up an action."""
    if rest_order(state) in orders and Pass() in state.options:
        return Pass()
    if any(isinstance(move, Action) for move in state.options):
        return None
    chosen = (choose(state) for order, choose in _CHOOSERS.items() if order in orders)
    return next(filter(None, chosen), None)
