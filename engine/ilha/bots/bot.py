"""The five levels, each of which may have a style."""

import os

from ilha.bots.evaluator import bot_definition
from ilha.bots.judge import Judge
from ilha.bots.one_move import look_one_move_ahead
from ilha.bots.search import MASTER, Effort, search
from ilha.bots.tastes import Taste
from ilha.bots.thinking import Thinking, finish
from ilha.core.errors import BadSetup, IllegalMove
from ilha.core.events import GameIsOver
from ilha.core.message import Reason
from ilha.core.move import Move
from ilha.core.tags import BOT_LEVELS, STYLED_LEVELS
from ilha.game import Game

_GRANDMASTER_DECKS = 3


class UnknownLevel(Reason):
    """No level has the name that was given."""

    given: str
    known: str


class UnknownStyle(Reason):
    """The game has no style of the name that was given."""

    given: str
    known: str


class BeginnerHasNoStyle(Reason):
    """A style was asked of a beginner."""


class Bot:
    """A computer player. It keeps nothing between calls, so one seed and one game always give one move."""

    def __init__(self, level: str, seed: int | None = None, style: str | None = None) -> None:
        if level not in BOT_LEVELS:
            raise BadSetup(UnknownLevel(str(level), ", ".join(BOT_LEVELS)))
        if style and level not in STYLED_LEVELS:
            raise BadSetup(BeginnerHasNoStyle())
        self.level, self.style = level, style or ""
        self.seed = int.from_bytes(os.urandom(4)) if seed is None else seed

    def choose(self, game: Game) -> Move:
        """Return a legal move for the seat that must decide. The game is left as it is."""
        return finish(thinking(self, game))


def thinking(bot: Bot, game: Game) -> Thinking[Move]:
    """Do the work of `Bot.choose` in steps, for a caller that may want to stop."""
    if game.is_over:
        raise IllegalMove(GameIsOver(), game.name)
    effort = effort_of(bot.level, game)
    judge = Judge(game, bot.seed, effort.decks, style_of(bot, game))
    if not effort.positions:
        return look_one_move_ahead(judge, game.view(), judge.evaluator.tuning.sights[bot.level])
    lines = yield from search(judge, game.view(), effort)
    return lines[0].move


def effort_of(level: str, game: Game) -> Effort:
    """Return how much a level searches in this game: no positions, if it only looks one move ahead."""
    if level == "grandmaster":
        tuning = bot_definition(game.name).evaluator(game.view()).tuning
        return Effort(tuning.grandmaster_positions[game.players], _GRANDMASTER_DECKS)
    return MASTER if level == "master" else MASTER._replace(positions=0)


def style_of(bot: Bot, game: Game) -> Taste:
    """Return the taste of the bot's style in this game, or raise BadSetup if the game lacks that style."""
    known = game.setup.rules.bot_styles
    if not bot.style:
        return Taste()
    if bot.style not in known:
        raise BadSetup(UnknownStyle(str(bot.style), ", ".join(known)))
    return bot_definition(game.name).styles[bot.style].at(bot.level)
