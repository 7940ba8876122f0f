"""The best few moves, for the person who must decide."""

from typing import NamedTuple

from ilha.bots.judge import Judge
from ilha.bots.search import ADVICE, compare, search
from ilha.bots.thinking import Thinking
from ilha.core.move import Move
from ilha.game import Game

_SHOWN = 3


class Hint(NamedTuple):
    move: Move
    gain: int  # in hundredths of a point, over the middling move here
    line: tuple[Move, ...]  # what the player might do next in this turn


def hints(game: Game) -> Thinking[list[Hint]]:
    if (seat := game.player) is None:
        return []
    state, judge = game.view(), Judge(game, 0, ADVICE.decks)
    moves = [line.move for line in (yield from search(judge, state, ADVICE))]
    middling = moves[len(moves) // 2]
    lines = yield from compare(judge, state, [*dict.fromkeys([*moves[:_SHOWN], middling])], ADVICE)
    usual = next(line.forecast[1][seat] for line in lines if line.move is middling)
    found: list[Hint] = []
    for move, (_, leads), plan in lines[:_SHOWN]:
        # They are ranked by the chance of winning, so a later one must not seem to gain more.
        gain = min(leads[seat] - usual, found[-1].gain) if found else max(leads[seat] - usual, 0)
        found.append(Hint(move, gain, plan))
    return found
