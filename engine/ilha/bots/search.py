"""The one search: a beam to the end of the turn, then the best few lines played on for some turns more.

Its generators pause now and then, so that whoever drives them can stop.
"""

from collections.abc import Generator, Hashable
from typing import NamedTuple, TypeVar

from ilha.bots.judge import Judge
from ilha.core.move import Move
from ilha.core.state import State

Result = TypeVar("Result")
Thinking = Generator[None, None, Result]


class Effort(NamedTuple):
    width: int  # of the beam
    positions: int  # once it has judged this many, the search hurries to an answer
    rivals: int = 0  # how many first moves are played on beyond the turn
    turns: int = 0  # and for how many turns
    doubt: int = 400  # a move this far behind the best, in hundredths of a point, is not pursued


class Line(NamedTuple):
    value: int
    moves: tuple[Move, ...]  # the searcher's own, to the end of the turn
    state: State


def finish(thinking: Thinking[Result]) -> Result:
    while True:
        try:
            next(thinking)
        except StopIteration as end:
            result: Result = end.value
            return result


def _turn(state: State) -> tuple[int, int, bool]:
    return state.round, state.active, state.player is None


def _best_first(lines: list[Line]) -> list[Line]:
    return sorted(lines, key=lambda line: -line.value)


def first_steps(judge: Judge, state: State) -> list[Line]:
    return [Line(value, (move,), after) for value, move, after in judge.outcomes(state)]


def beam(judge: Judge, root: State, starts: list[Line], effort: Effort) -> Thinking[list[Line]]:
    """The best line to the end of the turn for each first move that lasts, best first.

    Others who must decide inside the turn do what looks best to them one move ahead.
    """
    seat, turn = root.player or 0, _turn(root)
    ended: dict[Move, Line] = {}
    seen: set[Hashable] = set()
    frontier = starts
    while frontier:
        width = max(effort.width, len(starts) * (frontier is starts))
        following: list[Line] = []
        for value, moves, state in _kept(frontier, width if judge.positions < effort.positions else 1, seen):
            while _turn(state) == turn and state.player != seat:
                state = judge.outcomes(state)[0][2]
                value = judge.lead(state, seat)
            if _turn(state) == turn:
                following += [Line(new, (*moves, move), after) for new, move, after in judge.outcomes(state)]
            elif moves[0] not in ended or value > ended[moves[0]].value:
                ended[moves[0]] = Line(value, moves, state)
            yield
        frontier = _best_first(following)
        frontier = [line for line in frontier if line.value >= frontier[0].value - effort.doubt]
    return _best_first([*ended.values()])


def _kept(lines: list[Line], width: int, seen: set[Hashable]) -> list[Line]:
    """The best lines, merging the orders that reach one position."""
    kept: list[Line] = []
    for line in lines:
        if len(kept) < width and (key := line.state.key()) not in seen:
            seen.add(key)
            kept.append(line)
    return kept or lines[:1]


def play_on(judge: Judge, seat: int, lines: list[Line], effort: Effort) -> Thinking[list[Line]]:
    """Everyone plays one move ahead, all lines in step. A line's value leans on its later turns."""
    states = [line.state for line in lines]
    totals, weights = [line.value for line in lines], [1] * len(lines)
    running = [*range(len(lines))]
    for number in range(effort.turns):
        if len(running) < 2 or judge.positions >= effort.positions:
            break
        for index in running:
            state, turn = states[index], _turn(states[index])
            while _turn(state) == turn and state.player is not None:
                state = judge.outcomes(state)[0][2]
            states[index] = state
            totals[index] += judge.lead(state, seat) * (number + 2)
            weights[index] += number + 2
            yield
        best = max(totals[index] // weights[index] for index in running)
        running = [index for index in running if totals[index] // weights[index] >= best - effort.doubt // 2]
    valued = zip(lines, totals, weights, strict=True)
    return _best_first([line._replace(value=total // weight) for line, total, weight in valued])


def search(judge: Judge, root: State, effort: Effort) -> Thinking[list[Line]]:
    """The moves worth a thought, best first. An obvious move comes back alone and at once."""
    steps = first_steps(judge, root)
    starts = [line for line in steps[: effort.width] if line.value >= steps[0].value - effort.doubt]
    if len(starts) == 1:
        return starts
    lines = yield from beam(judge, root, starts, effort)
    close = [line for line in lines[: effort.rivals] if line.value >= lines[0].value - effort.doubt // 2]
    if len(close) > 1:
        return (yield from play_on(judge, root.player or 0, close, effort))
    return lines


def compare(judge: Judge, root: State, starts: list[Line], effort: Effort) -> Thinking[list[Line]]:
    """A value for each of these first moves, however poor, found with equal care."""
    lines = []
    for start in starts:
        share = effort._replace(width=max(1, effort.width // 2), positions=judge.positions + effort.positions)
        lines += yield from beam(judge, root, [start], share)
    patient = effort._replace(positions=judge.positions + effort.positions, doubt=10**9)
    return (yield from play_on(judge, root.player or 0, lines, patient))
