"""The moves worth a thought when there is no time for all: most harvests are lesser forms of another."""

from collections.abc import Sequence
from functools import lru_cache
from operator import ge

from ilha.core.move import Move
from ilha.formosa_tea.bot.move_filters import silly_kind
from ilha.formosa_tea.rules.components import NOTHING, TEAS, TRACKS, Three
from ilha.formosa_tea.rules.harvest import Harvest, Pick, split
from ilha.formosa_tea.rules.process import is_moving
from ilha.formosa_tea.rules.state import TeaState
from ilha.formosa_tea.rules.trade import Block

Bush = tuple[str, Three, bool, int]  # its space, its cubes, whether it has a bud, and its moisture


def shortlist(state: TeaState) -> Sequence[Move]:
    """Return the legal moves that are neither silly nor a lesser form of another."""
    options, is_last_berth = state.options, state.berths.count(None) == 1
    kept = [
        move
        for move in options
        if type(move) not in (Harvest, Pick) and (is_last_berth or type(move) is not Block)
        if not silly_kind(state, move)
    ]
    if type(options[0]) is Harvest or type(options[0]) is Pick:
        columns = state.box.columns
        moistures = [*map(state.moisture, range(columns))] * len(TRACKS)
        bushes = [*zip(state.box.spaces, state.bushes, map(bool, state.buds), moistures, strict=True)]
        if type(options[0]) is Pick:
            return [*[Pick(*pick) for pick in _best_picks(*bushes)], *kept]
        for row, track in enumerate(TRACKS):
            free = [bushes[at] for at in range(row * columns, (row + 1) * columns) if not state.pickers[at]]
            kept += [Harvest(*pick) for pick in _best_picks(*free)]
            if free and is_moving(state, state.deciding.seat, track):
                kept.append(Harvest(min(free, key=lambda bush: sum(bush[1]))[0], "none"))
    return kept or options


@lru_cache(maxsize=2000)
def _best_picks(*bushes: Bush) -> list[tuple[str, str]]:
    """Those that no other matches in every tea, in dryness and in buds."""
    picks = [pick for bush in bushes for pick in _picks(*bush)]
    best: list[tuple[tuple[int, ...], str, str]] = []
    for pick in sorted(picks, key=lambda pick: -sum(pick[0])):
        if not any(all(map(ge, other[0], pick[0])) for other in best):
            best.append(pick)
    return [(space, leaves) for _, space, leaves in best]


@lru_cache(maxsize=5000)
def _picks(space: str, cubes: Three, has_bud: bool, moisture: int) -> list[tuple[tuple[int, ...], str, str]]:
    splits = {leaves: split(cubes, leaves) for leaves in (*TEAS, "mixed")}
    return [
        ((*taken, has_bud and left == NOTHING, -moisture), space, leaves)
        for leaves, (taken, left) in splits.items()
        if taken != NOTHING
    ]
