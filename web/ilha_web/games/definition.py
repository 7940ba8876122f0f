"""What the page needs of a game. mypy reports whatever a new game lacks."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ilha import Box
from ilha.core.message import Event
from ilha.core.rules import Setup
from ilha.text import Translator
from ilha_web.table.game_view import GameView
from ilha_web.ui.cast import Character

if TYPE_CHECKING:  # A board is drawn without these.
    from ilha_web.games.box_pictures import BoxPictures
    from ilha_web.games.manual import Manual
    from ilha_web.games.tally import Tally


@dataclass(frozen=True)
class GameExtras:
    """What features need of a game beyond its board."""

    manual: "Callable[[Translator, Setup], Manual]"
    # The score pad, for a box, a number of players and the cards that are ticked as in play.
    tally: "Callable[[Translator, Box, int, Sequence[int]], Tally]"
    box_pictures: "BoxPictures"
    # For each chapter of the manual, the subjects and moves that it explains, with spaces between.
    topics: Mapping[str, str] = field(default_factory=dict)
    # For each kind of reason that the coach gives, the places on the board that it speaks of.
    claim_places: Mapping[str, str] = field(default_factory=dict)
    # What an event gives the bot in a seat occasion to say, as a name under `lines` in the catalogue, or "".
    # It is given the position after the event's move.
    occasion: Callable[[Event, Any, int], str] = lambda event, state, seat: ""


@dataclass(frozen=True)
class PageGame:
    """One game on the page. Its parts are imported when they are first needed, so that a board shows soon."""

    name: str  # The same as in the engine.
    load_view: Callable[[], GameView]
    load_extras: Callable[[], GameExtras]
    cast: Sequence[Character] = ()  # Who its bots are, the weakest first.
    chapters_folder: Path | None = None  # Its journey, with a TOML file for each chapter.
