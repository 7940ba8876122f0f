"""A position of Jungle Rumble. Nothing in it is hidden."""

from collections.abc import Callable, Hashable
from typing import Self

from ilha.core.message import Event, Message, Reason
from ilha.core.move import Move
from ilha.core.rules import Setup
from ilha.core.state import State
from ilha.jungle_rumble.rules import act, feed, reasons, turn, wake
from ilha.jungle_rumble.rules.components import CARDS, components
from ilha.jungle_rumble.rules.land import STARTING_LAND
from ilha.jungle_rumble.rules.village import Village


class JungleState(State):
    """The whole table: the villages, the supply, the cards and the phase."""

    __slots__ = (
        "box", "card", "card_food", "cats_left", "ending", "fields_left", "may_send", "phase",
        "rivers_left", "sales", "seat", "sent", "shops_left", "start_player", "taken", "villages",
    )  # fmt: skip

    seat: int  # `player`, for rules that only run while the game goes on
    phase: str
    card: str  # the active player's, once taken
    sales: int  # this turn
    sent: int  # helpers, in this action
    may_send: int

    def __init__(self, setup: Setup, log: list[Event] | None) -> None:
        self.players, self.rules_version, self.log = setup.players, setup.rules_version, log
        self.box = box = components(setup.box, setup.players)
        self.villages = [Village(box) for _ in range(self.players)]
        self.villages[0].food += box.first_player_food
        self.fields_left = box.fields - self.players * len(STARTING_LAND.fields)
        self.rivers_left = box.rivers - self.players * len(STARTING_LAND.rivers)
        self.cats_left = self.players * (box.cats_of_a_kind - box.helpers)
        self.shops_left = box.shops
        self.card_food = dict.fromkeys(CARDS, 0)
        self.taken: dict[str, int] = {}  # this round's cards, and who took them
        self.ending = ""  # what has made this round the last
        self.round = self.start_player = 0
        turn.start_round(self)

    def legal_moves(self) -> tuple[Move, ...]:
        return _LEGAL_MOVES[self.phase](self)

    def prompt(self) -> Message:
        village = self.villages[self.seat]
        if self.phase == turn.WAKE:
            return reasons.ChooseCard(self.seat)
        if self.phase == turn.ACT:
            return reasons.Work(self.seat, self.card, self.may_send - self.sent)
        if self.phase == turn.FOLLOW:
            return reasons.Follow(self.seat, self.card, self.active)
        if short := village.shortfall(self.box):
            return reasons.CoverShortfall(self.seat, short)
        return reasons.PayBill(self.seat, village.bill(self.box))

    def why_forced(self, seat: int, move: Move) -> Reason:
        if isinstance(move, act.Rest | act.Done) and (obstacle := act.obstacle(self)):
            if isinstance(obstacle, reasons.NobodyAwake | reasons.AllHelpersSent):
                return obstacle
            return (reasons.CannotFollow if self.phase == turn.FOLLOW else reasons.CannotGoOn)(seat, obstacle)
        if isinstance(move, act.Send):
            return reasons.OneHelperAwake(seat)
        if isinstance(move, act.Hire):
            return reasons.LastMarkerGone(seat)
        if isinstance(move, feed.Feed):
            return reasons.EnoughFood(seat)
        if isinstance(move, feed.Starve):
            return reasons.NobodyToDismiss(seat)
        return super().why_forced(seat, move)

    @property
    def is_turn_open(self) -> bool:
        return self.phase == turn.WAKE

    def next_turn_of(self, seat: int) -> Self | None:
        rounds = turn.coming_turns(self)
        if self.active == seat or not any(seat in seats for seats in rounds):
            return None
        twin = self.copy()
        turn.end_turn(twin)
        while twin.active != seat:
            turn.end_turn(twin)
        return twin

    def score_sheet(self, seat: int) -> dict[str, int]:
        return self.villages[seat].score_sheet(self.box)

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.players, twin.rules_version, twin.box = self.players, self.rules_version, self.box
        twin.player, twin.seat, twin.active = self.player, self.seat, self.active
        twin.round, twin.start_player, twin.ending = self.round, self.start_player, self.ending
        twin.phase, twin.card, twin.log = self.phase, self.card, None
        twin.sales, twin.sent, twin.may_send = self.sales, self.sent, self.may_send
        twin.fields_left, twin.rivers_left = self.fields_left, self.rivers_left
        twin.cats_left, twin.shops_left = self.cats_left, self.shops_left
        twin.card_food, twin.taken = self.card_food.copy(), self.taken.copy()
        twin.villages = [*map(Village.copy, self.villages)]
        return twin

    def key(self) -> Hashable:
        return (
            *(self.round, self.active, self.seat, self.phase, self.card, self.ending),
            *(self.sales, self.sent, self.may_send, *self.card_food.values(), frozenset(self.taken)),
            *map(Village.key, self.villages),
        )

    def pieces(self) -> dict[str, int]:
        return {
            "fields": self.fields_left + sum(len(village.land.fields) for village in self.villages),
            "rivers": self.rivers_left + sum(len(village.land.rivers) for village in self.villages),
            "cats": self.cats_left + sum(village.cats for village in self.villages),
            "shops": self.shops_left + sum(len(village.shops) for village in self.villages),
        }


_LEGAL_MOVES: dict[str, Callable[[JungleState], tuple[Move, ...]]] = {
    turn.WAKE: wake.legal_moves,
    turn.ACT: act.action_moves,
    turn.FOLLOW: act.follow_moves,
    turn.FEED: feed.legal_moves,
    turn.OVER: lambda state: (),
}
