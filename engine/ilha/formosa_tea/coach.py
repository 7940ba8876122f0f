"""The coach's claims for Formosa Tea. Each says how the better of two lines differs from the worse."""

from collections.abc import Iterator

from ilha.coach.claims import Claim, CoachDefinition, Gauge, Tally, Weighed, rivals, tallies
from ilha.coach.lines import Stage
from ilha.formosa_tea.plans import plan
from ilha.formosa_tea.rules import events
from ilha.formosa_tea.rules.components import GRADES, SCENTED, TEAS
from ilha.formosa_tea.rules.estate import Estate
from ilha.formosa_tea.rules.prospects import best_offer, prospect
from ilha.formosa_tea.rules.state import TeaState
from ilha.formosa_tea.rules.turn import Pass

_Stage = Stage[TeaState]


class Graded(Claim):
    """A claim that a batch gets a different grade."""

    topic = "batch"
    seat: int
    track: str
    grade: str
    other_grade: str


class FinishesBetter(Graded):
    """A batch is finished at a better grade."""


class HeadsBetter(Graded):
    """A batch is on course for a better grade."""


class RivalHeadsWorse(Graded):
    """A rival's batch is on course for a worse grade."""

    topic = "rival"


class OfBatch(Tally):
    """A claim that counts something about the batch on one track."""

    topic = "batch"
    track: str


class BiggerBatch(OfBatch):
    """The batch has more cubes."""


class DrierBatch(OfBatch):
    """The batch has less moisture."""


class MoreAroma(OfBatch):
    """The batch has more aroma."""


class MasterNearer(OfBatch):
    """The batch's master is nearer the end of its track."""


class StartsBatch(Claim):
    """The seat has a batch under way that the worse line lacks."""

    topic = "batch"
    seat: int
    track: str
    count: int


class Deal(Claim):
    """A claim about an export to one merchant."""

    topic = "trade"
    seat: int
    merchant: int
    points: int


class Exports(Deal):
    """The seat exports to the merchant."""


class LeavesMerchant(Deal):
    """The worse line leaves the merchant to a rival."""

    topic = "rival"


class CanServe(Deal):
    """The seat's store holds what the merchant wants."""


class MerchantsPay(Tally):
    """The seat earns more from merchants."""

    topic = "trade"


class CategoryPoints(Tally):
    """The seat scores more in one category."""

    topic = "points"
    category: str


class MoreOfTea(Tally):
    """The seat's basket holds more of one tea."""

    topic = "leaves"
    tea: str


class HigherTech(Tally):
    """One of the seat's technologies is higher."""

    topic = "points"
    tea: str


class MoreLeaves(Tally):
    """The seat brings home more leaves."""

    topic = "leaves"


class DrierLeaves(Tally):
    """The seat's leaves have less moisture."""

    topic = "moisture"


class RicherScent(Tally):
    """The scented batch is on course for more points."""

    topic = "batch"


class MoreStored(Tally):
    """The seat has more finished tea."""

    topic = "trade"


class MoreBuds(Tally):
    """The seat has more buds."""

    topic = "buds"


class MorePerks(Tally):
    """The seat has more tokens and skills."""

    topic = "perks"


class MoreWorkers(Tally):
    """The seat has more workers free."""

    topic = "workers"


class WastesWorkers(Claim):
    """The worse line passes, and ends the round with workers unused."""

    topic = "workers"
    seat: int
    count: int


def _estate(stage: _Stage, seat: int) -> Estate:
    return stage.state.estates[seat]


def _picked(stage: _Stage, seat: int) -> int:
    """Count the leaves that the seat picked and kept."""
    picked = sum(cubes.count for event in stage.events_of(events.Picked, seat) for cubes in event.cubes)
    return picked - len(stage.events_of(events.Discarded, seat))


_SUPPLIES: tuple[Gauge[TeaState], ...] = (
    (MoreLeaves, 0.7, _picked),
    (MoreStored, 0.8, lambda stage, seat: sum(map(sum, _estate(stage, seat).store.values()))),
    (MoreBuds, 1.2, lambda stage, seat: len(_estate(stage, seat).reserve + _estate(stage, seat).laid_buds)),
    (MorePerks, 1.5, lambda stage, seat: len(_estate(stage, seat).tokens + _estate(stage, seat).skills)),
    (MoreWorkers, 1.2, lambda stage, seat: _estate(stage, seat).farmers + _estate(stage, seat).masters),
)


def claims(better: _Stage, worse: _Stage, seat: int) -> Iterator[Weighed]:
    """Yield the weighted claims for the better of two stages that are equally far into the game."""
    yield from _points(better, worse, seat)
    yield from _grades(better, worse, seat)
    if better.state.player is not None:  # at the end only points count
        yield from tallies(_SUPPLIES, better, worse, seat)
        yield from _leaves(better, worse, seat)
        yield from _batches(better, worse, seat)
        yield from _market(better, worse, seat)


def first_turn_claims(better: _Stage, worse: _Stage, seat: int, turn: int) -> Iterator[Weighed]:
    """Yield claims that compare the better line's first turn with the worse line up to `turn`.

    These hold even where an export stops one line at a draw, or a pass ends the round in only one.
    """
    for rival in rivals(worse, seat):
        for merchant, points in _deals(worse, rival).items():
            if merchant in _deals(better, seat):
                yield LeavesMerchant(rival, merchant, points), points
    start, move = worse.decisions[0]
    idle = start.estates[seat].farmers + start.estates[seat].masters
    ends_round = [any(isinstance(event, events.WorkEnded) for event in one.events) for one in (better, worse)]
    if not turn and isinstance(move, Pass) and ends_round == [False, True]:
        if idle:
            yield WastesWorkers(seat, idle), 1.5 * idle
        # The end of the round can only have added to the other line's points.
        yield from _points(better, worse, seat)


