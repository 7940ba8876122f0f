"""What `game.position()` gives. docs/python.md promises these names, so only ever add to them."""

from collections.abc import Mapping
from dataclasses import dataclass

from ilha.jungle_rumble.rules.state import JungleState


@dataclass(frozen=True)
class Shop:
    """One shop, and the goods that were sold to it."""

    good: str  # "" until its first sale
    stock: int
    is_buying: bool  # in this round


@dataclass(frozen=True)
class Village:
    """What one player owns."""

    food: int
    gold: int
    awake: int
    asleep: int
    penalties: int
    bill: int
    shops: tuple[Shop, ...]
    fields: frozenset[tuple[int, int]]
    watered: frozenset[tuple[int, int]]
    rivers: frozenset[tuple[int, int, str]]


@dataclass(frozen=True)
class Position:
    """A read-only snapshot of the whole table."""

    round: int
    is_last_round: bool
    start_player: int
    active: int
    phase: str
    card: str
    card_food: Mapping[str, int]
    taken: Mapping[str, int]
    supply: Mapping[str, int]
    villages: tuple[Village, ...]


def position(state: JungleState) -> Position:
    """Take a snapshot of a state."""
    return Position(
        round=state.round,
        is_last_round=bool(state.ending),
        start_player=state.start_player,
        active=state.active,
        phase=state.phase,
        card=state.card,
        card_food={**state.card_food},
        taken={**state.taken},
        supply=supply(state),
        villages=tuple(_village(state, seat) for seat in range(state.players)),
    )


def supply(state: JungleState) -> dict[str, int]:
    """Count the pieces that are left in the supply, by kind."""
    return {
        "fields": state.fields_left,
        "rivers": state.rivers_left,
        "cats": state.cats_left,
        "shops": state.shops_left,
    }


def _village(state: JungleState, seat: int) -> Village:
    own = state.villages[seat]
    return Village(
        food=own.food,
        gold=own.gold,
        awake=own.awake,
        asleep=own.asleep,
        penalties=own.penalties,
        bill=own.bill(state.box),
        shops=tuple(Shop(shop.good, shop.stock, shop.buys_from <= state.round) for shop in own.shops),
        fields=frozenset((square.x, square.y) for square in own.land.fields),
        watered=frozenset((square.x, square.y) for square in own.land.watered),
        rivers=frozenset((edge.square.x, edge.square.y, edge.side) for edge in own.land.rivers),
    )
