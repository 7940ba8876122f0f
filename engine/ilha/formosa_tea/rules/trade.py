"""Selling tea: to the merchants in the harbour, and on the domestic road."""

from __future__ import annotations

from functools import cache, lru_cache
from typing import TYPE_CHECKING

from ilha.core.message import Reason
from ilha.core.move import Move
from ilha.formosa_tea.rules import effects, events, reasons
from ilha.formosa_tea.rules.action import Action
from ilha.formosa_tea.rules.components import GRADES, MERCHANT_COLUMNS, TEAS, Three
from ilha.formosa_tea.rules.pending import Moves

if TYPE_CHECKING:
    from ilha.formosa_tea.rules.state import TeaState

Order = tuple[tuple[str, int], ...]

# What a domestic sale pays. The marker moves one space for each cube.
SALES: dict[str, Order] = {tea: ((tea, 2),) for tea in TEAS} | {"mixed": tuple((tea, 1) for tea in TEAS)}


class Export(Action):
    """Send a worker to a berth, and sell tea of one grade to a merchant."""

    form = "export {berth} m{merchant} {grade}"
    berth: int  # the export space
    merchant: int
    grade: str

    def act(self, state: TeaState, seat: int) -> None:
        estate, card = state.estates[seat], state.box.merchant(self.merchant)
        grade = GRADES.index(self.grade)
        state.berths[self.berth - 1] = estate.send_worker(seat)
        state.emit(events.Exported, seat, self.berth, self.merchant, _cubes(card.wants), self.grade)
        _pay(state, seat, card.wants, grade)
        effects.score(state, seat, card.points[grade], "exports")
        estate.merchants = tuple(sorted((*estate.merchants, self.merchant)))
        state.queues = tuple(queue[1:] if self.merchant in queue else queue for queue in state.queues)
        effects.give(state, seat, state.box.export_rewards[self.berth - 1], "export")

    def own_refusal(self, state: TeaState, seat: int) -> Reason | None:
        if reason := _berth_refusal(state, self.berth):
            return reason
        if self.merchant not in state.buyers():
            return reasons.NotAtQuay()
        if self.grade not in GRADES:
            return None
        card = state.box.merchant(self.merchant)
        return order_refusal(state.estates[seat].store, card.wants, self.grade)


class Block(Action):
    """Send a worker to a berth without exporting."""

    form = "export {berth} none"
    berth: int

    def act(self, state: TeaState, seat: int) -> None:
        state.berths[self.berth - 1] = state.estates[seat].send_worker(seat)
        state.emit(events.BerthBlocked, seat, self.berth)

    def own_refusal(self, state: TeaState, seat: int) -> Reason | None:
        return _berth_refusal(state, self.berth)


class Sell(Action):
    """Send a worker to sell tea at home, and move along the domestic track."""

    form = "sell {leaves}"
    leaves: str  # a tea, or "mixed"

    def act(self, state: TeaState, seat: int) -> None:
        order = SALES[self.leaves]
        state.pedlars += (state.estates[seat].send_worker(seat),)
        state.emit(events.SoldAtHome, seat, _cubes(order))
        _pay(state, seat, order, 0)
        effects.travel(state, seat, sum(count for _, count in order))

    def own_refusal(self, state: TeaState, seat: int) -> Reason | None:
        if not _road_is_open(state, seat):
            return reasons.RoadEnded()
        return _shortage(state.estates[seat].store, SALES.get(self.leaves, ()))


MOVES = (Export, Block, Sell)


def order_refusal(store: dict[str, Three], order: Order, grade: str) -> Reason | None:
    """Why a store cannot fill an order so that the lowest cube paid has that grade; None if it can."""
    lowest = GRADES.index(grade)
    if reason := _shortage(store, order):
        return reason
    for tea, count in order:
        if sum(store[tea][lowest:]) < count:
            return reasons.StoreLacksGrade(tea, grade, count, sum(store[tea][lowest:]))
    return None if any(store[tea][lowest] for tea, _ in order) else reasons.BetterGrade(grade)


@lru_cache(maxsize=20_000)
def payable_grades(order: Order, *stocks: Three) -> tuple[str, ...]:
    """The grades at which the store's stocks, in the order of TEAS, can fill an order."""
    store = dict(zip(TEAS, stocks, strict=True))
    if _shortage(store, order):
        return ()
    return tuple(grade for grade in GRADES if order_refusal(store, order, grade) is None)


def trade_moves(state: TeaState, seat: int) -> list[Move]:
    """Return the seat's legal exports, blocks and domestic sales."""
    stocks = tuple(state.estates[seat].store.values())
    berths = tuple([berth for berth, worker in enumerate(state.berths, 1) if worker is None])
    moves = [*_blocks(berths)]
    if any(map(any, stocks)):
        for number in state.buyers():
            for grade in payable_grades(state.box.merchant(number).wants, *stocks):
                moves += [Export(berth, number, grade) for berth in berths]
        if _road_is_open(state, seat):
            moves += _sales(*stocks)
    return moves


def refill_queues(state: TeaState) -> None:
    """Draw a merchant for each queue that is short, while the deck lasts."""
    for row, queue in enumerate(state.queues):
        if len(queue) < MERCHANT_COLUMNS and state.deck:
            card = state.box.merchant(state.draw_merchant())
            state.queues = (*state.queues[:row], (*queue, card.number), *state.queues[row + 1 :])
            state.emit(events.MerchantArrived, card.number, _cubes(card.wants))


@cache
def _blocks(berths: tuple[int, ...]) -> Moves:
    return tuple(map(Block, berths))


@lru_cache(maxsize=5_000)
def _sales(*stocks: Three) -> Moves:
    return tuple(Sell(leaves) for leaves, order in SALES.items() if payable_grades(order, *stocks))


@lru_cache(maxsize=200)
def _cubes(order: Order) -> tuple[events.Cubes, ...]:
    return tuple(events.Cubes(tea, count) for tea, count in order)


def _shortage(store: dict[str, Three], order: Order) -> Reason | None:
    for tea, count in order:
        if sum(store[tea]) < count:
            return reasons.StoreLacks(tea, count, sum(store[tea]))
    return None


def _pay(state: TeaState, seat: int, order: Order, lowest_grade: int) -> None:
    for tea, count in order:
        state.estates[seat].take_from_store(tea, count, lowest_grade)
        state.return_to_bag(tea, count)


def _road_is_open(state: TeaState, seat: int) -> bool:
    return state.estates[seat].domestic < len(state.box.domestic_points) - 1


def _berth_refusal(state: TeaState, berth: int) -> Reason | None:
    if not 1 <= berth <= len(state.berths):
        return reasons.NoSuchPlace()
    worker = state.berths[berth - 1]
    return reasons.Occupied(worker.seat) if worker else None
