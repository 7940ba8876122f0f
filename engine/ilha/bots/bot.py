"""The three levels."""

from ilha.bots.judge import Judge
from ilha.bots.search import Effort, Line, Thinking, finish, first_steps, search
from ilha.core.chance import Chance
from ilha.core.errors import BadSetup, IllegalMove
from ilha.core.events import GameIsOver
from ilha.core.message import Reason
from ilha.core.move import Move
from ilha.core.state import State
from ilha.core.tags import BOT_LEVELS
from ilha.game import Game

MASTER = Effort(width=5, positions=1800, rivals=4, turns=8)
# By how much a level may misjudge a move, in hundredths of a point. Each game has its own for the novice.
_BLUR = {"regular": 120, "master": 4}


class UnknownLevel(Reason):
    given: str
    known: str


def imagine(game: Game, seed: int) -> tuple[State, Chance]:
    """The position with made-up secrets, and chance that depends on nothing hidden."""
    chance = Chance(seed * 1_000_003 + len(game.moves))
    return game.view().with_secrets(chance.below(2**32)), chance


class Bot:
    """Keeps nothing between calls: one seed and one game always give one move."""

    def __init__(self, level: str, seed: int = 0) -> None:
        if level not in BOT_LEVELS:
            raise BadSetup(UnknownLevel(str(level), ", ".join(BOT_LEVELS)))
        self.level, self.seed = level, seed

    def choose(self, game: Game) -> Move:
        """A legal move for the seat that must decide. The game is left as it is."""
        return finish(self._think(game))

    def _think(self, game: Game) -> Thinking[Move]:
        if game.is_over:
            raise IllegalMove(GameIsOver(), game.name)
        state, chance = imagine(game, self.seed)
        judge = Judge(game.setup.rules, state)
        if self.level == "master":
            lines = yield from search(judge, state, MASTER)
        else:
            lines = _decent(judge, state, first_steps(judge, state))
        blur = _BLUR.get(self.level, judge.evaluator.NOVICE_BLUR)
        return max(lines, key=lambda line: line.value + chance.below(blur)).moves[0]


def thinking(bot: Bot, game: Game) -> Thinking[Move]:
    """`choose`, in steps, for a caller that may want to stop."""
    return bot._think(game)


def _decent(judge: Judge, state: State, lines: list[Line]) -> list[Line]:
    """Leaves out what no person would do by mistake."""
    seat, disgrace = state.player or 0, judge.evaluator.disgrace
    least = min(disgrace(line.state, seat) for line in lines)
    return [line for line in lines if disgrace(line.state, seat) == least]
