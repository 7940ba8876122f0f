"""Phase 4: the active player feeds the village, dismissing cats or starving if need be."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ilha.core.message import Reason
from ilha.core.move import Move
from ilha.jungle_rumble.rules import events, reasons
from ilha.jungle_rumble.rules.turn import FEED, end_turn

if TYPE_CHECKING:
    from ilha.jungle_rumble.rules.state import JungleState


class Feed(Move):
    """Pay the food bill, and end the turn."""

    form = "feed"

    def play(self, state: JungleState) -> None:
        village = state.villages[state.seat]
        bill = village.bill(state.box)
        village.food -= bill
        state.emit(events.Fed, state.seat, bill)
        end_turn(state)

    def refusal(self, state: JungleState) -> Reason | None:
        village = state.villages[state.seat]
        return reasons.Lacks("food", village.bill(state.box), village.food) if state.phase == FEED else None


class Starve(Move):
    """Give up all food, take a penalty for each hungry cat, and end the turn."""

    form = "starve"

    def play(self, state: JungleState) -> None:
        village = state.villages[state.seat]
        hungry = village.hungry_cats(state.box)
        state.emit(events.Starved, state.seat, village.food, village.shortfall(state.box), hungry)
        village.penalties += hungry
        village.food = 0
        end_turn(state)

    def refusal(self, state: JungleState) -> Reason | None:
        return reasons.EnoughFood(state.seat) if state.phase == FEED else None


class DismissHelper(Move):
    """Dismiss a helper in exchange for food."""

    form = "dismiss {cat}"
    cat: str  # "awake" or "asleep"

    def play(self, state: JungleState) -> None:
        village = state.villages[state.seat]
        if self.cat == "awake":
            village.awake -= 1
        else:
            village.asleep -= 1
        _dismiss(state, self.cat)

    def refusal(self, state: JungleState) -> Reason | None:
        village = state.villages[state.seat]
        if state.phase != FEED or self.cat not in ("awake", "asleep"):
            return None
        if not _may_dismiss(state):
            return reasons.EnoughFood(state.seat)
        if self.cat == "awake" and not village.awake:
            return reasons.NobodyAwake(state.seat)
        if self.cat == "asleep" and not village.asleep:
            return reasons.NobodyAsleep()
        return reasons.LastHelper()


class DismissShop(Move):
    """Dismiss a shop in exchange for food, and take back its goods."""

    form = "dismiss shop {shop}"
    shop: int

    def play(self, state: JungleState) -> None:
        village = state.villages[state.seat]
        shop = village.shops[self.shop - 1]
        village.shops = village.shops[: self.shop - 1] + village.shops[self.shop :]
        state.shops_left += 1
        _dismiss(state, "shop")
        if shop.stock:
            village.gain(shop.good, shop.stock)
            state.emit(events.GoodsReturned, state.seat, shop.good, shop.stock)

    def refusal(self, state: JungleState) -> Reason | None:
        if state.phase != FEED:
            return None
        return reasons.NoSuchShop(self.shop) if _may_dismiss(state) else reasons.EnoughFood(state.seat)


def _dismiss(state: JungleState, cat: str) -> None:
    state.cats_left += 1
    state.villages[state.seat].food += state.box.dismissal_food
    state.emit(events.Dismissed, state.seat, cat, state.box.dismissal_food)


def _may_dismiss(state: JungleState) -> bool:
    return not state.box.dismiss_only_when_short or state.villages[state.seat].shortfall(state.box) > 0


MOVES = (Feed, Starve, DismissHelper, DismissShop)
_FEED, _STARVE = (Feed(),), (Starve(),)
_DISMISS_AWAKE, _DISMISS_ASLEEP = (DismissHelper("awake"),), (DismissHelper("asleep"),)


def legal_moves(state: JungleState) -> tuple[Move, ...]:
    """Return the legal moves of the feeding phase."""
    village = state.villages[state.seat]
    short = village.food < village.bill(state.box)
    moves: tuple[Move, ...] = _STARVE if short else _FEED
    if short or not state.box.dismiss_only_when_short:
        if village.awake + village.asleep > 1:
            if village.awake:
                moves += _DISMISS_AWAKE
            if village.asleep:
                moves += _DISMISS_ASLEEP
        if village.shops:
            moves += tuple(map(DismissShop, range(1, len(village.shops) + 1)))
    return moves
