"""Where on the board each event happens, and how it sounds."""

from typing import TypeVar

from ilha.core.message import Event
from ilha.jungle_rumble.rules import events
from ilha.jungle_rumble.rules.land import Edge, Square
from ilha_web.games.jungle_rumble.pictures import JungleScene
from ilha_web.table.game_view import Tune

E = TypeVar("E", bound=Event)

_WAKING = Tune((523, 784), 0.07, "sine")
_TUNES: dict[type[Event], Tune] = {
    events.Woke: _WAKING,
    events.Rested: _WAKING,
    events.CardTaken: Tune((147, 196), 0.08),  # a drum
    events.Gathered: Tune((587, 494, 392), 0.13, "sine"),  # the helpers yawn
    events.Idled: Tune((330, 262), 0.16, "sine"),
    events.FieldLaid: Tune((196, 262), 0.07),
    events.RiverLaid: Tune((698, 880, 784, 1047, 932), 0.05, "sine"),
    events.HelperHired: Tune((659, 880, 740), 0.08, "sine"),  # a mew
    events.ShopOpened: Tune((1047, 784, 1047), 0.08),
    events.Sold: Tune((988, 1319), 0.06),
    events.Dismissed: Tune((440, 349, 294), 0.12, "sine"),
    events.Starved: Tune((220, 185, 147), 0.14),
    events.EndTriggered: Tune((196, 196, 294), 0.14),
}


def tune(event: Event) -> Tune | None:
    return _TUNES.get(type(event))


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
