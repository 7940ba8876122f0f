"""The one search, for bots, analysis, hints and reviews: solve the end if it fits, or else grow a tree."""

from collections.abc import Sequence
from typing import NamedTuple

from ilha.bots.endgame import solve
from ilha.bots.judge import Judge
from ilha.bots.net import CERTAIN, Forecast
from ilha.bots.thinking import Thinking
from ilha.bots.tree import Branch, branch_out, most_urgent, plan, visit
from ilha.core.move import Move
from ilha.core.state import State

_PER_CENT = CERTAIN // 100
_SOLVED_FOR_ONE_JUDGED = 2  # positions, which cost the solver far less than the tree


class Effort(NamedTuple):
    """How much a search may do."""

    positions: int
    decks: int  # imagined


MASTER = Effort(positions=300, decks=2)
ADVICE = Effort(positions=600, decks=3)  # for analysis, hints and reviews


class Line(NamedTuple):
    """A first move, with the end that the search expects after it."""

    move: Move
    forecast: Forecast
    plan: tuple[Move, ...] = ()  # what its player might do next


def per_cent(forecast: Forecast, seat: int) -> int:
    """Return the seat's chance in whole per cent. The net cannot tell closer chances apart."""
    return (forecast[0][seat] + _PER_CENT // 2) // _PER_CENT


def ranked(lines: Sequence[Line], seat: int) -> list[Line]:
    """Return the lines in order of the seat's chance of winning, and then of its margin."""
    return sorted(lines, key=lambda line: (-per_cent(line.forecast, seat), -line.forecast[1][seat]))


class _Root:
    """Keeps every seat's weighted mean forecast for each first move."""

    def __init__(self, judge: Judge, state: State, moves: Sequence[Move]) -> None:
        self.judge, self.state, self.seat = judge, state, state.decider
        self.branches = branch_out(judge, state, moves, is_root=True)
        self.found = {branch: [(branch.weight, branch.forecast)] for branch in self.branches}

    def visit(self, branch: Branch) -> None:
        before = branch.weight
        forecast = visit(self.judge, self.seat, branch)
        self.found[branch].append((branch.weight - before, forecast))

    def lines(self, branches: Sequence[Branch]) -> list[Line]:
        """Return a line for each move of these branches, best first."""
        lines = []
        for branch in branches:
            chances, leads = (
                [
                    sum([weight * forecast[part][seat] for weight, forecast in self.found[branch]])
                    // branch.weight
                    for seat in range(self.state.players)
                ]
                for part in (0, 1)
            )
            first, *twins = branch.moves
            lines.append(Line(first, (chances, leads), plan(self.state, branch)))
            lines += [Line(twin, (chances, leads)) for twin in twins]
        return ranked(lines, self.seat)


def solved(judge: Judge, state: State, effort: Effort) -> Thinking[dict[Move, Forecast] | None]:
    """Return how each legal move ends, or None if the end is not near enough to tell."""
    if not judge.evaluator.is_ending(state):
        return None
    return (yield from solve(judge, state, effort.positions * _SOLVED_FOR_ONE_JUDGED))


def sensible(judge: Judge, state: State) -> Sequence[Move]:
    legal = state.legal_moves()
    return [move for move in legal if not judge.evaluator.silly_kind(state, move)] or legal


def search(judge: Judge, state: State, effort: Effort) -> Thinking[list[Line]]:
    """Return every sensible move, best first."""
    if ends := (yield from solved(judge, state, effort)):
        return ranked([Line(move, ends[move]) for move in sensible(judge, state)], state.decider)
    return (yield from grow(judge, state, effort))


def grow(judge: Judge, state: State, effort: Effort) -> Thinking[list[Line]]:
    """Rank the sensible moves by the tree alone. One that had little thought never outranks the others."""
    start = judge.positions
    root = _Root(judge, state, sensible(judge, state))
    branches = root.branches
    while len(branches) > 1 and (spent := judge.positions - start) < effort.positions:
        root.visit(most_urgent(branches))
        yield
        second, most = sorted([branch.visits for branch in branches])[-2:]
        # Stop once the rest of the effort is unlikely to change the answer.
        if spent * 5 > effort.positions and (most - second) * spent * 2 > (effort.positions - spent) * most:
            break
    most = max(branch.visits for branch in branches)
    tried = [branch for branch in branches if branch.visits * 3 >= most]
    best = root.lines(tried)
    if judge.has_style:  # Its taste is in the worths, which ranking by chance would ignore.
        favourite = max(tried, key=lambda branch: branch.worth).moves[0]
        best.sort(key=lambda line: line.move is not favourite)
    return best + root.lines([branch for branch in branches if branch.visits * 3 < most])


def compare(judge: Judge, state: State, moves: Sequence[Move], effort: Effort) -> Thinking[list[Line]]:
    """Rank the given moves, however poor, giving each an equal share of the effort."""
    if ends := (yield from solved(judge, state, effort)):
        return ranked([Line(move, ends[move]) for move in moves], state.decider)
    root = _Root(judge, state, moves)
    for branch in root.branches:
        enough = judge.positions + effort.positions // len(root.branches)
        while judge.positions < enough:
            root.visit(branch)
            yield
    return root.lines(root.branches)
