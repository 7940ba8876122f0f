"""Which picture stands for what."""

from functools import lru_cache

from ilha.core.message import Event
from ilha.jungle_rumble.rules.state import JungleState
from ilha_web.ui.geometry import Rect
from ilha_web.ui.markup import Html, Piece, h
from ilha_web.ui.pieces import picture, piece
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


def heap(good: str, count: int) -> str:
    return f"jr-heap-{good}-{min(count, MOST_DRAWN)}"


@lru_cache(maxsize=256)
def counted(name: str, count: int | str) -> Html:
    """A small picture with a figure beside it."""
    return h("span.amount", picture(name), h("b", str(count), data_count=True))


def tally(key: str, rect: Rect, count: int | str) -> Piece:
    """A figure on a small label, in the middle of the rectangle."""
    return piece(key, rect, "", h("b.jr-count", count, data_count=True))


def traveller(key: str, rect: Rect, name: str, start: str) -> Piece:
    """A picture that comes from the piece or place called `start`, and fades where it arrives."""
    return piece(key, rect, name, also="jr-traveller", data_piece=key, data_from=start)


def brightness(scene: JungleScene, is_usable: bool) -> bool | None:
    """The `bright` of a part of the board. Nothing steps back while nobody here may decide."""
    return is_usable if scene.legal else None
