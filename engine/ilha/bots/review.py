"""Who was ahead, and each player's costliest decisions, judged by what could be known at the time."""

from collections.abc import Iterator
from typing import NamedTuple

from ilha.bots.bot import MASTER
from ilha.bots.judge import Judge
from ilha.bots.search import Line, compare, first_steps
from ilha.core.move import Move
from ilha.game import Game

_SUSPECTS = 20  # decisions that get the master's attention, shared among the seats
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
    judge = Judge(game.setup.rules, history[0].view)
    leads = [[judge.lead(moment.view, seat) for seat in seats] for moment in history]
    yield Review(5, leads, [])
    suspects: list[tuple[Mistake, list[Line]]] = []
    for decision, played in enumerate(game.moves):
        state = history[decision].view.with_secrets(decision)
        steps = first_steps(judge, state)
        taken = next(line for line in steps if line.moves[0] is played)
        if (loss := steps[0].value - taken.value) >= _SLIGHT:
            starts = [taken, *[line for line in steps[:2] if line is not taken]]
            suspects.append((Mistake(decision, state.player or 0, played, steps[0].moves[0], loss), starts))
        yield None if decision % 20 else Review(5 + 35 * decision // len(history), leads, [])
    suspects.sort(key=lambda suspect: -suspect[0].loss)
    each = _SUSPECTS // game.players
    chosen = [pair for seat in seats for pair in [one for one in suspects if one[0].seat == seat][:each]]
    mistakes: list[Mistake] = []
    for done, (suspect, starts) in enumerate(chosen):
        lines = yield from compare(judge, history[suspect.decision].view, starts, MASTER)
        loss = lines[0].value - next(line.value for line in lines if line.moves[0] is suspect.played)
        if loss >= _SLIGHT:
            mistakes.append(suspect._replace(better=lines[0].moves[0], loss=loss))
        yield Review(40 + 60 * done // len(chosen), leads, _costliest(mistakes))
    yield Review(100, leads, _costliest(mistakes))


def _costliest(mistakes: list[Mistake]) -> list[Mistake]:
    kept: list[Mistake] = []
    for mistake in sorted(mistakes, key=lambda mistake: -mistake.loss):
        if sum(other.seat == mistake.seat for other in kept) < _SHOWN:
            kept.append(mistake)
    return kept
