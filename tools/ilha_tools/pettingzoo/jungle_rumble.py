"""A position of Jungle Rumble as numbers."""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from ilha import Move
from ilha.jungle_rumble.position import supply
from ilha.jungle_rumble.rules import turn
from ilha.jungle_rumble.rules.act import LayField, LayRiver
from ilha.jungle_rumble.rules.components import CARDS, GOODS
from ilha.jungle_rumble.rules.state import JungleState
from ilha_tools.pettingzoo import layout
from ilha_tools.pettingzoo.layout import Runs, one_hot

_PHASES = (turn.WAKE, turn.ACT, turn.FOLLOW, turn.FEED)


class Observer(layout.Observer):
    """Encodes a position of Jungle Rumble."""

    def __init__(self, moves: Sequence[Move]) -> None:
        super().__init__(moves)
        self._squares = _numbered(move.square for move in moves if isinstance(move, LayField))
        self._edges = _numbered(move.edge for move in moves if isinstance(move, LayRiver))

    def table(self, view: JungleState, seats: list[int]) -> Runs:
        """The numbers for what the players share."""
        yield "is_last_round", [bool(view.ending)]
        yield "phase", one_hot(view.phase, _PHASES)
        yield "card", one_hot(view.card, CARDS)
        yield "turn", [view.sales, view.sent, view.may_send]
        yield "card_food", [*view.card_food.values()]
        yield "taken", [card in view.taken for card in CARDS]
        yield "supply", [*supply(view).values()]

    def seat(self, view: JungleState, seat: int) -> Runs:
        """The numbers for one player's village."""
        own, shops = view.villages[seat], []
        yield "village", [own.food, own.gold, own.awake, own.asleep, own.penalties, own.bill(view.box)]
        yield "land", [len(own.land.fields), len(own.land.watered), len(own.land.rivers)]
        for shop in own.shops:
            shops += [1, *one_hot(shop.good, GOODS), shop.stock, shop.buys_from <= view.round]
        yield "shops", shops + [0] * 5 * (view.box.shops - len(own.shops))
        yield "fields", _marked(own.land.fields, self._squares)
        yield "rivers", _marked(own.land.rivers, self._edges)


def _numbered(places: Iterable[object]) -> dict[object, int]:
    return {place: at for at, place in enumerate(places)}


def _marked(places: Iterable[object], numbers: dict[object, int]) -> NDArray[np.int16]:
    marks = np.zeros(len(numbers), np.int16)
    marks[[numbers[place] for place in places]] = 1
    return marks
