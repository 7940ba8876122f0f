"""How a card over the board names its subject. static/js/cards.js keeps every `.card` clear of that."""

from typing import Any

from ilha import Move
from ilha.text import Translator
from ilha_web.platform.wire import Command
from ilha_web.ui.markup import Html
from ilha_web.ui.widgets import tool

LEGAL = "#board .legal"


def clear_of(
    *selectors: str, places: str = "", spares: str = LEGAL, near: str = "", chiefly: str = ""
) -> dict[str, Any]:
    """The attributes of a card that speaks of those elements, and of those words of `data-place`.

    The card never covers them. It also leaves `spares` in view if there is room, and stands as close as it
    can to `near`, or else at the foot of the board. Where the board must scroll to show them all, it starts
    with `chiefly` in view.
    """
    subject = ", ".join(filter(None, (*selectors, at_places(places))))
    named = {"avoids": subject, "spares": spares, "near": near, "chiefly": chiefly}
    return {f"data_{name}": selector or None for name, selector in named.items()}


def at_move(move: Move) -> str:
    """A selector for the part of the board that plays a move, or opens its chooser."""
    return f'{LEGAL}:is([data-move="{move}"], [data-holds*="|{move}|"])'


def at_places(places: str) -> str:
    """A selector for the parts of the board that have any of those words in `data-place`."""
    return ", ".join(f'#board [data-place~="{place}"]' for place in places.split())


def close_button(t: Translator, command: Command) -> Html:
    """The button that dismisses a card."""
    return tool(command, "close", t.say("app.close"), data_tip=None, data_next="close")
