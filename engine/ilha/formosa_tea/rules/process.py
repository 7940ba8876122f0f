"""Masters moving along the process tracks, and what each space does to their batch."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ilha.core.message import Reason
from ilha.formosa_tea.rules import events, reasons
from ilha.formosa_tea.rules.components import SCENTED, TEAS, TRACKS, Components, Effect
from ilha.formosa_tea.rules.estate import Batch, with_item, without_item
from ilha.formosa_tea.rules.pending import Choice, Moves, Pending

if TYPE_CHECKING:
    from ilha.formosa_tea.rules.state import TeaState


class Step(Choice):
    """Move a called master space by space, with the effect of each."""

    form = "step"

    def answer(self, state: TeaState, seat: int) -> None:
        assert isinstance(state.deciding, MoveMaster)
        track = state.deciding.track
        spaces = min(state.deciding.spaces, spaces_left(state, seat, track))
        state.pending += [Walk(seat, track, 1)] * spaces


class Rush(Choice):
    """Move a called master straight to the end of its track, with no effects."""

    form = "rush"

    def answer(self, state: TeaState, seat: int) -> None:
        assert isinstance(state.deciding, MoveMaster)
        batches, track = state.estates[seat].batches, state.deciding.track
        batches[track] = batches[track].at(state.box.ends[track])
        state.emit(events.Rushed, seat, track)


class LayBud(Choice):
    """Lay a bud from the reserve in the scented factory."""

    form = "lay {tea}"
    tea: str

    def answer(self, state: TeaState, seat: int) -> None:
        estate = state.estates[seat]
        estate.reserve = without_item(estate.reserve, self.tea)
        estate.laid_buds = with_item(estate.laid_buds, self.tea)
        state.emit(events.BudLaid, seat, self.tea)

    def refusal(self, state: TeaState) -> Reason | None:
        asked = any(isinstance(move, LayBud) for move in state.options)
        return reasons.NotInReserve(self.tea) if asked else None


class Skip(Choice):
    """Decline an optional choice."""

    form = "skip"

    def answer(self, state: TeaState, seat: int) -> None:
        state.emit(events.Skipped, seat)


class MoveMaster(Pending):
    """The decision whether a master called by a harvest steps or rushes."""

    track: str
    spaces: int
    harvester_seat: int
    row: str

    def resolve(self, state: TeaState) -> Moves:
        return _STEP_OR_RUSH if self.spaces < spaces_left(state, self.seat, self.track) else _STEP


class Walk(Pending):
    """Move a master, and give it the effect of only the space where it stops."""

    track: str
    spaces: int

    def resolve(self, state: TeaState) -> Moves:
        walk(state, self.seat, self.track, self.spaces)
        return ()


class OfferScenting(Pending):
    """The decision whether to lay a bud on a scenting space."""

    def resolve(self, state: TeaState) -> Moves:
        lays = lay_moves(state, self.seat)
        return (*lays, Skip()) if lays else ()


MOVES = (Step, Rush, LayBud, Skip)
_STEP, _STEP_OR_RUSH = (Step(),), (Step(), Rush())


def spaces_left(state: TeaState, seat: int, track: str) -> int:
    """Return how far the seat's master is from the end of a track."""
    return state.box.ends[track] - state.estates[seat].batches[track].position


def is_moving(state: TeaState, seat: int, track: str) -> bool:
    """Whether the seat has a master on the track, short of its end."""
    batch = state.estates[seat].batches.get(track)
    return batch is not None and batch.position < state.box.ends[track]


def moving_masters(state: TeaState, first_seat: int, track: str) -> list[int]:
    """Clockwise, the seats whose master on the track has yet to reach its end."""
    return [
        seat
        for seat in state.clockwise_from(first_seat)
        if track in state.estates[seat].batches and spaces_left(state, seat, track)
    ]


def lay_moves(state: TeaState, seat: int) -> Moves:
    """Return a move for each kind of bud that the seat may lay."""
    estate = state.estates[seat]
    if len(estate.laid_buds) >= state.box.bud_limit:
        return ()
    return tuple(LayBud(tea) for tea in TEAS if tea in estate.reserve)


def walk(state: TeaState, seat: int, track: str, spaces: int, effects: int = 1) -> None:
    """Move a master, and apply the effect of the space where it stops, `effects` times."""
    batches, end = state.estates[seat].batches, state.box.ends[track]
    position = min(batches[track].position + spaces, end)
    batches[track] = batches[track].at(position)
    if position == end:
        state.emit(events.MasterArrived, seat, track)
        return
    step, effect = state.box.process[track][position - 1]
    state.emit(events.MasterMoved, seat, track, step)
    for _ in range(effects):
        if effect and effect.name == "bud":
            state.pending.append(OfferScenting(seat))
        elif effect:
            treat(state, seat, track, effect)


def can_treat(state: TeaState, seat: int, track: str, effect: Effect) -> bool:
    """Whether a `dry` or `aroma` effect would change the batch on that track."""
    batch = state.estates[seat].batches.get(track)
    if batch is None or track == SCENTED or not effect.amount:
        return False
    return bool(batch.damp or batch.wet) if effect.name == "dry" else bool(batch.dry)


def treat(state: TeaState, seat: int, track: str, effect: Effect) -> None:
    """Apply a `dry` or `aroma` effect to the seat's batch on a track."""
    batches = state.estates[seat].batches
    before = batches[track]
    batches[track] = after = before.treated(effect)
    if after.aroma > before.aroma:
        state.emit(events.AromaRaised, seat, track, after.aroma)
    elif after != before:
        state.emit(events.Dried, seat, track, before.moisture, after.moisture)


def harvest_calls(state: TeaState, seat: int, row: int) -> list[tuple[int, int]]:
    """Whose masters the seat would move by harvesting in the row, in order, and how far each could step."""
    track, spaces = TRACKS[row], state.workers_in_row(row) + 1
    called = moving_masters(state, seat, track)
    return [(other, min(spaces, spaces_left(state, other, track))) for other in called]


def outlook(box: Components, track: str, batch: Batch) -> Batch:
    """A tea's batch as it will be at the end, if its master enters every space that is left."""
    for _, effect in box.process[track][batch.position :]:
        if effect:
            batch = batch.treated(effect)
    return batch.at(box.ends[track])
