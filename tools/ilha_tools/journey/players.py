"""Plays a chapter out with a bot, or a random player, in the person's seat."""

import random
from collections.abc import Callable

import ilha
from ilha import Game, Move
from ilha.bots import Bot
from ilha_tools.compiled.player import CompiledBot, play_out
from ilha_web.features.journey.attempt import Attempt
from ilha_web.features.journey.chapter import Chapter, Goal
from ilha_web.features.journey.conditions import Facts

RANDOM = "random"
_LOOKAHEAD = 2  # How many of its own decisions in a row a player weighs for the goal.
_VARIED_MOVES = 10  # The first decisions of a challenge, every seat's, in which a regular plays for any bot.


def rival_at(game: Game, seat: int) -> Bot:
    """The bot that the page gives this seat of a chapter's game, which has no id to seed it."""
    return ilha.bot(game.tags.bot_at(seat), seat, style=game.tags.style_at(seat))


def shortfall(goal: Goal, facts: Facts) -> int:
    """How far a goal's conditions are from holding, in their own units."""
    unmet = (need for need in goal.needs if not need.holds(facts))
    return sum(max(abs(need.measure.read(facts) - need.target.read(facts)), 1) for need in unmet)


def finish(attempt: Attempt, level: str, seed: int, style: str = "") -> None:
    """Plays the chapter to its end. `level` is a bot's, or RANDOM.

    A bot plays to win. In a teaching chapter it first takes any move that brings the goal nearer.
    """
    if level == RANDOM:
        dice = random.Random(seed)
        _finish_move_by_move(attempt, lambda: dice.choice(attempt.game.legal_moves()))
        return
    bot = ilha.bot(level, seed, style=style)
    if attempt.chapter.teaches:
        _finish_move_by_move(attempt, lambda: _move_for_goal(attempt) or bot.choose(attempt.game))
    else:
        if attempt.is_at_start:
            # A master has no whims, so without this every try at a game without chance would be the same.
            opener = ilha.bot("regular", seed)
            play_out(attempt.game, _seats(attempt, opener), stop_at=len(attempt.game.moves) + _VARIED_MOVES)
        play_out(attempt.game, _seats(attempt, bot))


def play_rival(attempt: Attempt) -> None:
    """Plays one move for the rival who must decide."""
    play_out(attempt.game, _seats(attempt, ilha.bot("novice")), stop_at=len(attempt.game.moves) + 1)


def pass_rate(chapter: Chapter, level: str, games: int) -> float:
    """The share of tries in which that player wins at least the first star."""
    passed = 0
    for seed in range(games):
        attempt = Attempt(chapter)
        finish(attempt, level, seed)
        passed += attempt.stars() > 0
    return passed / games


def _seats(attempt: Attempt, own: Bot) -> list[CompiledBot]:
    game, own_seat = attempt.game, attempt.chapter.seat
    return [CompiledBot(own if seat == own_seat else rival_at(game, seat)) for seat in range(game.players)]


def _finish_move_by_move(attempt: Attempt, choose: Callable[[], Move]) -> None:
    game, chapter = attempt.game, attempt.chapter
    while not attempt.standing.has_ended:
        if game.player == chapter.seat:
            game.play(game.view().standing_move(chapter.orders) or choose())
        else:
            play_rival(attempt)


def _move_for_goal(attempt: Attempt) -> Move | None:
    """The move that leads nearest to the first goal, if any leads nearer than the present position."""
    game, (key, needs) = attempt.game, attempt.chapter.goals[0]
    goal = Goal(key, [need for need in needs if need.measure.name != "lead"])  # The bot sees to the lead.

    def nearest_after(move: Move, depth: int) -> int:
        game.play(move)
        standing = attempt.standing
        goes_on = depth > 1 and game.player == attempt.chapter.seat and not standing.has_ended
        later = [nearest_after(other, depth - 1) for other in game.legal_moves()] if goes_on else []
        game.undo()
        return min([shortfall(goal, standing.facts), *later])

    now = shortfall(goal, attempt.standing.facts)
    if not now:
        return None
    ranks = {move: (nearest_after(move, _LOOKAHEAD), nearest_after(move, 1)) for move in game.legal_moves()}
    best = min(ranks, key=ranks.__getitem__)
    return best if ranks[best][0] < now else None
