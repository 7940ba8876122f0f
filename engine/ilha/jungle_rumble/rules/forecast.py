"""What a move would bring its player, with the moves that it forces."""

from typing import NamedTuple

from ilha.core.move import Move
from ilha.jungle_rumble.rules import act, turn
from ilha.jungle_rumble.rules.components import MOST_SENT
from ilha.jungle_rumble.rules.state import JungleState
from ilha.jungle_rumble.rules.wake import Take

# The categories that feeding and spending do not take away again.
_LASTING = ("cats", "shops", "rivers", "penalties")


class Forecast(NamedTuple):
    """What a move would change, together with the rest of its action if that leaves no choice."""

    food: int
    gold: int
    points: int  # for cats, goods on shops, rivers and penalties
    gain: int  # in the whole score, which also counts food, gold and helpers awake
    watered: int
    bill: int  # the village's food bill afterwards
    short: int  # of that bill
    idles: bool  # the animal has no work, and a helper falls asleep for nothing
    # The fields below look further: through everybody's forced moves, to the next decision.
    penalties: int  # that the player cannot then avoid
    starts_last_round: bool
    ends_game: bool


def forecast(state: JungleState, move: Move) -> Forecast:
    """Work out what a legal move would change for the seat that plays it."""
    seat, box, after = state.seat, state.box, state.copy()
    move.play(after)
    idles = isinstance(move, Take) and act.obstacle(after) is not None
    while after.phase == turn.ACT and len(legal := after.legal_moves()) == 1:
        legal[0].play(after)
    now, then = state.villages[seat], after.villages[seat].copy()
    sheet, later_sheet = now.score_sheet(box), then.score_sheet(box)
    after.play_forced()
    return Forecast(
        food=then.food - now.food,
        gold=then.gold - now.gold,
        points=sum([later_sheet[category] - sheet[category] for category in _LASTING]),
        gain=sum(later_sheet.values()) - sum(sheet.values()),
        watered=len(then.land.watered) - len(now.land.watered),
        bill=then.bill(box),
        short=then.shortfall(box),
        idles=idles,
        penalties=after.villages[seat].penalties - now.penalties,
        starts_last_round=bool(after.ending) and not state.ending,
        ends_game=after.player is None,
    )


def workforce(state: JungleState, seat: int) -> int:
    """The helpers that the seat could send to a card taken now."""
    return min(state.villages[seat].awake, MOST_SENT)


def feeds_again(state: JungleState, seat: int) -> bool:
    """Whether the seat has a turn, and so a food bill, still to come."""
    return any(seat in seats for seats in turn.coming_turns(state))


def hires_to_end(state: JungleState) -> int:
    """The fewest hires that would make this round the last."""
    return max(0, state.box.cats_of_a_kind + 1 - max([village.cats for village in state.villages]))
