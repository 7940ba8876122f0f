"""Where on the board each event happens."""

from typing import TypeVar

from ilha.core.message import Event
from ilha.jungle_rumble.rules import events
from ilha.jungle_rumble.rules.land import Edge, Square
from ilha_web.games.jungle_rumble.pictures import JungleScene

E = TypeVar("E", bound=Event)


def slug(place: Square | Edge) -> str:
    return place.notation.replace(" ", "")


def places(event: Event) -> list[str]:
    """With the village as a whole, which is all that shows of a rival's on a small screen."""
    found, seat = _places(event), event.values().get("seat")
    return [*found, f"village-{seat}"] if found and seat is not None else found


def _places(event: Event) -> list[str]:
    match event:
        case events.FieldLaid(seat=seat, square=place) | events.RiverLaid(seat=seat, edge=place):
            return [f"land-{seat}-{slug(place)}"]
        case events.CardTaken(card=card):
            return [f"animal-{card}"]
        case events.FoodPlaced(card=cards):
            return [f"animal-{card}" for card in cards]
        case events.Sold(seat=seat, shop=number) | events.ShopOpened(seat=seat, shop=number):
            return [f"stall-{seat}-{number}"]
        case events.Gathered(seat=seat, good=good) | events.GoodsReturned(seat=seat, good=good):
            return [f"{good}-{seat}"]
        case events.NobodyToWake() | events.CardFoodGained() | events.RestedForFood():
            return [f"food-{event.seat}"]
        case events.Fed() | events.Starved():
            return [f"bill-{event.seat}"]
        case events.WokeFree() | events.Woke() | events.Rested() | events.HelperHired():
            return [f"awake-{event.seat}"]
        case events.Idled() | events.Dismissed():
            return [f"asleep-{event.seat}", f"awake-{event.seat}"]
        case events.EndTriggered():
            return ["supply"]
    return []


def latest(scene: JungleScene, seat: int, *kinds: type[E]) -> tuple[int, E] | None:
    """An event of those kinds that the last decision brought the seat, after that decision's number."""
    for event in scene.history[-1].events if scene.history else ():
        if isinstance(event, kinds) and event.values()["seat"] == seat:
            return len(scene.history), event
    return None
