"""The one builder of HTML. Whatever is not `Html` already is escaped."""

from collections.abc import Iterable
from functools import lru_cache
from html import escape
from typing import TypeAlias

_VOID = frozenset({"input", "br", "hr"})


class Html(str):
    """Markup that `h` made. Adding plain text to it gives plain text again, which is then escaped."""

    __slots__ = ()


# False and None stand for nothing, so that `condition and h(...)` can be a child.
Child: TypeAlias = "str | int | Iterable[Child] | None"


def h(selector: str, /, *children: Child, **attributes: object) -> Html:
    """`h("p.note", text, data_tip=tip)`. `also` adds classes."""
    opening, closing = _tags(selector, **attributes)
    return Html(opening + _text(children) + closing)


def group(*children: Child) -> Html:
    return Html(_text(children))


def classes(**flags: object) -> str:
    return " ".join([name.replace("_", "-") for name, on in flags.items() if on])


def _text(children: Iterable[Child]) -> str:
    parts: list[str] = []
    for child in children:
        if type(child) is Html:
            parts.append(child)
        elif child is None or child is False:
            continue
        elif isinstance(child, str):
            parts.append(escape(child, quote=False))
        elif isinstance(child, int):
            parts.append(str(child))
        else:
            parts.append(_text(child))
    return "".join(parts)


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
