"""What a puzzle asks, and why a move failed."""

from ilha.puzzle.attempt import Attempt, Failure
from ilha.text import Translator
from ilha_web.ui.widgets import capital


def aim(t: Translator, attempt: Attempt) -> str:
    """A sentence that says what the solver must achieve."""
    target = attempt.puzzle.target
    if target is None:
        return t.say("puzzle.win")
    return t.say("puzzle.reach", target=target, score=attempt.game.scores()[attempt.seat])


def success(t: Translator, attempt: Attempt) -> str:
    """A sentence that says what the solver achieved."""
    scores = attempt.game.scores()
    own = scores.pop(attempt.seat)
    if attempt.puzzle.target is None:
        return t.say("puzzle.won", own=own, rival=max(scores))
    return t.say("puzzle.reached", score=own)


def idea(t: Translator, attempt: Attempt) -> str:
    """Return the name of the puzzle's idea and what it teaches, or "" if it has none."""
    return attempt.puzzle.idea and t.say(f"puzzle.idea.{attempt.puzzle.idea}")


def verdict(t: Translator, attempt: Attempt, failure: Failure) -> str:
    """A sentence that says what the failed move can achieve at best."""
    move, target = capital(t.words(failure.move)), attempt.puzzle.target
    if target is None or failure.best is None:
        return t.say("puzzle.no-win", move=move)
    return t.say("puzzle.short", move=move, best=failure.best, short=target - failure.best)


def example(t: Translator, attempt: Attempt, failure: Failure) -> str:
    """The rival's answer, how that line ends, and where it loses points to a right one."""
    said = []
    reply = next((move for seat, move in failure.sequel if seat != attempt.seat), None)
    if attempt.puzzle.target is None:
        scores = failure.end.scores()
        ending = {"own": scores.pop(attempt.seat), "rival": max(scores)}
        said.append(t.say("puzzle.reply", move=capital(t.words(reply))) if reply else "")
        said.append(t.say("puzzle.may-end" if failure.sequel else "puzzle.ends", **ending))
    if loss := failure.loss:
        key = "puzzle.own-loss" if loss.seat == attempt.seat else "puzzle.rival-gain"
        said.append(t.say(key, points=loss.points, category=t.term("category", loss.category)))
    return t.sentences(said)
