"""Which sprite stands for what."""

from ilha.core.message import Event

CATEGORY_SPRITES = {
    "cats": "jr-paw",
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
    "helper-hired": "jr-paw",
    "dismissed": "jr-paw",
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
