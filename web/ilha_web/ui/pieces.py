"""The pieces that boards are made of: keyed elements, each placed in a rectangle of its area."""

from functools import lru_cache
from html import escape

from ilha_web.ui.geometry import Rect
from ilha_web.ui.markup import Child, Html, Piece, group, h

_BITMAP_SIZES = (32, 64, 128, 256, 512)
_TONES = {True: "bright", False: "back", None: None}


def piece(
    key: str,
    rect: Rect,
    picture: str = "",
    *children: Child,
    tint: str = "",
    bright: bool | None = None,
    **attributes: object,
) -> Piece:
    """A picture, some text, or both, which lets taps through to whatever lies beneath it.

    `key` tells it from the other pieces of its area. `picture` is the id of a sprite, and `tint` a CSS
    colour for the sprite's `currentColor`. `bright` makes it stand out if true, and step back if false.
    """
    return _piece(key, rect, picture, group(children) if children else None, tint, bright, **attributes)


# Most pieces are the same after a move, so most have been written before.
@lru_cache(maxsize=2048)
def _piece(
    key: str, rect: Rect, picture: str, content: Html | None, tint: str, bright: bool | None, **more: object
) -> Piece:
    bitmap = _bitmap(picture, max(rect.width, rect.height), tint) if picture else None
    return place(key, rect, h("span.piece", content, data_picture=bitmap, **more), bright=bright)


def place(key: str, rect: Rect, element: Html, *, bright: bool | None = None) -> Piece:
    """Makes a piece of any one element, such as a control that the scene has made."""
    opening, _, rest = element.partition(">")
    style = f' style="{position(rect)}'
    opening = opening.replace(' style="', f"{style};", 1) if ' style="' in opening else f'{opening}{style}"'
    toned = "" if bright is None else f' data-tone="{tone(bright)}"'
    placed = Piece(f'{opening} data-key="{escape(key)}"{toned}>{rest}')
    placed.key = key
    return placed


@lru_cache(maxsize=256)
def picture(name: str, size: float = 32, also: str = "", tint: str = "") -> Html:
    """A sprite in a line of text, as a bitmap. CSS's `--size` sizes it, up to `size` pixels."""
    return h("i.sprite", data_picture=_bitmap(name, size, tint), also=also)


def still_life(size: Rect, *pieces: Child, **attributes: object) -> Html:
    """Pieces outside the board, as in a sheet: a box of that size in the flow of the page."""
    return h(
        ".still-life", pieces, style=f"width:{size.width:.0f}px;height:{size.height:.0f}px", **attributes
    )


def position(rect: Rect) -> str:
    """The style that puts an element in a rectangle. Edges are rounded, so that neighbours meet exactly."""
    x, y = round(rect.x), round(rect.y)
    width, height = round(rect.x + rect.width) - x, round(rect.y + rect.height) - y
    return f"translate:{x}px {y}px;width:{width}px;height:{height}px"


def tone(bright: bool | None) -> str | None:
    """The value of `data-tone`."""
    return _TONES[bright]


def _bitmap(name: str, size: float, tint: str) -> str:
    """The value of `data-picture`, from which static/js/pictures.js draws the bitmap."""
    enough = next((one for one in _BITMAP_SIZES if one >= size), _BITMAP_SIZES[-1])
    return f"{name} {enough} {tint}".rstrip()
