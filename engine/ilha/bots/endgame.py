"""Solves the end of a game: every legal move, with every seat playing for the win and then the margin."""

from collections.abc import Hashable
from typing import NamedTuple

from ilha.bots.judge import Judge, mean
from ilha.bots.net import Forecast, outcome
from ilha.bots.thinking import Thinking
from ilha.core.move import Move
from ilha.core.state import State

_PAUSE_EVERY = 200  # positions
_DEEPEST = 60  # decisions, well within Python's stack
_UNFORCED_DISCOUNT = 20  # A chance that rivals could take away loses one part in so many.


class _TooLarge(Exception):
    """The search has used up its positions."""


class _Ending(NamedTuple):
    """How a position ends."""

    forecast: Forecast  # if every seat plays for itself
    forced: int  # the solving seat's chance, if every rival plays against it


def solve(judge: Judge, root: State, positions: int) -> Thinking[dict[Move, Forecast] | None]:
    """Return how each move ends, or None if finding out would take more positions.

    At three or four players, a rival who cannot win may still decide who does. So a win that is
    forced counts for a little more than one that needs such a rival to play for their own points.
    """
    solver, left = root.decider, positions
    solved: dict[Hashable, _Ending] = {}

    def ending_of(state: State, depth: int) -> Thinking[_Ending]:
        if (seat := state.player) is None:
            forecast = outcome(state.scores())
            return _Ending(forecast, forecast[0][solver])
        if (key := state.key()) not in solved:
            forecasts, forced = zip(*(yield from endings(state, depth)).values(), strict=True)
            best = max(forecasts, key=lambda forecast: (forecast[0][seat], forecast[1][seat]))
            solved[key] = _Ending(best, max(forced) if seat == solver else min(forced))
        return solved[key]

    def endings(state: State, depth: int) -> Thinking[dict[Move, _Ending]]:
        nonlocal left
        found = {}
        for move in state.legal_moves():
            left -= 1
            if left < 0 or depth > _DEEPEST:
                raise _TooLarge
            if not left % _PAUSE_EVERY:
                yield
            by_deck = []
            for after in judge.after(state, move):
                by_deck.append((yield from ending_of(after, depth + 1)))
            forecasts, forced = zip(*by_deck, strict=True)
            found[move] = _Ending(mean(forecasts), sum(forced) // len(forced))
        return found

    try:
        found = yield from endings(root, 0)
    except _TooLarge:
        return None
    return {move: _discounted(ending, solver) for move, ending in found.items()}


def _discounted(ending: _Ending, solver: int) -> Forecast:
    """Return the forecast with a little of the solver's unforced chance given to the rivals."""
    chances, leads = ending.forecast
    loss = max(0, chances[solver] - ending.forced) // _UNFORCED_DISCOUNT
    share = loss // (len(chances) - 1)
    return [chance + (-loss if seat == solver else share) for seat, chance in enumerate(chances)], leads
