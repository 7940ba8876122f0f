"""The moves that no sensible player makes."""

from collections.abc import Sequence

from ilha.core.move import Move
from ilha.formosa_tea.rules.batches import Finish, Make
from ilha.formosa_tea.rules.components import GRADES, NOTHING, SCENTED, TRACKS, Components, Effect
from ilha.formosa_tea.rules.effects import Aroma, Dry, Reward
from ilha.formosa_tea.rules.estate import Batch, Estate
from ilha.formosa_tea.rules.harvest import Discard, Harvest, OfferBud
from ilha.formosa_tea.rules.process import Skip, is_moving, outlook
from ilha.formosa_tea.rules.state import TeaState
from ilha.formosa_tea.rules.trade import Block, Export, Sell, payable_grades
from ilha.formosa_tea.rules.turn import Pass, UseToken

TREATMENTS = ("dry", "aroma")


def silly_kind(state: TeaState, move: Move) -> str:
    """Return the kind of silly move that this is, or "" if it is sensible."""
    seat = state.deciding.seat
    estate = state.estates[seat]
    if isinstance(move, Harvest):
        is_idle = move.leaves == "none" and not is_moving(state, seat, _track(state, move))
        return "sends a worker for nothing" if is_idle else ""
    if isinstance(move, Pass):
        return "passes with work to do" if _has_work(state, seat) else ""
    if isinstance(move, Discard):
        return "keeps the wetter leaf" if any(estate.baskets[move.tea][move.moisture + 1 :]) else ""
    if isinstance(move, UseToken | Dry | Aroma):
        return "spends a token for nothing" if _wastes_token(state, estate, move) else ""
    if isinstance(move, Finish):
        return "finishes with a skill unused" if _forgets_skill(state.box, estate, move.track) else ""
    if isinstance(move, Skip):
        return "leaves a free bud" if isinstance(state.deciding, OfferBud) else ""
    if isinstance(move, Block):
        return "" if _has_exporter(state, seat) else "blocks nobody"
    return ""


def helped(box: Components, batch: Batch, dry: int, aroma: int) -> int:
    """Return the grade that a batch is heading for, with so much drying now and aroma at the end."""
    final = outlook(box, batch.tea, batch.treated(Effect("dry", dry)))
    return GRADES.index(final.treated(Effect("aroma", aroma)).grade)


def in_hand(box: Components, tokens: Sequence[str], skills: Sequence[str]) -> list[Effect]:
    return [box.tokens[name].effect for name in tokens] + [box.skills[name].effect for name in skills]


def _track(state: TeaState, move: Harvest) -> str:
    return TRACKS[state.box.spaces.index(move.space) // state.box.columns]


def _has_work(state: TeaState, seat: int) -> bool:
    estate, box = state.estates[seat], state.box
    if state.round < box.rounds:
        if any(isinstance(move, Finish | Make | Export) for move in state.options):
            return True
        has_room = estate.farmers + estate.masters and estate.basket_cubes < box.basket_limit
        spaces = zip(state.bushes, state.pickers, strict=True)
        return bool(has_room) and any(cubes != NOTHING and not worker for cubes, worker in spaces)
    if state.passes == state.players - 1 and state.winners() == [seat]:
        return False  # it ends the game with a win
    return any(isinstance(move, Export | Sell | Finish) and _scores(state, move) for move in state.options)


def _scores(state: TeaState, move: Move) -> bool:
    seat = state.deciding.seat
    return state.preview(move).after.scores()[seat] > state.scores()[seat]


def _has_exporter(state: TeaState, seat: int) -> bool:
    """Whether a rival could take a berth in its next turn."""
    return any(
        payable_grades(state.box.merchant(number).wants, *estate.store.values())
        for other, estate in enumerate(state.estates)
        if other != seat and estate.farmers + estate.masters
        for number in state.buyers()
    )


def _wastes_token(state: TeaState, estate: Estate, move: UseToken | Dry | Aroma) -> bool:
    box, others = state.box, in_hand(state.box, estate.tokens, estate.skills)
    if isinstance(move, UseToken):
        effect, tracks = box.tokens[move.token].effect, [*estate.batches]
        others.remove(effect)
    elif isinstance(state.deciding, Reward) and state.deciding.source == "token":
        effect, tracks = state.deciding.effect, [move.track]
    else:
        return False
    batches = [estate.batches[track] for track in tracks if track != SCENTED]
    return effect.name in TREATMENTS and not any(_raises(box, batch, effect, others) for batch in batches)


def _raises(box: Components, batch: Batch, effect: Effect, others: Sequence[Effect]) -> bool:
    """Whether the effect betters the batch's coming grade, alone or with some of the others."""
    if effect.name == "aroma" and batch.moisture:
        return False  # it can wait until the batch is dry
    totals = {(0, 0)}
    for other in others:
        totals |= {_plus(total, other) for total in totals}
    return any(helped(box, batch, *_plus(total, effect)) > helped(box, batch, *total) for total in totals)


def _plus(total: tuple[int, int], effect: Effect) -> tuple[int, int]:
    dry, aroma = total
    return dry + effect.amount * (effect.name == "dry"), aroma + effect.amount * (effect.name == "aroma")


def _forgets_skill(box: Components, estate: Estate, track: str) -> bool:
    """A skill comes back with the finished batch, so this use of it would be free."""
    batch = estate.batches[track]
    return len(batch.skills) < box.skills_per_factory and any(
        (effect.name == "points" and effect.amount > 0)
        or (track != SCENTED and batch.treated(effect).grade != batch.grade)
        for effect in in_hand(box, (), estate.skills)
    )
