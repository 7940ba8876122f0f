"""Phase 1: wake helpers, sell to shops, and take a card."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING

from ilha.core.message import Reason
from ilha.core.move import Move
from ilha.jungle_rumble.rules import events, reasons
from ilha.jungle_rumble.rules.components import CARDS, GOODS, MOST_SENT
from ilha.jungle_rumble.rules.turn import ACT, WAKE
from ilha.jungle_rumble.rules.village import Shop

if TYPE_CHECKING:
    from ilha.jungle_rumble.rules.state import JungleState


class Wake(Move):
    """Pay food to wake a helper."""

    form = "wake"

    def play(self, state: JungleState) -> None:
        village = state.villages[state.seat]
        village.food -= state.box.wake_cost
        village.asleep -= 1
        village.awake += 1
        state.emit(events.Woke, state.seat, state.box.wake_cost)

    def refusal(self, state: JungleState) -> Reason | None:
        village = state.villages[state.seat]
        if state.phase != WAKE:
            return None
        if not village.asleep:
            return reasons.NobodyAsleep()
        return reasons.Lacks("food", state.box.wake_cost, village.food)


class Sell(Move):
    """Sell one food or gold to a shop."""

    form = "sell {shop} {good}"
    shop: int
    good: str

    def play(self, state: JungleState) -> None:
        village = state.villages[state.seat]
        shops = [*village.shops]
        shops[self.shop - 1] = Shop(self.good, shops[self.shop - 1].stock + 1, state.round + 1)
        village.shops = tuple(shops)
        village.gain(self.good, -1)
        state.sales += 1
        state.emit(events.Sold, state.seat, self.shop, self.good)

    def refusal(self, state: JungleState) -> Reason | None:
        village = state.villages[state.seat]
        if state.phase != WAKE or self.good not in GOODS:
            return None
        if not 1 <= self.shop <= len(village.shops):
            return reasons.NoSuchShop(self.shop)
        shop = village.shops[self.shop - 1]
        if shop.buys_from > state.round:
            return reasons.ShopHasBought() if shop.stock else reasons.ShopIsNew()
        if shop.good not in ("", self.good):
            return reasons.ShopWants(shop.good)
        if state.sales >= state.box.sales_per_turn:
            return reasons.SalesUsedUp(state.box.sales_per_turn)
        return reasons.Lacks(self.good, 1, village.holds(self.good))


class Take(Move):
    """Take an animal's card, with any food on it, and start its action."""

    form = "take {card}"
    card: str

    def play(self, state: JungleState) -> None:
        card, seat = self.card, state.seat
        village = state.villages[seat]
        state.phase, state.card, state.sales = ACT, card, 0
        state.taken[card] = seat
        state.may_send = min(village.awake, MOST_SENT)
        state.emit(events.CardTaken, seat, card)
        if food := state.card_food[card]:
            village.food += food
            state.card_food[card] = 0
            state.emit(events.CardFoodGained, seat, food)

    def refusal(self, state: JungleState) -> Reason | None:
        if state.phase == WAKE and self.card in state.taken:
            return reasons.AlreadyTaken(self.card, state.taken[self.card])
        return None


MOVES = (Wake, Sell, Take)
_WAKE = (Wake(),)
_sell = cache(Sell)


@cache
def _takes(*taken: str) -> tuple[Move, ...]:
    return tuple(Take(card) for card in CARDS if card not in taken)


def legal_moves(state: JungleState) -> tuple[Move, ...]:
    """Return the legal moves of the waking phase."""
    village = state.villages[state.seat]
    moves = _takes(*state.taken)
    if village.asleep and village.food >= state.box.wake_cost:
        moves += _WAKE
    if village.shops and state.sales < state.box.sales_per_turn:
        for number, shop in enumerate(village.shops, 1):
            if shop.buys_from <= state.round:
                if village.food and shop.good != "gold":
                    moves += (_sell(number, "food"),)
                if village.gold and shop.good != "food":
                    moves += (_sell(number, "gold"),)
    return moves
