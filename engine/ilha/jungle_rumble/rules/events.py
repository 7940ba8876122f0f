"""What can happen in Jungle Rumble."""

from ilha.core.message import Event, Reason
from ilha.jungle_rumble.rules.land import Edge, Square


class WokeFree(Event):
    """A helper woke for free at the start of a turn."""

    seat: int


class NobodyToWake(Event):
    """No helper was asleep at the start of a turn, so the player took food."""

    seat: int
    food: int


class Woke(Event):
    """A player paid food to wake a helper."""

    seat: int
    food: int


class Sold(Event):
    """A player sold a good to a shop."""

    seat: int
    shop: int
    good: str


class CardTaken(Event):
    """A player took an animal's card."""

    seat: int
    card: str


class CardFoodGained(Event):
    """A player took the food that lay on the card."""

    seat: int
    food: int


class Gathered(Event):
    """Helpers brought food from the tiger, or gold from the raccoon."""

    seat: int
    helpers: int
    good: str
    amount: int


class FieldLaid(Event):
    """A field was laid."""

    seat: int
    square: Square


class RiverLaid(Event):
    """A river was laid."""

    seat: int
    edge: Edge


class Watered(Event):
    """Fields became watered."""

    seat: int
    fields: int


class HelperHired(Event):
    """A helper was hired."""

    seat: int
    gold: int


class ShopOpened(Event):
    """A shop was opened."""

    seat: int
    shop: int
    gold: int


class Idled(Event):
    """The card could give nothing, and a helper fell asleep all the same."""

    seat: int
    reason: Reason


class Stopped(Event):
    """The active player sent no more helpers."""

    seat: int


class Rested(Event):
    """A player rested, and woke a helper."""

    seat: int


class RestedForFood(Event):
    """A player rested with no helper asleep, and took food."""

    seat: int
    food: int


class Dismissed(Event):
    """A cat was dismissed in exchange for food."""

    seat: int
    cat: str
    food: int


class GoodsReturned(Event):
    """A dismissed shop's goods went back to its owner."""

    seat: int
    good: str
    amount: int


class Fed(Event):
    """A player paid the whole food bill."""

    seat: int
    food: int


class Starved(Event):
    """A player could not pay the food bill, and took penalties."""

    seat: int
    food: int
    short: int
    penalties: int


class FoodPlaced(Event):
    """Food was put on the cards that nobody took in this round."""

    card: tuple[str, ...]
    food: int


class EndTriggered(Event):
    """This round became the last."""

    ending: str  # "fields", "rivers", "cats" or "rounds"
