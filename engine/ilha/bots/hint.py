"""The best few moves, for the person who must decide."""

from typing import NamedTuple

from ilha.bots.bot import MASTER, imagine
from ilha.bots.judge import Judge
from ilha.bots.search import Thinking, compare, first_steps, search
from ilha.core.move import Move
from ilha.core.state import State
from ilha.game import Game

_SHOWN = 3


class Hint(NamedTuple):
    move: Move
    gain: int  # in hundredths of a point, over the middling move here
    line: tuple[Move, ...]  # what the player might do next in this turn


def hints(game: Game) -> Thinking[list[Hint]]:
    if game.is_over:
        return []
    state, _ = imagine(game, 0)
    judge = Judge(game.setup.rules, state)
    steps = [
        line for line in first_steps(judge, state) if not judge.evaluator.is_wasteful(state, line.moves[0])
    ]
    by_move = {line.moves[0]: line for line in steps}
    favoured = [
        line.moves[0] for line in (yield from search(judge, state, MASTER)) if line.moves[0] in by_move
    ]
    middling = steps[len(steps) // 2].moves[0]
    moves = [*dict.fromkeys([*favoured, *by_move])][:_SHOWN]
    starts = [by_move[move] for move in dict.fromkeys([*moves, middling])]
    lines = yield from compare(judge, state, starts, MASTER)
    usual = next(line.value for line in lines if line.moves[0] is middling)
    return [
        Hint(line.moves[0], line.value - usual, _foreseeable(judge, game.view(), line.moves)[1:])
        for line in lines[:_SHOWN]
    ]


def _foreseeable(judge: Judge, view: State, moves: tuple[Move, ...]) -> tuple[Move, ...]:
    """As much of a line as depends on no hidden draw and nobody else's choice, and wastes nothing."""
    seat = view.player
    for count, move in enumerate(moves, 1):
        if judge.evaluator.is_wasteful(view, move):
            return moves[: count - 1]
        preview = view.preview(move)
        view = preview.after
        if preview.stopped_at_secret or view.player != seat:
            return moves[:count]
    return moves
