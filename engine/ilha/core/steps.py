"""A step is one decision with its draws, as a short text: `end @17`. docs/links.md gives its form."""

from ilha.core.draws import Draws, Replayer
from ilha.core.errors import IllegalMove
from ilha.core.message import Reason
from ilha.core.move import Move
from ilha.core.state import State

_MARK = " @"


class ImpossibleDraw(Reason):
    pass


def write_step(move: Move, draws: Draws) -> str:
    outcomes = " ".join(str(draw.outcome) for draw in draws)
    return move.notation + (outcomes and _MARK + outcomes)


def notation_in(step: str) -> str:
    return step.partition(_MARK)[0]


def draws_in(step: str, move: Move, state: State) -> Draws:
    """Return the draws that a step gives for its legal move. Raise IllegalMove unless they fit exactly."""
    words = iter(step.partition(_MARK)[2].split(" "))

    def choose(possible: tuple[int, ...]) -> int:
        if (word := next(words, "")) not in map(str, possible):
            raise IllegalMove(ImpossibleDraw())
        return int(word)

    draws = state.without_secrets().advance_drawing(move, Replayer(choose))
    if write_step(move, draws).partition(_MARK)[1:] != step.partition(_MARK)[1:]:
        raise IllegalMove(ImpossibleDraw())
    return draws
