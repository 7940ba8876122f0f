"""The five levels."""

import os

from ilha.bots.judge import Judge, mean
from ilha.bots.search import GRANDMASTER, MASTER, search
from ilha.bots.thinking import Thinking, finish
from ilha.core.errors import BadSetup, IllegalMove
from ilha.core.events import GameIsOver
from ilha.core.message import Reason
from ilha.core.move import Move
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
    if effort is None:
        return _guess(Judge(game, bot.seed, _DECKS), game, bot.level)
    lines = yield from search(Judge(game, bot.seed, effort.decks), game.view(), effort)
    return lines[0].move


def _guess(judge: Judge, game: Game, level: str) -> Move:
    """Look one move ahead, and misjudge each move by up to the level's blur."""
    state, seat = game.view(), game.player or 0
    afters = {move: judge.after(state, move) for move in judge.evaluator.candidates(state)}
    disgraces = {move: judge.evaluator.disgrace(after[0], seat) for move, after in afters.items()}
    decent = [move for move in afters if disgraces[move] == min(disgraces.values())]
    forecasts = {move: mean([*map(judge.forecast, afters[move])]) for move in decent}
    worths = {move: judge.worth(forecast, seat) for move, forecast in forecasts.items()}
    point = judge.point(forecasts[max(worths, key=worths.__getitem__)], seat)
    blur = point * judge.evaluator.blur[level] // 100
    return max(worths, key=lambda move: worths[move] + judge.chance.below(blur))
