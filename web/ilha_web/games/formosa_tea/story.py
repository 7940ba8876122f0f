"""How the table tells Formosa Tea's story: the pictures on turn cards, and the winner's estate."""

from collections.abc import Iterable

from ilha.core.message import Event
from ilha.formosa_tea.rules import events
from ilha.formosa_tea.rules.state import TeaState
from ilha_web.games.formosa_tea.round_end import interlude
from ilha_web.games.formosa_tea.sounds import sound
from ilha_web.table.story import Story, figure, figures
from ilha_web.ui.markup import Child, h
from ilha_web.ui.widgets import SEAT_COLOURS

_ACTIONS: dict[type[Event], str] = {
    events.Picked: "ft-basket",
    events.BatchStarted: "ft-factory",
    events.ScentingStarted: "ft-teapot",
    events.BatchFinished: "ft-store",
    events.ScentingFinished: "ft-teapot",
    events.Exported: "ft-ship",
    events.BerthBlocked: "ft-pier",
    events.SoldAtHome: "ft-cart",
    events.Passed: "ft-pass",
}
_MOST_DRAWN = 8


def _gains(event: Event) -> Iterable[tuple[str, int]]:
    match event:
        case events.Picked(cubes=cubes):
            return [(f"ft-cube-{lot.tea}", lot.count) for lot in cubes]
        case events.BatchStarted(tea=tea, count=count):
            return [(f"ft-cube-{tea}", count)]
        case events.BatchFinished(tea=tea, count=count):
            return [(f"ft-chest-{tea}", count)]
        case events.ScentingStarted(count=count) | events.ScentingFinished(count=count):
            return [("ft-cube-scented", count)]
    return ()


def _estate(state: TeaState, seat: int) -> Child:
    """The estate below its hill: a junk for each export, and a medal or a flower for each fine batch."""
    estate = state.estates[seat]
    ships = ["ft-ship"] * min(len(estate.merchants), _MOST_DRAWN)
    honours = ["ft-grade-good"] * min(estate.good_batches, _MOST_DRAWN)
    honours += ["ft-cube-scented"] * min(estate.scented_batches, _MOST_DRAWN)
    chests = [f"ft-chest-{tea}" for tea, level in estate.tech.items() if level or any(estate.store[tea])]
    return [
        h("circle.sun", cx=292, cy=52, r=24),
        h("path.far", d="M0 70Q60 30 130 58T250 60T360 66V150H0z"),
        h("path.water", d="M0 76H360V150H0z"),
        h("path.ground", d="M0 28Q60 22 120 58T216 98Q246 124 226 150H0z"),
        h("path.ft-terraces", d="M0 42Q50 38 98 62M0 57Q36 54 72 72M0 72Q22 70 46 82M0 87Q12 86 24 92"),
        h("path.ft-ripples", d="M250 86h18M318 92h22M262 142h24M322 136h16"),
        figures(ships[4:], 244, 336, 106, 34),
        figures(ships[:4], 256, 334, 140, 48),
        figure("ft-store", 162, 116, 52),
        figure("ft-factory", 100, 118, 76),
        estate.domestic > 0 and figure("ft-cart", 206, 146, 36),
        h("g", figure("ft-farmer", 24, 124, 36), figure("ft-master", 52, 126, 38), color=SEAT_COLOURS[seat]),
        figures(chests, 176, 200, 120, 16),
        figures(honours, 18, 170, 147, 22),
    ]


STORY = Story(
    action=lambda event: _ACTIONS.get(type(event), ""),
    gains=_gains,
    interlude=interlude,
    home=_estate,
    last_round=lambda state: state.box.rounds,
    sound=sound,
)
