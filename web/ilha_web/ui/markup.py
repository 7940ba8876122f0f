"""The one builder of HTML. Whatever is not `Html` already is escaped."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from html import escape
from typing import NamedTuple, TypeAlias

_VOID = frozenset({"input", "br", "hr", "img", "link", "meta"})


class Html(str):
    """Markup that `h` made. Adding plain text to it gives plain text again, which is then escaped."""

    __slots__ = ()


# False and None stand for nothing, so that `condition and h(...)` can be a child.
Child: TypeAlias = "str | int | Iterable[Child] | None"


class Piece(Html):
    """One element of an area, with the key by which it is known there. `ui/pieces.py` makes them."""

    key: str


class Region(NamedTuple):
    """An element whose children are drawn apart from the rest of the page, when its inputs change."""

    id: str
    tag: str
    draw: Callable[[], Child]
    inputs: object
    holds_pieces: bool = False


class Frame(Html):
    """Markup with regions in it, each an empty element until the painter fills it."""

    regions: tuple[Region, ...]


def h(selector: str, /, *children: Child, **attributes: object) -> Html:
    """`h("p.note", text, data_tip=tip)`. `also` adds classes."""
    opening, closing = _tags(selector, **attributes)
    return _joined(opening, children, closing)


def group(*children: Child) -> Html:
    return _joined("", children, "")


def region(
    selector: str,
    id_: str,
    draw: Callable[[], Child],
    inputs: object,
    *,
    holds_pieces: bool = False,
    **attributes: object,
) -> Html:
    """An element whose children are drawn again only when `inputs` are not equal to the last ones.

    `inputs` must hold all that `draw` reads, and never be changed in place.
    """
    frame = Frame(h(selector, **attributes, id=id_, data_region=True))
    frame.regions = (Region(id_, selector.partition(".")[0], draw, inputs, holds_pieces),)
    return frame


def regions_in(markup: object) -> tuple[Region, ...]:
    """The outermost regions in some markup."""
    return markup.regions if isinstance(markup, Frame) else ()


def classes(**flags: object) -> str:
    return " ".join([name.replace("_", "-") for name, on in flags.items() if on])


def _joined(opening: str, children: Iterable[Child], closing: str) -> Html:
    parts = [opening]
    regions: list[Region] = []
    _gather(children, parts, regions)
    parts.append(closing)
    if not regions:
        return Html("".join(parts))
    frame = Frame("".join(parts))
    frame.regions = tuple(regions)
    return frame


def _gather(children: Iterable[Child], parts: list[str], regions: list[Region]) -> None:
    for child in children:
        if type(child) is Html or type(child) is Piece:
            parts.append(child)
        elif child is None or child is False:
            continue
        elif type(child) is Frame:
            parts.append(child)
            regions += child.regions
        elif isinstance(child, str):
            parts.append(escape(child, quote=False))
        elif isinstance(child, int):
            parts.append(str(child))
        else:
            _gather(child, parts, regions)


# Most of a board is the same after a move, so most tags have been written before.
@lru_cache(maxsize=4096, typed=True)
def _tags(selector: str, /, **attributes: object) -> tuple[str, str]:
    tag, *names = selector.split(".")
    tag = tag or "div"
    if also := attributes.pop("also", None):
        names.append(str(also))
    opening = f'<{tag} class="{escape(" ".join(names))}"' if names else f"<{tag}"
    for name, value in attributes.items():
        if isinstance(value, bool):
            value = str(value).lower() if name.startswith("aria") else "" if value else None
        if value is not None:
            opening += f' {name.rstrip("_").replace("_", "-")}="{escape(str(value))}"'
    return f"{opening}>", "" if tag in _VOID else f"</{tag}>"
