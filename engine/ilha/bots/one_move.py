"""How the three lower levels choose: one move ahead, with short sight and greed."""

from ilha.bots.evaluator import Sight
from ilha.bots.features import POINT
from ilha.bots.judge import Judge, mean
from ilha.core.move import Move
from ilha.core.state import State


def look_one_move_ahead(judge: Judge, state: State, sight: Sight) -> Move:
    """Choose by a blend of the net's forecast and of what the move brings at once, misjudged a little."""
    seat, evaluator = state.decider, judge.evaluator
    afters = {move: judge.after(state, move) for move in evaluator.candidates(state)}
    penalties = {move: evaluator.penalties(after[0], seat) for move, after in afters.items()}
    decent = [move for move in afters if penalties[move] == min(penalties.values())]
    if len(decent) == 1:
        return decent[0]
    forecasts = {move: mean([*map(judge.forecast, afters[move])]) for move in decent}
    worths = {move: judge.worth(forecast, seat) for move, forecast in forecasts.items()}
    point = judge.point(forecasts[max(decent, key=worths.__getitem__)], seat)
    impulses = judge.liking(evaluator.tuning.impulses)

    def appeal(position: State) -> int:
        groups = evaluator.describe(position)[seat][1]
        return impulses.of(position, groups) + judge.style.of(position, groups)

    def value(move: Move) -> int:
        after = afters[move][0]
        is_over = after.player is None
        seen = POINT * sum(after.score_sheet(seat).values()) + appeal(state if is_over else after)
        liked = judge.style.of_move(move)
        far, near = (worths[move] + liked) * POINT // point, seen * POINT // evaluator.scale + liked
        blend = (far * sight.foresight + near * (100 - sight.foresight)) // 100
        # Nobody misjudges one final score against another.
        return blend + (sight.error // 2 if is_over else judge.chance.below(sight.error))

    return max(decent, key=value)
