"""Small parts that every screen shares. A field takes a command whose last value is what the field holds."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache

from ilha.core.tags import BOT_LEVELS
from ilha.text import Translator
from ilha_web.platform.signals import QrDrawn
from ilha_web.platform.wire import Command, text_of
from ilha_web.ui.cast import Character
from ilha_web.ui.markup import Child, Html, h
from ilha_web.ui.names import character_at
from ilha_web.ui.pieces import picture

# Pictures are lit alike by day and by night, so they keep the light theme's colours.
SEAT_COLOURS = ("#c8431c", "#1b6fd0", "#247d6c", "#4a1d52")
# A circle, a triangle, a square and a diamond, as SVG paths in a box of 24 units.
SEAT_SHAPES = (
    "M3.5 12a8.5 8.5 0 1 0 17 0a8.5 8.5 0 1 0-17 0",
    "M12 3.5 21.5 20h-19Z",
    "M4.5 4.5h15v15h-15Z",
    "M12 2l9 10-9 10-9-10Z",
)


@cache
def sprite(name: str, also: str = "") -> Html:
    return h("svg.sprite", h("use", href=f"#{name}"), aria_hidden=True, also=also)


def icon(name: str) -> Html:
    return sprite(f"icon-{name}", "icon")


def cover(game: str) -> Html:
    return h("span.cover", also=f"cover-{game}")


@cache
def seat_mark(seat: int) -> Html:
    """A seat's own shape and colour. It is a bare path, since a board has dozens and `<use>` is slow."""
    shape = h("path", d=SEAT_SHAPES[seat])
    return h("svg.sprite.mark", shape, viewBox="0 0 24 24", aria_hidden=True, also=f"seat-{seat}")


def portrait(character: Character | None) -> Html:
    """A character's round picture, or a person's, away from any seat. The CSS variable `--face` sizes it."""
    if character is None:
        return h("span.avatar.person", sprite("face-person"))
    return h("span.avatar", also=f"avatar-{character.id}")


def difficulty(t: Translator, level: str) -> Html:
    """A bot's level, as a row of dots and in words."""
    rank = BOT_LEVELS.index(level)
    dots = (h("i", also=step <= rank and "filled") for step in range(len(BOT_LEVELS)))
    return h("span.difficulty", h("span", dots, aria_hidden=True), t.say(f"level.{level}"))


def face(t: Translator, seat: int) -> Html:
    """Who sits in a seat: a bot's portrait or a neutral face, with the seat's colour and shape."""
    if character := character_at(t, seat):
        return h("span.avatar", seat_mark(seat), also=f"avatar-{character.id} seat-{seat}")
    person = picture("face-person", 64, tint=SEAT_COLOURS[seat])
    return h("span.avatar", person, seat_mark(seat), also=f"seat-{seat}")


def player(t: Translator, seat: int) -> Html:
    """A seat's face and name."""
    return h("span.player", face(t, seat), h("bdi", t.name(seat)))


def players_and_scores(t: Translator, scores: Sequence[int], *, shows_scores: bool = True) -> Html:
    """Every seat's face, name and score in a row, for a list of games."""
    seats = (
        h("span.player", face(t, seat), h("bdi", t.name(seat)), shows_scores and h("b", score))
        for seat, score in enumerate(scores)
    )
    return h("span.row", seats)


@lru_cache(maxsize=1024)
def amount(picture: str, count: int | str) -> Html:
    return h("span.amount", sprite(picture), h("b", str(count), data_count=True))


def signed(number: float, places: int = 0) -> str:
    return f"{number:+.{places}f}".replace("-", "\N{MINUS SIGN}")


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def button(command: Command, *children: Child, **attributes: object) -> Html:
    return h("button.button", children, type="button", data_do=command.wire(), **attributes)


def tool(command: Command, picture: str, label: str, **attributes: object) -> Html:
    """A button that shows only its icon."""
    attributes = {"aria_label": label, "data_tip": True} | attributes
    return h("button.tool", icon(picture), type="button", data_do=command.wire(), **attributes)


def segments(command: Command, legend: str, options: Mapping[str, Child]) -> Html:
    """Radio buttons in a row."""
    name, chosen = _field(command)
    radios = (
        h(
            "label",
            h("input", type="radio", name=name, value=value, checked=value == chosen, data_set=name),
            h("span", label),
        )
        for value, label in options.items()
    )
    return h("fieldset.segments", h("legend", legend), h("div", radios))


def select(command: Command, options: Mapping[str, str], **attributes: object) -> Html:
    """A drop-down list, which sends the command with the chosen option."""
    name, chosen = _field(command)
    if chosen not in options:  # with none selected, the list would go blank when it is next patched
        chosen = next(iter(options), "")
    entries = (h("option", label, value=value, selected=value == chosen) for value, label in options.items())
    return h("select", entries, data_set=name, **attributes)


def checkbox(command: Command, label: Child, **attributes: object) -> Html:
    """A labelled check box, which sends the command when it is toggled."""
    name, ticked = _field(command)
    return h(
        "label.check", h("input", type="checkbox", checked=bool(ticked), data_set=name, **attributes), label
    )


def text_field(command: Command, **attributes: object) -> Html:
    """A text input, which sends the command at every key press."""
    name, text = _field(command)
    return h("input", value=text, autocomplete="off", data_set=name, **attributes)


def slider(command: Command, most: int, **attributes: object) -> Html:
    name, value = _field(command)
    return h("input", type="range", min=0, max=most, value=value, data_set=name, **attributes)


def text_form(command: Command, *children: Child, also: str = "row", **attributes: object) -> Html:
    """One field, which sends the command when the form is submitted."""
    name, text = _field(command)
    field = h("input", name="value", value=text, autocomplete="off", **attributes)
    return h("form", field, children, data_submit=name, also=also)


def file_button(command: Command, label: str, accept: str) -> Html:
    """A button that opens a file.

    The command's last two values become the file's name, and its contents in base 64.
    """
    field = h("input.sr-only", type="file", accept=accept, data_file=command.wire(without=2))
    return h("label.button", icon("upload"), label, field)


def qr_code(drawn: QrDrawn, label: str) -> Html:
    box = f"0 0 {drawn.width} {drawn.width}"
    return h("svg.qr", h("path", d=drawn.path), viewBox=box, role="img", aria_label=label)


def bullets(items: Iterable[Child], also: str = "") -> Html:
    return h("ul", (h("li", item) for item in items), also=also)


def _field(command: Command) -> tuple[str, str]:
    return command.wire(without=1), text_of(command.fields()[-1])
