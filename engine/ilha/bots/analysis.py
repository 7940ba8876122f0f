"""Each seat's chance of winning, and what each move would make of it."""

from dataclasses import dataclass
from math import isqrt

from ilha.bots.features import POINT
from ilha.bots.judge import Judge
from ilha.bots.net import CERTAIN, Forecast, outcome
from ilha.bots.search import ADVICE, Line, grow, per_cent, ranked, solved
from ilha.bots.thinking import Thinking
from ilha.core.move import Move
from ilha.game import Game


@dataclass(frozen=True)
class RatedMove:
    """A legal move, with what its player can expect after it."""

    move: Move
    chance: float  # that its player wins, to the nearest hundredth
    margin: float  # the points by which that player can expect to finish ahead of the rivals' mean


@dataclass(frozen=True)
class Analysis:
    """Each seat's chance of winning, and a rating of every legal move."""

    chances: list[float]  # by seat, after the best move; a shared win counts in part
    moves: list[RatedMove]  # every legal one, best first


def _sharpened(forecast: Forecast) -> Forecast:
    """Push the chances apart. The net learnt from games with exploring moves, so it is too modest."""
    chances, leads = forecast
    odds = [isqrt(isqrt(isqrt(chance**11))) for chance in chances]  # to the power of 11/8
    return [each * CERTAIN // sum(odds) for each in odds], leads


def analysing(game: Game) -> Thinking[Analysis]:
    """Do the work of `ilha.analyse` in steps, for a caller that may want to stop."""
    if (seat := game.player) is None:
        return Analysis([chance / CERTAIN for chance in outcome(game.scores())[0]], [])
    state, judge = game.view(), Judge(game, 0, ADVICE.decks)
    if ends := (yield from solved(judge, state, ADVICE)):
        # Of moves that end alike, a sensible one comes first.
        order = sorted(ends, key=lambda move: bool(judge.evaluator.silly_kind(state, move)))
        lines = ranked([Line(move, ends[move]) for move in order], seat)
    else:
        lines = yield from grow(judge, state, ADVICE)
        silly = [move for move in state.legal_moves() if move not in {line.move for line in lines}]
        lines += [Line(move, judge.glance(state, move)) for move in silly]
        lines = [line._replace(forecast=_sharpened(line.forecast)) for line in lines]
    best, *others = lines
    top = per_cent(best.forecast, seat), best.forecast[1][seat]
    moves = []
    for move, forecast, _ in (best, *ranked(others, seat)):
        # A glance may flatter a move, but the search has found it no better than the best.
        chance, lead = min(top, (per_cent(forecast, seat), forecast[1][seat]))
        moves.append(RatedMove(move, chance / 100, lead / POINT))
    # The rivals share what the rounded chance leaves.
    rivals = [(chance or 1e-9) * (other != seat) for other, chance in enumerate(best.forecast[0])]
    chances = [(1 - moves[0].chance) * chance / sum(rivals) for chance in rivals]
    chances[seat] = moves[0].chance
    return Analysis(chances, moves)
