"""Starting a batch, and finishing it."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING

from ilha.core.message import Reason
from ilha.core.move import Move
from ilha.formosa_tea.rules import effects, events, reasons
from ilha.formosa_tea.rules.action import Action
from ilha.formosa_tea.rules.components import GRADES, MOST_SCENTED, NOTHING, SCENTED, TEAS, TRACKS, added
from ilha.formosa_tea.rules.estate import Batch, with_item
from ilha.formosa_tea.rules.pending import Moves
from ilha.formosa_tea.rules.process import spaces_left

if TYPE_CHECKING:
    from ilha.formosa_tea.rules.state import TeaState


class Make(Action):
    """Start a batch with all the leaves in one basket."""

    form = "make {tea}"
    needs = "master"
    tea: str

    def act(self, state: TeaState, seat: int) -> None:
        estate = state.estates[seat]
        estate.masters -= 1
        estate.batches[self.tea] = batch = Batch(self.tea, 0, *estate.baskets[self.tea], 0, ())
        estate.baskets[self.tea] = NOTHING
        size = batch.size
        state.emit(events.BatchStarted, seat, self.tea, size, batch.moisture)
        effects.raise_tech(state, seat, self.tea, sum([size >= least for least in state.box.tech_batches]))

    def own_refusal(self, state: TeaState, seat: int) -> Reason:
        if self.tea not in TEAS:
            return reasons.NoSuchPlace()
        busy = self.tea in state.estates[seat].batches
        return reasons.TrackInUse(self.tea) if busy else reasons.NotInBaskets(self.tea)


class Scent(Action):
    """Start a scented batch with finished tea from the store."""

    form = "scent {tea} {count}"
    needs = "master"
    tea: str
    count: int

    def act(self, state: TeaState, seat: int) -> None:
        estate = state.estates[seat]
        estate.masters -= 1
        estate.take_from_store(self.tea, self.count)
        estate.batches[SCENTED] = Batch(self.tea, 0, self.count, 0, 0, 0, ())
        state.emit(events.ScentingStarted, seat, self.tea, self.count)

    def own_refusal(self, state: TeaState, seat: int) -> Reason:
        estate = state.estates[seat]
        if SCENTED in estate.batches:
            return reasons.TrackInUse(SCENTED)
        if not 1 <= self.count <= MOST_SCENTED:
            return reasons.ScentingSize(MOST_SCENTED)
        return reasons.StoreLacks(self.tea, self.count, sum(estate.store.get(self.tea, NOTHING)))


class Finish(Action):
    """Finish a batch whose master has reached the end of its track."""

    form = "finish {track}"
    needs = ""
    track: str

    def act(self, state: TeaState, seat: int) -> None:
        estate = state.estates[seat]
        batch = estate.batches.pop(self.track)
        estate.masters += 1
        estate.skills = with_item(estate.skills, *batch.skills)
        (_finish_scenting if self.track == SCENTED else _grade)(state, seat, batch)

    def own_refusal(self, state: TeaState, seat: int) -> Reason:
        if self.track not in state.estates[seat].batches:
            return reasons.NoBatch(self.track)
        return reasons.NotAtEnd(self.track, spaces_left(state, seat, self.track))


def _grade(state: TeaState, seat: int, batch: Batch) -> None:
    estate, size, grade = state.estates[seat], batch.size, batch.grade
    estate.store[batch.tea] = added(estate.store[batch.tea], GRADES.index(grade), size)
    state.emit(events.BatchFinished, seat, batch.tea, size, grade)
    if grade == "good":
        estate.good_batches += 1
        effects.score(state, seat, state.box.good_batch[size - 1], "good")


def _finish_scenting(state: TeaState, seat: int, batch: Batch) -> None:
    estate = state.estates[seat]
    aroma = batch.scent(estate.laid_buds)
    state.spent += (*[f"{batch.tea} cubes"] * batch.size, *[f"{bud} buds" for bud in estate.laid_buds])
    estate.laid_buds = ()
    estate.scented_batches += 1
    state.emit(events.ScentingFinished, seat, batch.tea, batch.size, aroma)
    effects.score(state, seat, aroma * batch.size, "scented")
    effects.raise_tech(state, seat, batch.tea, 1)


MOVES = (Make, Scent, Finish)
_MAKES = {tea: Make(tea) for tea in TEAS}
_FINISHES = {track: Finish(track) for track in TRACKS}


@cache
def _scents(tea: str, held: int) -> Moves:
    return tuple(Scent(tea, count) for count in range(1, min(held, MOST_SCENTED) + 1))


def batch_moves(state: TeaState, seat: int) -> list[Move]:
    """Return the seat's legal moves that start or finish a batch."""
    estate, ends = state.estates[seat], state.box.ends
    moves: list[Move] = []
    for track, batch in estate.batches.items():
        if batch.position == ends[track]:
            moves.append(_FINISHES[track])
    if estate.masters:
        for tea, cubes in estate.baskets.items():
            if cubes != NOTHING and tea not in estate.batches:
                moves.append(_MAKES[tea])
        if SCENTED not in estate.batches:
            for tea, stock in estate.store.items():
                if stock != NOTHING:
                    moves += _scents(tea, sum(stock))
    return moves