def _points(better: _Stage, worse: _Stage, seat: int) -> Iterator[Weighed]:
    sheet, other_sheet = better.state.score_sheet(seat), worse.state.score_sheet(seat)
    for category, points in sheet.items():
        if category != "exports" and (gain := points - other_sheet[category]) > 0:
            yield CategoryPoints(seat, points, other_sheet[category], category), gain
    deals, other_deals = _deals(better, seat), _deals(worse, seat)
    paid, other_paid = sum(deals.values()), sum(other_deals.values())
    if paid > other_paid > 0:
        yield MerchantsPay(seat, paid, other_paid), paid - other_paid
    if not other_deals:
        yield from ((Exports(seat, merchant, points), points) for merchant, points in deals.items())


def _deals(stage: _Stage, seat: int) -> dict[int, int]:
    """What each merchant has paid in this line."""
    card = stage.state.box.merchant
    sales = stage.events_of(events.Exported, seat)
    return {sale.merchant: card(sale.merchant).points[GRADES.index(sale.grade)] for sale in sales}


def _fate(stage: _Stage, seat: int, tea: str) -> tuple[str, bool]:
    """The grade of the line's first batch of that tea, if there is one, and whether it is finished."""
    for finished in stage.events_of(events.BatchFinished, seat):
        if finished.tea == tea:
            return finished.grade, True
    is_making = tea in _estate(stage, seat).batches and stage.state.player is not None
    return prospect(stage.state, seat, tea).grade if is_making else "", False


def _grades(better: _Stage, worse: _Stage, seat: int) -> Iterator[Weighed]:
    for owner in range(better.state.players):
        for tea in TEAS:
            (grade, is_done), (other, is_other_done) = _fate(better, owner, tea), _fate(worse, owner, tea)
            rise = GRADES.index(grade) - GRADES.index(other) if grade and other else 0
            if owner == seat and rise > 0:
                kind = FinishesBetter if is_done and is_other_done else HeadsBetter
                yield kind(seat, tea, grade, other), 5 * rise
            elif owner != seat and rise < 0:
                yield RivalHeadsWorse(owner, tea, grade, other), -3 * rise / (better.state.players - 1)


def _leaves(better: _Stage, worse: _Stage, seat: int) -> Iterator[Weighed]:
    ours, theirs = _estate(better, seat), _estate(worse, seat)
    for tea in TEAS:
        count, other = sum(ours.baskets[tea]), sum(theirs.baskets[tea])
        if count > other:
            yield MoreOfTea(seat, count, other, tea), 0.5 * (count - other)
    wet, other_wet = (sum(damp + 2 * wet for _, damp, wet in one.baskets.values()) for one in (ours, theirs))
    if wet < other_wet and ours.basket_cubes >= theirs.basket_cubes:
        yield DrierLeaves(seat, wet, other_wet), 0.6 * (other_wet - wet)


def _batches(better: _Stage, worse: _Stage, seat: int) -> Iterator[Weighed]:
    finished = {
        event.tea for stage in (better, worse) for event in stage.events_of(events.BatchFinished, seat)
    }
    finished |= {SCENTED for stage in (better, worse) if stage.events_of(events.ScentingFinished, seat)}
    for track, batch in _estate(better, seat).batches.items():
        other, end = _estate(worse, seat).batches.get(track), better.state.box.ends[track]
        if track in finished:
            continue  # it would be another batch
        if other is None:
            yield StartsBatch(seat, track, batch.size), 0.8 * batch.size
            continue
        if batch.size > other.size:
            yield BiggerBatch(seat, batch.size, other.size, track), batch.size - other.size
        if (ahead := batch.position - other.position) > 0:
            yield MasterNearer(seat, end - batch.position, end - other.position, track), 0.6 * ahead
        if track == SCENTED:
            points, less = (prospect(stage.state, seat, track).points for stage in (better, worse))
            if points > less:
                yield RicherScent(seat, points, less), points - less
            continue
        if batch.moisture < other.moisture:
            yield (
                DrierBatch(seat, batch.moisture, other.moisture, track),
                0.7 * (other.moisture - batch.moisture),
            )
        if batch.aroma > other.aroma:
            yield MoreAroma(seat, batch.aroma, other.aroma, track), 0.7 * (batch.aroma - other.aroma)


def _market(better: _Stage, worse: _Stage, seat: int) -> Iterator[Weighed]:
    ours, theirs = _estate(better, seat), _estate(worse, seat)
    for tea in TEAS:
        if (rise := ours.tech[tea] - theirs.tech[tea]) > 0:
            yield HigherTech(seat, ours.tech[tea], theirs.tech[tea], tea), 1.5 * rise
    for merchant in better.state.buyers():
        card = better.state.box.merchant(merchant)
        if (offer := best_offer(card, ours)) and not best_offer(card, theirs) and not _deals(worse, seat):
            yield CanServe(seat, merchant, offer.points), 0.5 * offer.points


COACH = CoachDefinition(rounds_of_turns=2, claims=claims, first_turn_claims=first_turn_claims, plan=plan)
