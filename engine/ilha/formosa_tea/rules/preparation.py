"""The preparation phase between rounds."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ilha.core.events import RoundStarted
from ilha.formosa_tea.rules import effects, events
from ilha.formosa_tea.rules.components import TRACKS, added
from ilha.formosa_tea.rules.pending import Moves, Pending
from ilha.formosa_tea.rules.process import Walk, moving_masters

if TYPE_CHECKING:
    from ilha.formosa_tea.rules.state import TeaState

Weather = tuple[tuple[int, int], ...]  # each tile's face showing, and its other face


class HistoryDue(Pending):
    """Pending work that gives every player the effect of the round's event card."""

    def resolve(self, state: TeaState) -> Moves:
        card = state.timeline[state.round - 1]
        state.emit(events.HistoryHappened, card.year, card.name)
        for seat in reversed(state.clockwise_from(self.seat)):
            effects.give(state, seat, card.effect, "event")
        return ()


def end_work(state: TeaState) -> None:
    """End the work phase: move the masters, then apply the event. The last round stops after these."""
    state.emit(events.WorkEnded, state.round)
    state.active, state.acted = state.start_player, False
    walks = [
        Walk(seat, track, workers)
        for row, track in enumerate(TRACKS)
        if (workers := state.workers_in_row(row))
        for seat in moving_masters(state, state.start_player, track)
    ]
    state.pending += [HistoryDue(state.start_player), *reversed(walks)]


def next_weather(weather: Weather) -> Weather:
    """Return the next round's weather: the first tile is flipped and moved to the end."""
    showing, other = weather[0]
    return (*weather[1:], (other, showing))


def start_round(state: TeaState, start_player: int) -> None:
    """Start the next round: bring the workers home, change the weather and grow new leaves."""
    box = state.box
    state.round += 1
    extra = 0 < box.extra_master_round <= state.round
    for estate in state.estates:
        estate.farmers, estate.masters = box.farmers, box.masters + extra - len(estate.batches)
    state.pickers, state.berths = [None] * len(state.pickers), [None] * len(state.berths)
    state.pedlars, state.passes, state.start_player = (), 0, start_player
    state.emit(events.WorkersReturned)
    if box.extra_master_round == state.round:
        state.emit(events.MasterJoined)
    state.weather = next_weather(state.weather)
    state.emit(events.WeatherChanged, tuple(map(state.moisture, range(box.columns))))
    growth = [box.growth[state.moisture(column)] for column in range(box.columns)] * len(TRACKS)
    if grown := sum([grow(state, index, wanted) for index, wanted in enumerate(growth)]):
        state.emit(events.LeavesGrew, grown)
    state.emit(RoundStarted, state.round, start_player)


def grow(state: TeaState, index: int, wanted: int) -> int:
    """Draw cubes for one space, as far as it has room and the bag has any. Returns how many."""
    count = min(wanted, state.box.space_limit - sum(state.bushes[index]), sum(state.bag))
    for _ in range(count):
        state.bushes[index] = added(state.bushes[index], state.draw_cube(), 1)
    return count
