"""What can happen in Jungle Rumble."""

from ilha.core.message import Event, Reason
from ilha.jungle_rumble.rules.land import Edge, Square


class WokeFree(Event):
    seat: int


class NobodyToWake(Event):
    seat: int
    food: int


class Woke(Event):
    seat: int
    food: int


class Sold(Event):
    seat: int
    shop: int
    good: str


class CardTaken(Event):
    seat: int
    card: str


class CardFoodGained(Event):
    seat: int
    food: int


class Gathered(Event):
    seat: int
    helpers: int
    good: str
    amount: int


class FieldLaid(Event):
    seat: int
    square: Square


class RiverLaid(Event):
    seat: int
    edge: Edge


class Watered(Event):
    seat: int
    fields: int


class HelperHired(Event):
    seat: int
    gold: int


class ShopOpened(Event):
    seat: int
    shop: int
    gold: int


class Idled(Event):
    """The card could give nothing, and a helper fell asleep all the same."""

    seat: int
    reason: Reason


class Stopped(Event):
    seat: int


class Rested(Event):
    seat: int


class RestedForFood(Event):
    seat: int
    food: int


class Dismissed(Event):
    seat: int
    cat: str
    food: int


class GoodsReturned(Event):
    seat: int
    good: str
    amount: int


class Fed(Event):
    seat: int
    food: int


class Starved(Event):
    seat: int
    food: int
    short: int
    penalties: int


class FoodPlaced(Event):
    card: tuple[str, ...]
    food: int


class EndTriggered(Event):
    ending: str  # "fields", "rivers", "cats" or "rounds"
