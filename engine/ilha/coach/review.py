"""A game's chances of winning, turning points and mistakes, judged by what could be known at the time."""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from ilha.bots.net import Forecast
from ilha.bots.search import per_cent
from ilha.coach.advice import CLOSE, MISTAKE, Adviser, Contrast
from ilha.core.move import Move
from ilha.game import Game

_SUSPECTS = 16  # decisions that get a search
_MOST = 5  # mistakes for a seat
_TURNING_POINTS = 3
_SWING = 10  # per cent
_APART = 4  # decisions between two turning points
_SCREENED = 30  # the progress, per cent, once every decision has been checked one move ahead
_SCREENING_TIME = 0.55  # on a slow device the rest is kept for the searches


class Mistake(NamedTuple):
    """A decision that lost much, with the better move and the reasons."""

    decision: int  # how many came before it
    seat: int
    contrast: Contrast
    loss: int  # in the unit of MISTAKE


class TurningPoint(NamedTuple):
    """A decision after which the chances of winning changed sharply."""

    decision: int
    seat: int  # whose chance rose most


class Review(NamedTuple):
    """The result of reviewing a game."""

    chances: list[list[int]]  # per cent, after each number of decisions, by seat
    turning_points: list[TurningPoint]
    mistakes: list[Mistake]  # in the order of play
    is_whole: bool  # false if time ran out, so that some mistakes may be missing


class _Suspect(NamedTuple):
    suspicion: int
    decision: int
    rivals: list[Move]


def reviewing(
    game: Game, first: int = 0, spent: Callable[[], float] = lambda: 0
) -> Iterator[Review | int | None]:
    """Review a game in steps: yield the progress per cent, or None to pause, and last the `Review`.

    No decision before `first` is blamed. `spent` gives the share of its time that has gone.
    """
    history, moves, adviser = game.history(), game.moves, Adviser(game)
    chances = []
    for moment in history:
        chances.append(_per_cents(adviser.judge.forecast(moment.view)))
        yield None
    movers = {decision: history[decision].view.decider for decision in range(first, len(moves))}
    people_first = sorted(movers, key=lambda decision: bool(game.tags.bot_at(movers[decision])))
    suspects: list[list[_Suspect]] = [[] for _ in range(game.players)]
    is_whole = True
    for done, decision in enumerate(people_first):
        if spent() > _SCREENING_TIME:
            is_whole = False
            break
        suspicion, rivals = adviser.estimate_loss(history[decision].view, moves[decision])
        if suspicion >= CLOSE:
            suspects[movers[decision]].append(_Suspect(suspicion, decision, rivals))
        yield None if done % 25 else _SCREENED * done // len(movers)
    mistakes: list[Mistake] = []
    chosen = _in_order(game, suspects)[:_SUSPECTS]
    for done, (_, decision, rivals) in enumerate(chosen):
        yield _SCREENED + (100 - _SCREENED) * done // len(chosen)
        state, seat = history[decision].view, movers[decision]
        if sum(mistake.seat == seat for mistake in mistakes) == _MOST:
            continue
        if spent() > 1:
            is_whole = False
            break
        loss = yield from adviser.loss(state, moves[decision], rivals)
        if loss.worth >= MISTAKE:
            # The graph then shows the same figures as the mistake.
            chances[decision : decision + 2] = _per_cents(loss.best_forecast), _per_cents(loss.forecast)
            mistakes.append(Mistake(decision, seat, (yield from adviser.explained(state, loss)), loss.worth))
    chances[-1] = _per_cents(adviser.judge.forecast(history[-1].view)) if game.is_over else chances[-1]
    yield Review(chances, turning_points(chances), sorted(mistakes), is_whole)


def turning_points(chances: Sequence[Sequence[int]]) -> list[TurningPoint]:
    """Find the largest swings in the chances that are well apart, in the order of play."""
    swings = [
        max((then - now, seat) for seat, (now, then) in enumerate(zip(*pair, strict=True)))
        for pair in pairwise(chances)
    ]
    found: list[TurningPoint] = []
    for decision in sorted(range(len(swings)), key=lambda decision: -swings[decision][0]):
        swing, seat = swings[decision]
        if swing >= _SWING and all(abs(decision - other.decision) >= _APART for other in found):
            found.append(TurningPoint(decision, seat))
    return sorted(found[:_TURNING_POINTS])


def _in_order(game: Game, suspects: Sequence[Sequence[_Suspect]]) -> list[_Suspect]:
    """Each seat's worst first. A person has three looked at for each of a bot's."""
    queue = [
        ((rank + 1) * (3 if game.tags.bot_at(seat) else 1), suspect)
        for seat, own in enumerate(suspects)
        for rank, suspect in enumerate(sorted(own, reverse=True))
    ]
    return [suspect for _, suspect in sorted(queue, key=lambda entry: entry[0])]


def _per_cents(forecast: Forecast) -> list[int]:
    return [per_cent(forecast, seat) for seat in range(len(forecast[0]))]
