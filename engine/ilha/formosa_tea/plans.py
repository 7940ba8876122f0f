"""What a hinted move of Formosa Tea is for: the order that it works towards, or the points that it takes."""

from collections.abc import Iterator

from ilha.coach.claims import Plan
from ilha.coach.lines import Line, Stage
from ilha.formosa_tea.rules import events
from ilha.formosa_tea.rules.components import GRADES, SCENTED, TEAS, added
from ilha.formosa_tea.rules.estate import Estate
from ilha.formosa_tea.rules.prospects import basket_outlook, best_offer, prospect
from ilha.formosa_tea.rules.state import TeaState

_MOST_MISSING = 3  # cubes; an order that lacks more is too far off to be a plan
_MISSING_CUBE = 4  # roughly the points that it costs to fetch one; it only ranks the orders


class OrderPlan(Plan):
    """A plan to fill one merchant's order."""

    merchant: int
    points: int


class FillOrder(OrderPlan):
    """The order is filled in this turn."""


class OrderInStore(OrderPlan):
    """The store then holds all that the order needs."""


class OrderOnCourse(OrderPlan):
    """The order needs only tea that the seat then has in its store, factories and baskets."""


class OrderLacks(OrderPlan):
    """The order needs a few more leaves. `points` is the most that it pays."""

    cubes: tuple[events.Cubes, ...]


class SellAtHome(Plan):
    """The turn's sale takes the seat along the domestic track."""

    points: int
    before: int


class ScoreScented(Plan):
    """A scented batch is finished in this turn."""

    points: int


class ScentOnCourse(Plan):
    """The turn starts or improves a scented batch."""

    count: int
    tea: str
    points: int


def plan(line: Line[TeaState], seat: int) -> Plan | None:
    """Say what the line's first turn does for the seat, or None if it has no single purpose."""
    turn = line.stages[0]
    start, state = turn.decisions[0][0], turn.state
    before, estate = start.estates[seat], state.estates[seat]
    if sales := turn.events_of(events.Exported, seat):
        card = state.box.merchant(sales[0].merchant)
        return FillOrder(card.number, card.points[GRADES.index(sales[0].grade)])
    if turn.events_of(events.SoldAtHome, seat):
        worth = state.box.domestic_points
        return SellAtHome(worth[estate.domestic], worth[before.domestic])
    if scored := estate.points["scented"] - before.points["scented"]:
        return ScoreScented(scored)
    if state.player is None:
        return None
    scenting = estate.batches.get(SCENTED)
    is_scenting = scenting != before.batches.get(SCENTED) or estate.reserve != before.reserve
    if scenting and is_scenting and (points := prospect(state, seat, SCENTED).points):
        return ScentOnCourse(scenting.size, scenting.tea, points)
    orders = max(_orders(turn, seat), key=lambda found: found[0], default=None)
    return orders[1] if orders else None


def _orders(turn: Stage[TeaState], seat: int) -> Iterator[tuple[int, OrderPlan]]:
    """Yield a ranked plan for each buyer who wants a tea that the turn has worked on."""
    state, before = turn.state, turn.decisions[0][0].estates[seat]
    estate, expected = state.estates[seat], _with_all_tea_made(state, seat)
    worked_on = {
        tea
        for tea in TEAS
        if sum(estate.baskets[tea]) > sum(before.baskets[tea])
        or estate.batches.get(tea) != before.batches.get(tea)
    }
    # In the last round a plan must not need more workers than are left: to export, to make, and to pick.
    workers = estate.farmers + estate.masters if state.round == state.box.rounds else 3
    for card in map(state.box.merchant, state.buyers()):
        if worked_on.isdisjoint(dict(card.wants)):
            continue
        missing = tuple(
            events.Cubes(tea, lack)
            for tea, count in card.wants
            if (lack := count - sum(expected.store[tea])) > 0
        )
        lack = sum(cubes.count for cubes in missing)
        if workers >= 1 and (offer := best_offer(card, estate)):
            yield offer.points, OrderInStore(card.number, offer.points)
        if workers >= 2 and (offer := best_offer(card, expected)):
            yield offer.points, OrderOnCourse(card.number, offer.points)
        elif workers >= 3 and 0 < lack <= _MOST_MISSING:
            most = max(card.points)
            yield most // 2 - _MISSING_CUBE * lack, OrderLacks(card.number, most, missing)


def _with_all_tea_made(state: TeaState, seat: int) -> Estate:
    """Copy the seat's estate, and add to its store what its batches and leaves are on course to make."""
    estate = state.estates[seat].copy()
    for tea in TEAS:
        if batch := estate.batches.get(tea):
            grade = prospect(state, seat, tea).grade
            estate.store[tea] = added(estate.store[tea], GRADES.index(grade), batch.size)
        if leaves := basket_outlook(state, seat, tea):
            estate.store[tea] = added(estate.store[tea], GRADES.index(leaves.grade), leaves.size)
    return estate
