"""Hints, and verdicts on single moves, each with its reasons and the lines that they come from."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from ilha.bots.analysis import analysing
from ilha.bots.features import POINT
from ilha.bots.judge import Judge
from ilha.bots.net import Forecast
from ilha.bots.search import ADVICE, Effort, compare, per_cent, search
from ilha.bots.thinking import Thinking
from ilha.coach.claims import Plan
from ilha.coach.lines import Line, play_line
from ilha.coach.reasons import Why, coach_definition, reasons
from ilha.core.move import Move
from ilha.core.state import State
from ilha.game import Game

# Losses, in the bots' worth: 100 is a standard point, or two in a hundred of the chance of winning.
CLOSE, MISTAKE, BLUNDER = 100, 400, 900

Grade = Literal["good", "better", "same", "bad"]

_HINTED = 3
_FIRST_TURN = Effort(positions=60, decks=1)  # for each later decision of the turn in hand


class Option(NamedTuple):
    """A move, and what its player can expect of it."""

    line: tuple[Move, ...]  # the move, and what may follow
    chance: int  # of winning, per cent
    margin: float  # the points by which they finish ahead of the rivals' mean
    plan: Plan | None = None  # what the move is for; only a hint has one

    @property
    def move(self) -> Move:
        """The first move of the line."""
        return self.line[0]


class Contrast(NamedTuple):
    """A better move and a worse one, with the reasons why the first is better."""

    better: Option
    worse: Option
    reasons: tuple[Why, ...]


class Loss(NamedTuple):
    """How much worse a played move is than the best that was found. The forecasts cover every seat."""

    best: Move
    played: Move
    worth: int
    best_forecast: Forecast
    forecast: Forecast


class Adviser:
    """Compares and explains moves in the positions of one game, without seeing any secret."""

    def __init__(self, game: Game) -> None:
        self.judge = Judge(game, 0, ADVICE.decks)
        self._name = game.name
        self._turns = 1 + coach_definition(game.name).rounds_of_turns * game.players

    def estimate_loss(self, state: State, played: Move) -> tuple[int, list[Move]]:
        """Look one move ahead, and return roughly what `played` loses and the two best moves."""
        worths = self._worths(state, [*dict.fromkeys([played, *self.judge.evaluator.candidates(state)])])
        best = sorted(worths, key=lambda move: -worths[move])[:2]
        return worths[best[0]] - worths[played], best

    def loss(self, state: State, played: Move, rivals: Sequence[Move]) -> Thinking[Loss]:
        """Measure what `played` loses, by searching it and the `rivals` moves with equal effort."""
        judge, seat = self.judge, state.decider
        lines = yield from compare(judge, state, [*dict.fromkeys([played, *rivals])], ADVICE)
        best, own = lines[0], next(line for line in lines if line.move is played)
        worth = max(judge.worth(best.forecast, seat) - judge.worth(own.forecast, seat), 0)
        return Loss(best.move, played, worth, best.forecast, own.forecast)

    def explained(self, state: State, loss: Loss) -> Thinking[Contrast]:
        """Play on from both moves of a loss, and find the reasons why one is better."""
        seat = state.decider
        better, worse = (yield from self.line(state, loss.best)), (yield from self.line(state, loss.played))
        options = (
            Option(line.moves, per_cent(forecast, seat), forecast[1][seat] / POINT)
            for line, forecast in ((better, loss.best_forecast), (worse, loss.forecast))
        )
        return Contrast(next(options), next(options), reasons(self._name, better, worse, seat))

    def line(self, state: State, move: Move) -> Thinking[Line[Any]]:
        """Play a move and the likely turns after it."""
        return (yield from play_line(state, move, self._turns, self._choose))

    def _choose(self, state: State, turns: int) -> Thinking[Move]:
        yield
        moves = self.judge.evaluator.candidates(state)
        if len(moves) == 1:
            return moves[0]
        if not turns or self.judge.evaluator.is_ending(state):
            return (yield from search(self.judge, state, _FIRST_TURN))[0].move
        worths = self._worths(state, moves)
        return max(worths, key=worths.__getitem__)

    def _worths(self, state: State, moves: Sequence[Move]) -> dict[Move, int]:
        return {move: self.judge.worth(self.judge.glance(state, move), state.decider) for move in moves}


def hints(game: Game) -> Thinking[list[Contrast]]:
    """Compare the best move with each of the next best, skipping moves that rate exactly like another."""
    if (seat := game.player) is None:
        return []
    rated = (yield from analysing(game)).moves
    distinct = [*{(one.chance, one.margin): one for one in reversed(rated)}.values()][::-1]
    shown = (distinct if len(distinct) > 1 else rated)[:_HINTED]
    adviser, state = Adviser(game), game.view()
    lines = []
    for one in shown:
        lines.append((yield from adviser.line(state, one.move)))
    options = [
        Option(line.moves, round(100 * one.chance), one.margin, coach_definition(game.name).plan(line, seat))
        for one, line in zip(shown, lines, strict=True)
    ]
    return [
        Contrast(options[0], option, reasons(game.name, lines[0], line, seat))
        for option, line in zip(options[1:], lines[1:], strict=True)
    ]


def verdict(game: Game, tried: Move, played: Move, better: Move) -> Thinking[tuple[Grade, Contrast]]:
    """Grade a second try at a position where a mistake was played.

    A good try is compared with the mistake, and any other with the better move.
    """
    adviser, state, seat = Adviser(game), game.view(), game.view().decider
    lines = yield from compare(adviser.judge, state, [*dict.fromkeys([tried, played, better])], ADVICE)
    forecasts = {line.move: line.forecast for line in lines}
    worths = {move: adviser.judge.worth(forecast, seat) for move, forecast in forecasts.items()}
    grade: Grade = "better" if worths[tried] > worths[played] + CLOSE else "bad"
    if tried is played:
        grade = "same"
    elif worths[tried] >= worths[better] - CLOSE:
        grade = "good"
    first, second = (tried, played) if grade == "good" else (better, tried)
    loss = Loss(first, second, worths[first] - worths[second], forecasts[first], forecasts[second])
    return grade, (yield from adviser.explained(state, loss))


def blunder(game: Game, decision: int) -> Thinking[Contrast | None]:
    """Explain why that decision of the game was a blunder, or return None if it was not one."""
    adviser, state, played = Adviser(game), game.history()[decision].view, game.moves[decision]
    suspicion, rivals = adviser.estimate_loss(state, played)
    if suspicion < MISTAKE:
        return None
    loss = yield from adviser.loss(state, played, rivals)
    return (yield from adviser.explained(state, loss)) if loss.worth >= BLUNDER else None
