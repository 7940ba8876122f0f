"""Which picture stands for what."""

from ilha.core.message import Event
from ilha.jungle_rumble.rules.state import JungleState
from ilha_web.ui.markup import Child, Html, h
from ilha_web.ui.scene import Scene

JungleScene = Scene[JungleState]

MOST_DRAWN = 6  # of one kind of thing; a number tells of more

CATEGORY_SPRITES = {
    "cats": "jr-face",
    "shops": "jr-shop",
    "rivers": "jr-river-piece",
    "food": "jr-food",
    "gold": "jr-gold",
    "penalties": "jr-penalty",
}
_EVENT_SPRITES = {
    "round-started": "jr-start",
    "woke-free": "jr-wake",
    "woke": "jr-wake",
    "nobody-to-wake": "jr-food",
    "card-food-gained": "jr-food",
    "food-placed": "jr-food",
    "field-laid": "jr-field-dry",
    "river-laid": "jr-river-piece",
    "watered": "jr-field-lush",
    "helper-hired": "jr-face",
    "dismissed": "jr-face",
    "shop-opened": "jr-shop",
    "sold": "jr-shop",
    "rested": "jr-rest",
    "rested-for-food": "jr-rest",
    "fed": "jr-bowl",
    "starved": "jr-penalty",
    "idled": "icon-warning",
    "end-triggered": "icon-flag",
    "game-ended": "trophy",
}


def event_sprite(event: Event) -> str:
    if event.kind in _EVENT_SPRITES:
        return _EVENT_SPRITES[event.kind]
    values = event.values()
    pictured = values.get("card") or values.get("good")
    return f"jr-{pictured}" if pictured else ""


def cat(seat: int, pose: str) -> str:
    return f"jr-cat-{seat}-{pose}"


def heap(good: str, count: int) -> Html:
    return h("span.jr-heap", also=good, style=f"--count:{min(count, MOST_DRAWN)}")


def tally(count: int | str) -> Html:
    return h("b.jr-count", count, data_count=True)


def traveller(key: str, start: str, picture: Child, **attributes: object) -> Html:
    """Comes from the piece called `start`, and fades where it arrives."""
    return h("span.jr-traveller", picture, id=key, data_piece=key, data_from=start, **attributes)
