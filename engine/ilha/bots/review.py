"""Who was ahead, and each player's costliest decisions, judged by what could be known at the time."""

from collections.abc import Iterator
from typing import NamedTuple

from ilha.bots.judge import Judge
from ilha.bots.search import ADVICE, compare
from ilha.core.move import Move
from ilha.game import Game

_SUSPECTS = 20  # decisions that get a search, shared among the seats
_SHOWN = 3  # a seat
_SLIGHT = 50  # hundredths of a point


class Mistake(NamedTuple):
    decision: int  # how many came before it
    seat: int
    played: Move
    better: Move
    loss: int  # in hundredths of a point


class Review(NamedTuple):
    progress: int  # per cent
    leads: list[list[int]]  # after each number of decisions, by seat, in hundredths of a point
    mistakes: list[Mistake]  # the costliest first


def review(game: Game) -> Iterator[Review | None]:
    """Ever fuller reviews, with pauses between them. The last one's progress is 100."""
    history, seats = game.history(), range(game.players)
    judge = Judge(game, 0, ADVICE.decks)
    leads = [judge.forecast(moment.view)[1] for moment in history]
    yield Review(5, leads, [])
    suspects: list[tuple[Mistake, list[Move]]] = []
    for decision, played in enumerate(game.moves):
        state = history[decision].view
        seat = state.decider
        moves = dict.fromkeys([played, *judge.evaluator.candidates(state)])
        ahead = {move: judge.glance(state, move)[1][seat] for move in moves}
        best = sorted(ahead, key=ahead.__getitem__, reverse=True)[:2]
        if (loss := ahead[best[0]] - ahead[played]) >= _SLIGHT:
            suspects.append(
                (Mistake(decision, seat, played, best[0], loss), [*dict.fromkeys([played, *best])])
            )
        yield None if decision % 20 else Review(5 + 35 * decision // len(history), leads, [])
    suspects.sort(key=lambda suspect: -suspect[0].loss)
    each = _SUSPECTS // game.players
    chosen = [pair for seat in seats for pair in [one for one in suspects if one[0].seat == seat][:each]]
    mistakes: list[Mistake] = []
    for done, (suspect, rivals) in enumerate(chosen):
        lines = yield from compare(judge, history[suspect.decision].view, rivals, ADVICE)
        ahead = {line.move: line.forecast[1][suspect.seat] for line in lines}
        if (loss := ahead[lines[0].move] - ahead[suspect.played]) >= _SLIGHT:
            mistakes.append(suspect._replace(better=lines[0].move, loss=loss))
        yield Review(40 + 60 * done // len(chosen), leads, _costliest(mistakes))
    yield Review(100, leads, _costliest(mistakes))


def _costliest(mistakes: list[Mistake]) -> list[Mistake]:
    kept: list[Mistake] = []
    for mistake in sorted(mistakes, key=lambda mistake: -mistake.loss):
        if sum(other.seat == mistake.seat for other in kept) < _SHOWN:
            kept.append(mistake)
    return kept
