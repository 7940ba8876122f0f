"""How a card over the board names its subject. static/js/cards.js keeps every `.card` clear of that."""

from typing import Any

from ilha.text import Translator
from ilha_web.platform.wire import Command
from ilha_web.ui.markup import Html
from ilha_web.ui.widgets import tool

LEGAL = "#board .legal"


def clear_of(*selectors: str, places: str = "", spares: str = LEGAL, near: str = "") -> dict[str, Any]:
    """The attributes of a card that speaks of those elements, and of those words of `data-place`.

    The card never covers them. It also leaves `spares` in view if there is room, and stands as close as it
    can to `near`, or else at the foot of the board.
    """
    subject = ", ".join(filter(None, (*selectors, at_places(places))))
    return {"data_avoids": subject or None, "data_spares": spares or None, "data_near": near or None}


def at_places(places: str) -> str:
    """A selector for the parts of the board that have any of those words in `data-place`."""
    return ", ".join(f'#board [data-place~="{place}"]' for place in places.split())


def close_button(t: Translator, command: Command) -> Html:
    """The button that dismisses a card."""
    return tool(command, "close", t.say("app.close"), data_tip=None, data_next="close")
