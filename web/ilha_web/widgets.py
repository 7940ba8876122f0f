"""Small parts that every screen shares."""

from collections.abc import Iterable, Mapping
from functools import cache, lru_cache

from ilha.text import Speaker
from ilha_web.markup import Child, Html, h


@cache
def sprite(name: str, also: str = "") -> Html:
    return h("svg.sprite", h("use", href=f"#{name}"), aria_hidden=True, also=also)


def icon(name: str) -> Html:
    return sprite(f"icon-{name}", "icon")


def seat_mark(seat: int) -> Html:
    """A shape as well as a colour."""
    return sprite(f"seat-{seat}", f"mark seat-{seat}")


def player(t: Speaker, seat: int) -> Html:
    return h("span.player", seat_mark(seat), h("bdi", t.name(seat)))


@lru_cache(maxsize=1024)
def amount(picture: str, count: int | str) -> Html:
    return h("span.amount", sprite(picture), h("b", str(count), data_count=True))


def signed(number: float, places: int = 0) -> str:
    return f"{number:+.{places}f}".replace("-", "\N{MINUS SIGN}")


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def button(action: str, *children: Child, arg: object = None, **attributes: object) -> Html:
    """Calls `do_<action>(arg)` on the dialog, the screen or the app."""
    return h("button.button", children, type="button", data_do=action, data_arg=arg, **attributes)


def tool(action: str, picture: str, label: str, *, arg: object = None, **attributes: object) -> Html:
    """A button that shows only its icon."""
    attributes = {"aria_label": label, "data_tip": True, "data_arg": arg} | attributes
    return h("button.tool", icon(picture), type="button", data_do=action, **attributes)


def segments(name: str, legend: str, options: Mapping[str, Child], chosen: str, arg: str = "") -> Html:
    """Radio buttons in a row. Calls `set_<name>(arg, value)`."""
    field = {"type": "radio", "name": f"{name}-{arg}", "data_set": name, "data_arg": arg}
    radios = (
        h("label", h("input", value=value, checked=value == chosen, **field), h("span", label))
        for value, label in options.items()
    )
    return h("fieldset.segments", h("legend", legend), h("div", radios))


def select(
    name: str, options: Mapping[str, str], chosen: str, arg: object = "", **attributes: object
) -> Html:
    entries = (h("option", label, value=value, selected=value == chosen) for value, label in options.items())
    return h("select", entries, data_set=name, data_arg=arg, **attributes)


def checkbox(name: str, label: Child, checked: bool, arg: object = "") -> Html:
    return h("label.check", h("input", type="checkbox", checked=checked, data_set=name, data_arg=arg), label)


def file_button(name: str, label: str, accept: str) -> Html:
    """Calls `set_<name>(file name, contents in base 64)`."""
    return h(
        "label.button", icon("upload"), label, h("input.sr-only", type="file", accept=accept, data_file=name)
    )


def bullets(items: Iterable[Child], also: str = "") -> Html:
    return h("ul", (h("li", item) for item in items), also=also)
