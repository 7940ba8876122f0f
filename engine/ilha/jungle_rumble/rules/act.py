"""Phases 2 and 3: the active player sends helpers to the card's animal, and the others follow or rest."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING, ClassVar

from ilha.core.message import Reason
from ilha.core.move import Move
from ilha.jungle_rumble.rules import events, reasons
from ilha.jungle_rumble.rules.components import MOST_SENT, REST_FOOD
from ilha.jungle_rumble.rules.land import Edge, Land, Square
from ilha.jungle_rumble.rules.turn import ACT, FOLLOW, pass_card_on, trigger_end
from ilha.jungle_rumble.rules.village import Shop

if TYPE_CHECKING:
    from ilha.jungle_rumble.rules.state import JungleState


class AnimalAction(Move):
    """A move that sends helpers to an animal."""

    cards: ClassVar[tuple[str, ...]]

    def refusal(self, state: JungleState) -> Reason | None:
        if state.phase not in (ACT, FOLLOW):
            return None
        if state.card not in self.cards:
            return reasons.OtherCard(state.card)
        return obstacle(state) or self.own_refusal(state)

    def own_refusal(self, state: JungleState) -> Reason | None:
        """Explain why this move is illegal, given that a helper could go to its animal."""
        raise NotImplementedError


class Send(AnimalAction):
    """Send helpers to the tiger for food, or to the raccoon for gold."""

    form = "send {helpers}"
    cards = ("tiger", "raccoon")
    helpers: int

    def play(self, state: JungleState) -> None:
        village = state.villages[state.seat]
        good, table = ("food", state.box.tiger) if state.card == "tiger" else ("gold", state.box.raccoon)
        village.awake -= self.helpers
        village.asleep += self.helpers
        village.gain(good, table[self.helpers - 1])
        state.emit(events.Gathered, state.seat, self.helpers, good, table[self.helpers - 1])
        pass_card_on(state)

    def own_refusal(self, state: JungleState) -> Reason:
        if self.helpers < 1:
            return reasons.SendOneFirst()
        return reasons.TooManyHelpers(state.may_send if state.phase == ACT else 1)


class LayField(AnimalAction):
    """Send a helper to the buffalo, and lay a field."""

    form = "field {square}"
    cards = ("buffalo",)
    square: Square

    def play(self, state: JungleState) -> None:
        state.emit(events.FieldLaid, state.seat, self.square)
        _reshape(state, state.villages[state.seat].land.with_field(self.square))
        state.fields_left -= 1
        if not state.fields_left:
            trigger_end(state, "fields")
        _helper_went(state)

    def own_refusal(self, state: JungleState) -> Reason:
        laid = self.square in state.villages[state.seat].land.fields
        return reasons.AlreadyLaid() if laid else reasons.NotBesideField()


class LayRiver(AnimalAction):
    """Send a helper to the beaver, and lay a river."""

    form = "river {edge}"
    cards = ("beaver",)
    edge: Edge

    def play(self, state: JungleState) -> None:
        state.emit(events.RiverLaid, state.seat, self.edge)
        _reshape(state, state.villages[state.seat].land.with_river(self.edge))
        state.rivers_left -= 1
        if not state.rivers_left:
            trigger_end(state, "rivers")
        _helper_went(state)

    def own_refusal(self, state: JungleState) -> Reason:
        land = state.villages[state.seat].land
        if self.edge in land.rivers:
            return reasons.AlreadyLaid()
        beside = any(self.edge in square.edges for square in land.fields)
        return reasons.NotJoined() if beside else reasons.NotBesideField()


class Hire(AnimalAction):
    """Send a helper to the monkey, and pay gold for a new helper or shop."""

    form = "hire {cat}"
    cards = ("monkey",)
    cat: str  # "helper" or "shop"

    def play(self, state: JungleState) -> None:
        village, price = state.villages[state.seat], state.box.price
        village.gold -= price
        state.cats_left -= 1
        if self.cat == "helper":
            village.awake += 1
            state.emit(events.HelperHired, state.seat, price)
        else:
            village.shops += (Shop("", 0, state.round + 1),)
            state.shops_left -= 1
            state.emit(events.ShopOpened, state.seat, len(village.shops), price)
        # The end comes when a village needs more cats than one kind has, so only the count matters.
        if village.cats > state.box.cats_of_a_kind:
            trigger_end(state, "cats")
        _helper_went(state)

    def own_refusal(self, state: JungleState) -> Reason | None:
        return reasons.SupplyEmpty("shops") if self.cat == "shop" else None


class Done(Move):
    """End the action. If nobody could be sent, one helper still falls asleep."""

    form = "done"

    def play(self, state: JungleState) -> None:
        if state.sent:
            state.emit(events.Stopped, state.seat)
        else:
            if reason := obstacle(state):
                state.emit(events.Idled, state.seat, reason)
            _helper_went(state)
        pass_card_on(state)

    def refusal(self, state: JungleState) -> Reason | None:
        return reasons.SendOneFirst() if state.phase == ACT else None


class Rest(Move):
    """Instead of following, wake a helper, or take food if none is asleep."""

    form = "rest"

    def play(self, state: JungleState) -> None:
        village = state.villages[state.seat]
        if village.asleep:
            village.asleep -= 1
            village.awake += 1
            state.emit(events.Rested, state.seat)
        else:
            village.food += REST_FOOD
            state.emit(events.RestedForFood, state.seat, REST_FOOD)
        pass_card_on(state)


def _reshape(state: JungleState, land: Land) -> None:
    village = state.villages[state.seat]
    if watered := len(land.watered) - len(village.land.watered):
        state.emit(events.Watered, state.seat, watered)
    village.land = land


def _helper_went(state: JungleState) -> None:
    village = state.villages[state.seat]
    village.awake -= 1
    village.asleep += 1
    if state.phase == FOLLOW:
        pass_card_on(state)
    else:
        state.sent += 1


MOVES = (Send, LayField, LayRiver, Hire, Done, Rest)
_SENDS = tuple(Send(helpers) for helpers in range(1, MOST_SENT + 1))
_HIRES = (Hire("helper"), Hire("shop"))
_DONE, _REST = (Done(),), (Rest(),)
_lay_field, _lay_river = cache(LayField), cache(LayRiver)


def _animal_actions(state: JungleState, helpers: int) -> tuple[Move, ...]:
    card, village = state.card, state.villages[state.seat]
    if card == "buffalo":
        return tuple(map(_lay_field, village.land.open_squares)) if state.fields_left else ()
    if card == "beaver":
        return tuple(map(_lay_river, village.land.open_edges)) if state.rivers_left else ()
    if card == "monkey":
        if village.gold < state.box.price or not state.cats_left:
            return ()
        return _HIRES if state.shops_left else _HIRES[:1]
    return _SENDS[:helpers]


def action_moves(state: JungleState) -> tuple[Move, ...]:
    """Return the active player's legal moves after taking a card."""
    if not state.sent:
        return _animal_actions(state, state.may_send) or _DONE
    return _animal_actions(state, 1) + _DONE if state.sent < state.may_send else _DONE


def follow_moves(state: JungleState) -> tuple[Move, ...]:
    """Return a follower's legal moves: one helper to the card's animal, or a rest."""
    return _animal_actions(state, 1) + _REST if state.villages[state.seat].awake else _REST


def obstacle(state: JungleState) -> Reason | None:
    """Return why the deciding seat cannot send another helper to the card, or None if it can."""
    village = state.villages[state.seat]
    if state.phase == FOLLOW and not village.awake:
        return reasons.NobodyAwake(state.seat)
    if state.phase == ACT and state.sent == state.may_send:
        return reasons.AllHelpersSent(state.seat)
    if _animal_actions(state, 1):
        return None
    if state.card == "buffalo":
        return reasons.SupplyEmpty("fields")
    if state.card == "beaver":
        return reasons.NoFreeEdge() if state.rivers_left else reasons.SupplyEmpty("rivers")
    if state.cats_left:
        return reasons.Lacks("gold", state.box.price, village.gold)
    return reasons.SupplyEmpty("cats")
