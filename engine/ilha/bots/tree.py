"""A tree search on the net's forecasts. It grows where a move looks good, or has had little thought."""

from collections.abc import Sequence
from math import isqrt

from ilha.bots.judge import Judge, mean
from ilha.bots.net import UNIT, Forecast, power
from ilha.core.move import Move
from ilha.core.state import State

_CURIOSITY = 3  # how far an untried move's urge reaches, in doubts
_FIRST_WEIGHT = 3


class Node:
    """A position in the tree, with the net's forecast and any branches grown from it."""

    __slots__ = ("branches", "forecast", "state")

    def __init__(self, state: State, forecast: Forecast) -> None:
        self.state, self.forecast = state, forecast
        self.branches: list[Branch] = []


class Branch:
    """Moves that lead to positions alike, and the mean worth to their player of all that was found there."""

    __slots__ = ("bonus", "forecast", "moves", "nodes", "total", "urge", "visits", "weight", "worth")

    def __init__(self, move: Move, nodes: list[Node], forecast: Forecast, worth: int, bonus: int) -> None:
        self.bonus, worth = bonus, worth + bonus  # The bonus is a style's liking for the move itself.
        self.moves, self.nodes, self.forecast = [move], nodes, forecast  # a node for each imagined deck
        self.worth, self.total, self.weight = worth, worth * _FIRST_WEIGHT, _FIRST_WEIGHT
        self.visits, self.urge = 1, 0


def branch_out(judge: Judge, state: State, moves: Sequence[Move], is_root: bool = False) -> list[Branch]:
    """Return a branch for each of the moves that leads somewhere new, best first."""
    seat = state.decider
    found: dict[int, Branch] = {}
    for move in moves:
        nodes = [Node(after, judge.forecast(after)) for after in judge.after(state, move)]
        forecast = nodes[0].forecast if len(nodes) == 1 else mean([node.forecast for node in nodes])
        if twin := found.get(id(forecast)):
            twin.moves.append(move)
        else:
            bonus = judge.style.of_move(move) if is_root else 0
            found[id(forecast)] = Branch(move, nodes, forecast, judge.worth(forecast, seat), bonus)
    branches = sorted(found.values(), key=lambda branch: -branch.worth)
    point = judge.point(branches[0].forecast, seat)
    doubt = point * judge.evaluator.tuning.doubt // 100
    odds = [power((branch.worth - branches[0].worth) * UNIT // doubt) for branch in branches]
    total = sum(odds)
    for branch, each in zip(branches, odds, strict=True):
        branch.urge = doubt * _CURIOSITY * each // total
    return branches


def most_urgent(branches: Sequence[Branch]) -> Branch:
    """Return the branch to visit next: one that looks good, or has had little thought."""
    if len(branches) == 1:
        return branches[0]
    root = isqrt(16 * sum([branch.visits for branch in branches]) - 16 * len(branches) + 16)
    urges = [branch.worth + branch.urge * root // (4 * branch.visits) for branch in branches]
    return branches[urges.index(max(urges))]


def visit(judge: Judge, seat: int, branch: Branch) -> Forecast:
    """Follow the most urgent line from the seat's branch, and grow the tree at its end."""
    path = []
    while True:
        path.append((seat, branch))
        node = branch.nodes[branch.visits % len(branch.nodes)]
        if node.state.player is None:
            judge.positions += 1
            found = node.forecast
            break
        seat = node.state.player
        if not node.branches:
            node.branches = branch_out(judge, node.state, judge.evaluator.candidates(node.state))
            if len(node.branches) > 1:
                found = node.branches[0].forecast
                break
        branch = most_urgent(node.branches)
    worths = [judge.worth(found, each) for each in range(node.state.players)]
    for seat, branch in path:
        weight = _FIRST_WEIGHT + branch.visits  # a later visit sees further, so it counts for more
        branch.visits += 1
        branch.weight += weight
        branch.total += (worths[seat] + branch.bonus) * weight
        branch.worth = branch.total // branch.weight
    return found


def plan(root: State, branch: Branch) -> tuple[Move, ...]:
    """Return the player's next moves, as far as no draw, rival's choice or new turn comes between."""
    moves: list[Move] = []
    while len(branch.nodes) == 1 and (node := branch.nodes[0]).branches:
        if (node.state.player, node.state.active, node.state.round) != (root.player, root.active, root.round):
            break
        branch = max(node.branches, key=lambda each: each.visits)
        moves.append(branch.moves[0])
    return tuple(moves)
