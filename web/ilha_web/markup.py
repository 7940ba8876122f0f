"""The one builder of HTML. Whatever is not `Html` already is escaped."""

from collections.abc import Iterable
from functools import cache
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
    tag, classes = _parse(selector)
    if also := attributes.pop("also", None):
        classes = f"{classes} {escape(str(also))}".lstrip()
    opening = f'<{tag} class="{classes}"' if classes else f"<{tag}"
    for name, value in attributes.items():
        if value is None:
            continue
        if value is True or value is False:
            if name.startswith("aria"):
                value = "true" if value else "false"
            elif value:
                value = ""
            else:
                continue
        opening += f' {_dashed(name)}="{escape(str(value))}"'
    if tag in _VOID:
        return Html(f"{opening}>")
    return Html(f"{opening}>{_text(children)}</{tag}>")


def group(*children: Child) -> Html:
    return Html(_text(children))


def classes(**flags: object) -> str:
    return " ".join([name.replace("_", "-") for name, on in flags.items() if on])


def _text(children: Iterable[Child]) -> str:
    parts = []
    for child in children:
        if isinstance(child, Html):
            parts.append(str(child))
        elif isinstance(child, str):
            parts.append(escape(child, quote=False))
        elif child is None or child is False:
            continue
        elif isinstance(child, int):
            parts.append(str(child))
        else:
            parts.append(_text(child))
    return "".join(parts)


@cache
def _parse(selector: str) -> tuple[str, str]:
    tag, *names = selector.split(".")
    return tag or "div", escape(" ".join(names))


@cache
def _dashed(name: str) -> str:
    return name.rstrip("_").replace("_", "-")
