"""The five levels."""

import os

from ilha.bots.features import POINT
from ilha.bots.judge import Judge, mean
from ilha.bots.search import GRANDMASTER, MASTER, search
from ilha.bots.thinking import Thinking, finish
from ilha.core.errors import BadSetup, IllegalMove
from ilha.core.events import GameIsOver
from ilha.core.message import Reason
from ilha.core.move import Move
from ilha.core.state import State
from ilha.core.tags import BOT_LEVELS
from ilha.game import Game

_DECKS = 2  # for the levels that look one move ahead


class UnknownLevel(Reason):
    given: str
    known: str


class Bot:
    """Keeps nothing between calls: one seed and one game always give one move."""

    def __init__(self, level: str, seed: int | None = None) -> None:
        if level not in BOT_LEVELS:
            raise BadSetup(UnknownLevel(str(level), ", ".join(BOT_LEVELS)))
        self.level, self.seed = level, int.from_bytes(os.urandom(4)) if seed is None else seed

    def choose(self, game: Game) -> Move:
        """A legal move for the seat that must decide. The game is left as it is."""
        return finish(thinking(self, game))


def thinking(bot: Bot, game: Game) -> Thinking[Move]:
    """`choose`, in steps, for a caller that may want to stop."""
    if game.is_over:
        raise IllegalMove(GameIsOver(), game.name)
    effort = {"master": MASTER, "grandmaster": GRANDMASTER}.get(bot.level)
    judge = Judge(game, bot.seed, effort.decks if effort else _DECKS)
    if effort is None:
        return _guess(judge, game.view(), bot.level)
    if bot.level == "grandmaster":
        effort = effort._replace(positions=effort.positions * judge.evaluator.tuning.speed)
    lines = yield from search(judge, game.view(), effort)
    return lines[0].move


def _guess(judge: Judge, state: State, level: str) -> Move:
    """Look one move ahead, and misjudge each move by up to the level's error."""
    seat, tuning = state.decider, judge.evaluator.tuning
    is_whim = level == "beginner" and judge.chance.below(100) < tuning.whim
    moves = state.legal_moves() if is_whim else judge.evaluator.candidates(state)
    afters = {move: judge.after(state, move) for move in moves}
    penalties = {move: judge.evaluator.penalties(after[0], seat) for move, after in afters.items()}
    decent = [move for move in moves if penalties[move] == min(penalties.values())]
    if is_whim or len(decent) == 1:
        return decent[judge.chance.below(len(decent))]
    forecasts = {move: mean([*map(judge.forecast, afters[move])]) for move in decent}
    worths = {move: judge.worth(forecast, seat) for move, forecast in forecasts.items()}
    point = judge.point(forecasts[max(decent, key=worths.__getitem__)], seat)
    error = point * (tuning.regular_error if level == "regular" else tuning.novice_error) // POINT
    # Nobody misjudges one final score against another.
    slips = {
        move: error // 2 if afters[move][0].player is None else judge.chance.below(error) for move in decent
    }
    return max(decent, key=lambda move: worths[move] + slips[move])
