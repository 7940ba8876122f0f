"""The things that happen in Jungle Rumble on which a rival has a word to say."""

from ilha.core.message import Event
from ilha.core.state import State
from ilha.jungle_rumble.rules import events

_BIG_HAUL = 3  # helpers


def occasion(event: Event, state: State, seat: int) -> str:
    """What the event is to the rival in that seat, or "" if it is nothing to them."""
    match event:
        case events.Starved():
            return "hungry" if event.seat == seat else "you-are-hungry"
        case events.CardFoodGained() if event.seat != seat and event.food > 1:
            return "lost-food"
        case events.Watered() if event.fields > 1:
            return "watered" if event.seat == seat else "you-watered"
        case events.ShopOpened() if event.seat == seat:
            return "shop"
        case events.Gathered() if event.seat == seat and event.helpers >= _BIG_HAUL:
            return "gold" if event.good == "gold" else "food"
        case events.EndTriggered():
            return "last-round"
    return ""
