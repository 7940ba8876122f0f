"""Solves the end of a game: every legal move, with every seat playing for the win and then the margin."""

from collections.abc import Hashable

from ilha.bots.judge import Judge, mean
from ilha.bots.net import Forecast, outcome
from ilha.bots.thinking import Thinking
from ilha.core.move import Move
from ilha.core.state import State

_PAUSE_EVERY = 200  # positions
_DEEPEST = 60  # decisions, well within Python's stack


class _TooLarge(Exception):
    pass


def solve(judge: Judge, root: State, positions: int) -> Thinking[dict[Move, Forecast] | None]:
    """How each move ends, or None if finding out would take more positions."""
    solved: dict[Hashable, Forecast] = {}
    left = positions

    def ends(state: State, depth: int) -> Thinking[dict[Move, Forecast]]:
        nonlocal left
        found = {}
        for move in state.legal_moves():
            left -= 1
            if left < 0 or depth > _DEEPEST:
                raise _TooLarge
            if not left % _PAUSE_EVERY:
                yield
            forecasts = []
            for after in judge.after(state, move):
                if (seat := after.player) is None:
                    forecasts.append(outcome(after.scores()))
                    continue
                if (key := after.key()) not in solved:
                    later = yield from ends(after, depth + 1)
                    solved[key] = max(later.values(), key=lambda end: (end[0][seat], end[1][seat]))
                forecasts.append(solved[key])
            found[move] = mean(forecasts)
        return found

    try:
        return (yield from ends(root, 0))
    except _TooLarge:
        return None
