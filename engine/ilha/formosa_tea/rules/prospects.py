"""Queries about where a position is heading: for batches, merchants and technology."""

from collections.abc import Iterable
from typing import NamedTuple

from ilha.formosa_tea.rules.components import GRADES, SCENTED, TRACKS, Components, Effect, Merchant, Stage
from ilha.formosa_tea.rules.estate import Batch, Estate
from ilha.formosa_tea.rules.harvest import TrimBaskets
from ilha.formosa_tea.rules.process import OfferScenting, Walk, is_moving, outlook, walk
from ilha.formosa_tea.rules.state import TeaState
from ilha.formosa_tea.rules.trade import payable_grades


class Prospect(NamedTuple):
    """What a batch comes to if its master enters every space that is left, and lays the best buds at hand."""

    grade: str  # "" for a scented batch
    points: int  # scored when it is finished


class BasketOutlook(NamedTuple):
    """The batch that the baskets' leaves of one tea would make, if its master entered every space."""

    tea: str
    size: int
    grade: str


class OvernightLoss(NamedTuple):
    """A batch that ends up worse because its master skips spaces between rounds."""

    track: str
    now: Prospect
    then: Prospect


class Offer(NamedTuple):
    """The grade at which a merchant can be served, and the points for it."""

    grade: str
    points: int


class Standing(NamedTuple):
    """A player's technology in one tea, and what it scores."""

    level: int
    served: tuple[int, ...]  # the merchants that it scores
    each: int  # what each of them scores
    next_reward: tuple[int, Effect] | None  # the nearest level above that has one
    next_worth: tuple[int, int] | None  # the nearest level above at which each scores more, and how much

    @property
    def points(self) -> int:
        """What this technology scores at the end."""
        return len(self.served) * self.each


def prospect(state: TeaState, seat: int, track: str) -> Prospect:
    """Work out the grade and points that the seat's batch on a track is heading for."""
    box, estate = state.box, state.estates[seat]
    batch = estate.batches[track]
    if track != SCENTED:
        grade = outlook(box, track, batch).grade
        return Prospect(grade, box.good_batch[batch.size - 1] if grade == "good" else 0)
    return Prospect("", _scent_points(state, seat, box.process[track][batch.position :]))


def basket_outlook(state: TeaState, seat: int, tea: str) -> BasketOutlook | None:
    """Work out what a batch of the baskets' leaves of one tea would come to, or None if there are none.

    The master is taken to enter every space. If leaves must still go back to the bag, those of other teas
    go first, and then the wettest.
    """
    box, leaves = state.box, state.estates[seat].baskets[tea]
    is_trimming = any(
        isinstance(due, TrimBaskets) and due.seat == seat for due in (*state.pending, state.deciding)
    )
    room = box.basket_limit if is_trimming else sum(leaves)
    kept: list[int] = []
    for count in leaves:
        kept.append(min(count, room - sum(kept)))
    dry, damp, wet = kept
    batch = Batch(tea, 0, dry, damp, wet, 0, ())
    return BasketOutlook(tea, batch.size, outlook(box, tea, batch).grade) if batch.size else None


def scented_points(state: TeaState, seat: int) -> int:
    """What the scented batch is worth once its master's present move is over, with the best buds laid."""
    entered: list[Stage] = []
    position = state.estates[seat].batches[SCENTED].position
    for due in reversed(state.pending):
        if isinstance(due, Walk) and (due.seat, due.track) == (seat, SCENTED):
            position += due.spaces
            entered += state.box.process[SCENTED][position - 1 : position]
    return _scent_points(state, seat, entered)


def _scent_points(state: TeaState, seat: int, entered: Iterable[Stage]) -> int:
    estate = state.estates[seat]
    batch = estate.batches[SCENTED]
    asking = [*state.pending, state.deciding] if state.player is not None else []
    chances = asking.count(OfferScenting(seat)) + sum(stage.effect is not None for stage in entered)
    best = sorted(estate.reserve, key=lambda bud: bud != batch.tea)
    laid = (*estate.laid_buds, *best[: min(chances, state.box.bud_limit - len(estate.laid_buds))])
    return batch.scent(laid) * batch.size


def overnight_losses(state: TeaState, seat: int) -> tuple[OvernightLoss, ...]:
    """What the seat would lose if the round ended now. After the last round no batch is finished anyway."""
    losses = []
    for row, track in enumerate(TRACKS):
        if state.round < state.box.rounds and is_moving(state, seat, track) and state.workers_in_row(row):
            trial = state.copy()
            walk(trial, seat, track, state.workers_in_row(row))
            now, then = prospect(state, seat, track), prospect(trial, seat, track)
            if now != then:
                losses.append(OvernightLoss(track, now, then))
    return tuple(losses)


def best_offer(card: Merchant, estate: Estate) -> Offer | None:
    """The most that the estate's store could earn from the merchant."""
    grades = payable_grades(card.wants, *estate.store.values())
    offers = (Offer(grade, card.points[GRADES.index(grade)]) for grade in grades)
    return max(offers, key=lambda offer: offer.points, default=None)


def standing(box: Components, estate: Estate, tea: str) -> Standing:
    """Work out what an estate's technology in one tea scores, and what higher levels would bring."""
    level = estate.tech[tea]
    each, above = box.per_merchant[level], range(level + 1, len(box.per_merchant))
    return Standing(
        level,
        tuple([number for number in estate.merchants if box.merchant(number).tea == tea]),
        each,
        next(((at, reward) for at in above if (reward := box.tech_rewards[at])), None),
        next(((at, box.per_merchant[at]) for at in above if box.per_merchant[at] > each), None),
    )
