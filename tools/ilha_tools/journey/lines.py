"""Finds and checks a line of play that wins all of a chapter's stars against its real rivals."""

import random
from collections.abc import Sequence

from ilha import IllegalMove
from ilha_tools.journey.players import finish, play_rival, shortfall
from ilha_web.features.journey.attempt import Attempt
from ilha_web.features.journey.chapter import Chapter
from ilha_web.storage.journey import MOST_STARS

_RESTART_EVERY = 10  # tries


def line_of(attempt: Attempt) -> list[str]:
    """Every seat's moves, from the end of the opening to the end of the chapter."""
    history = attempt.game.history()
    moments = history[len(attempt.chapter.opening) + 1 : history.index(attempt.standing.moment) + 1]
    return [str(moment.move) for moment in moments]


def wins_every_star(chapter: Chapter, line: Sequence[str]) -> bool:
    """Whether the line wins every star, and its rivals' moves are those that the bots now make."""
    attempt = Attempt(chapter)
    for move in line:
        try:
            if attempt.game.player == chapter.seat:
                attempt.game.play(move)
            else:
                play_rival(attempt)
        except IllegalMove:
            return False
        if attempt.game.moves[-1].notation != move:
            return False
    return attempt.stars() == MOST_STARS


def find_line(chapter: Chapter, tries: int) -> Attempt:
    """The try that came nearest to every star. It stops at the first that wins them all.

    A try keeps the best one so far up to a random decision, plays a random move there, and lets a bot go on.
    """
    dice, best = random.Random(chapter.number), Attempt(chapter)
    styles = ("", *best.game.setup.rules.bot_styles)
    levels = ("novice", "regular") if chapter.teaches else ("regular", "master", "master")
    for number in range(tries):
        attempt = Attempt(chapter) if number % _RESTART_EVERY == 0 else _varied(best, dice)
        finish(attempt, dice.choice(levels), dice.getrandbits(16), dice.choice(styles))
        if number == 0 or _distance(attempt) <= _distance(best):
            best = attempt
        if best.stars() == MOST_STARS:
            break
    return best


def _varied(attempt: Attempt, dice: random.Random) -> Attempt:
    chapter, history = attempt.chapter, attempt.game.history()
    start = len(chapter.opening)
    asked = [
        number
        for number in range(start, start + len(line_of(attempt)))
        if history[number + 1].seat == chapter.seat and not history[number].view.standing_move(chapter.orders)
    ]
    game = attempt.game.after(dice.choice(asked))
    game.play(dice.choice(game.legal_moves()))
    return Attempt(chapter, game)


def _distance(attempt: Attempt) -> float:
    """How far a finished try is from every star. Each goal counts less than 1, whatever its units."""
    gaps = (shortfall(goal, attempt.standing.facts) for goal in attempt.chapter.goals)
    return sum(gap / (gap + 4) for gap in gaps)
