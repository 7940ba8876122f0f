"""What the record adds to a game's ending: a new best score, and the next rival."""

from ilha.text import Translator
from ilha_web.features.record.rivals import Challenge, next_rival, rivals_in
from ilha_web.storage.record import Result, best
from ilha_web.ui.markup import Child, h
from ilha_web.ui.widgets import button, portrait, sprite


def ending_news(t: Translator, result: Result, others: list[Result], *, offers_rival: bool) -> Child:
    """`others` are the game's other results. A first score is no new best, since it has beaten nothing."""
    earlier = best(others, len(result.scores), result.is_aided)
    was = earlier.scores[earlier.best_seat] if earlier and not result.has_own_box else None
    is_best = was is not None and result.scores[result.best_seat] > was
    is_step_up = offers_rival and result.is_own and result.is_won and any(result.bots)
    rival = next_rival(result.game, [result, *others]) if is_step_up else None
    if rival in rivals_in(result):  # It was beaten with help, so Play again is the way on.
        rival = None
    return [
        is_best and h("p.new-best", sprite("trophy"), t.say("record.new-best"), id="new-best"),
        rival
        and button(
            Challenge(result.game, rival.id),
            portrait(rival),
            t.say("record.play-next", name=rival.name(t)),
            also="next-rival",
            id="next-rival",
        ),
    ]
