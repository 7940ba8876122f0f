"""Picking leaves: the harvest action, and the `harvest` effect that does the same without a worker."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING

from ilha.core.message import Reason
from ilha.core.move import Move
from ilha.formosa_tea.rules import events, reasons
from ilha.formosa_tea.rules.action import Action
from ilha.formosa_tea.rules.components import MOISTURES, NOTHING, TEAS, TRACKS, Three, added
from ilha.formosa_tea.rules.estate import with_item
from ilha.formosa_tea.rules.pending import Choice, Moves, Pending
from ilha.formosa_tea.rules.process import MoveMaster, Skip, moving_masters

if TYPE_CHECKING:
    from ilha.formosa_tea.rules.state import TeaState


class Harvest(Action):
    """Place a worker on a plantation space and pick there. The masters beside that row then move."""

    form = "harvest {space} {leaves}"
    space: str
    leaves: str  # a tea, "mixed" or "none"

    def act(self, state: TeaState, seat: int) -> None:
        index = state.box.spaces.index(self.space)
        state.pickers[index] = worker = state.estates[seat].send_worker(seat)
        state.emit(events.WorkerPlaced, seat, worker.role, self.space)
        # The masters are called now, though they move last, so that a preview names them all.
        row = index // state.box.columns
        track, spaces = TRACKS[row], state.workers_in_row(row)
        owners = moving_masters(state, seat, track)
        for owner in reversed(owners):
            state.pending.append(MoveMaster(owner, track, spaces, seat, self.space[0]))
        if self.leaves != "none":
            _pick(state, seat, index, self.leaves)
        for owner in owners:
            state.emit(events.MasterCalled, owner, track, spaces)

    def own_refusal(self, state: TeaState, seat: int) -> Reason | None:
        if self.space not in state.box.spaces:
            return reasons.NoSuchPlace()
        worker = state.pickers[state.box.spaces.index(self.space)]
        return reasons.Occupied(worker.seat) if worker else _missing(self.leaves)


class Pick(Choice):
    """Pick from a space without a worker, as a reward."""

    form = "pick {space} {leaves}"
    space: str
    leaves: str

    def answer(self, state: TeaState, seat: int) -> None:
        _pick(state, seat, state.box.spaces.index(self.space), self.leaves)

    def refusal(self, state: TeaState) -> Reason | None:
        if not any(isinstance(move, Pick) for move in state.options):
            return None
        return _missing(self.leaves) if self.space in state.box.spaces else reasons.NoSuchPlace()


class TakeBud(Choice):
    """Take the bud that a pick has offered."""

    form = "bud"

    def answer(self, state: TeaState, seat: int) -> None:
        assert isinstance(state.deciding, OfferBud)
        estate = state.estates[seat]
        estate.reserve = with_item(estate.reserve, state.deciding.tea)
        state.buds[state.box.spaces.index(state.deciding.space)] = ""
        state.emit(events.BudTaken, seat, state.deciding.tea)


class Discard(Choice):
    """Return one cube from overfull baskets to the bag."""

    form = "discard {tea} {moisture}"
    tea: str
    moisture: int

    def answer(self, state: TeaState, seat: int) -> None:
        baskets = state.estates[seat].baskets
        baskets[self.tea] = added(baskets[self.tea], self.moisture, -1)
        state.return_to_bag(self.tea, 1)
        state.emit(events.Discarded, seat, self.tea, self.moisture)
        _check_baskets(state, seat)

    def refusal(self, state: TeaState) -> Reason | None:
        asked = isinstance(state.deciding, TrimBaskets)
        return reasons.NotInThatBasket(self.tea, self.moisture) if asked else None


class OfferBud(Pending):
    """The decision whether to take a space's bud."""

    space: str
    tea: str

    def resolve(self, state: TeaState) -> Moves:
        return _BUD_OR_SKIP


class TrimBaskets(Pending):
    """The decision which cube to discard from overfull baskets."""

    excess: int

    def resolve(self, state: TeaState) -> Moves:
        return sum(map(_discards, TEAS, state.estates[self.seat].baskets.values()), ())


MOVES = (Harvest, Pick, TakeBud, Discard)
_BUD_OR_SKIP = (TakeBud(), Skip())


def _missing(leaves: str) -> Reason | None:
    if leaves == "mixed":
        return reasons.TooFewToMix()
    return reasons.NoneThere(leaves) if leaves in TEAS else None


@cache
def split(cubes: Three, leaves: str) -> tuple[Three, Three]:
    """Divide a space's cubes into those that a pick takes and those that it leaves."""
    oolong, black, green = (
        min(count, 1) if leaves == "mixed" else count * (leaves == tea)
        for tea, count in zip(TEAS, cubes, strict=True)
    )
    return (oolong, black, green), (cubes[0] - oolong, cubes[1] - black, cubes[2] - green)


def _pick(state: TeaState, seat: int, index: int, leaves: str) -> None:
    baskets, space = state.estates[seat].baskets, state.box.spaces[index]
    moisture = state.moisture(index % state.box.columns)
    taken, state.bushes[index] = split(state.bushes[index], leaves)
    for tea, count in zip(TEAS, taken, strict=True):
        if count:
            baskets[tea] = added(baskets[tea], moisture, count)
    if state.log is not None:
        state.emit(events.Picked, seat, space, events.listed(taken), moisture)
    _check_baskets(state, seat)
    if state.bushes[index] == NOTHING and state.buds[index]:
        state.pending.append(OfferBud(seat, space, state.buds[index]))


def _check_baskets(state: TeaState, seat: int) -> None:
    if (excess := state.estates[seat].basket_cubes - state.box.basket_limit) > 0:
        state.pending.append(TrimBaskets(seat, excess))


def _leaves(cubes: Three) -> list[str]:
    teas = [tea for tea, count in zip(TEAS, cubes, strict=True) if count]
    return [*teas, "mixed"] if sum(cubes) > 1 else teas


@cache
def _harvests(space: str, cubes: Three) -> Moves:
    return tuple(Harvest(space, leaves) for leaves in (*_leaves(cubes), "none"))


@cache
def _picks(space: str, cubes: Three) -> Moves:
    return tuple(Pick(space, leaves) for leaves in _leaves(cubes))


@cache
def _discards(tea: str, cubes: Three) -> Moves:
    return tuple(Discard(tea, moisture) for moisture in MOISTURES if cubes[moisture])


def harvest_moves(state: TeaState) -> list[Move]:
    """Return the legal harvests on all the free spaces."""
    moves: list[Move] = []
    for space, cubes, worker in zip(state.box.spaces, state.bushes, state.pickers, strict=True):
        if worker is None:
            moves += _harvests(space, cubes)
    return moves


def pick_moves(state: TeaState) -> Moves:
    """Return the picks that a `harvest` effect allows."""
    return sum(map(_picks, state.box.spaces, state.bushes), ())
