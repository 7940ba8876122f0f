"""Each event's picture in the log, and its place on the board."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ilha.core.message import Event
from ilha.formosa_tea.rules import events
from ilha.formosa_tea.rules.components import SCENTED
from ilha.game import Moment

_SPRITES = {
    "round-started": "start",
    "passed": "pass",
    "picked": "basket",
    "discarded": "bag",
    "master-arrived": "track-end",
    "master-moved": "effect-advance",
    "rushed": "effect-boost",
    "dried": "effect-dry",
    "aroma-raised": "effect-aroma",
    "bud-taken": "effect-bud",
    "bud-laid": "effect-bud",
    "batch-started": "factory",
    "scenting-started": "cube-scented",
    "batch-finished": "store",
    "scenting-finished": "teapot",
    "scored": "effect-points",
    "exported": "ship",
    "berth-blocked": "pier",
    "merchant-arrived": "steamer",
    "sold-at-home": "cart",
    "domestic-moved": "effect-domestic",
    "tech-rose": "effect-tech",
    "token-gained": "effect-token",
    "token-used": "effect-token",
    "skill-gained": "effect-skill",
    "skill-placed": "effect-skill",
    "history-happened": "event-other",
    "weather-changed": "weather-1",
    "leaves-grew": "effect-harvest",
}


class Lately(NamedTuple):
    """What this round's events tell, and the position does not."""

    blocked: list[int]  # the export spaces whose junks stay moored
    bushes: dict[int, str]  # by seat, the place that its newest leaves came from,
    factories: dict[int, str]  # and its newest chests


def event_sprite(event: Event) -> str:
    return f"ft-{_SPRITES[event.kind]}" if event.kind in _SPRITES else ""


def places(event: Event) -> Iterator[str]:
    values = event.values()
    match event:
        case events.WorkerPlaced() | events.Picked():
            yield f"bush-{event.space}"
        case events.Exported() | events.BerthBlocked():
            yield f"berth-{event.berth}"
        case events.MerchantArrived():
            yield "queue"
        case events.SoldAtHome() | events.DomesticMoved():
            yield "road"
        case events.BatchStarted():
            yield f"track-{event.tea}"
        case events.ScentingStarted() | events.ScentingFinished() | events.BudLaid():
            yield f"track-{SCENTED}"
        case events.HistoryHappened():
            yield "timeline"
        case events.WeatherChanged():
            yield "weather"
        case events.LeavesGrew() | events.WorkEnded() | events.WorkersReturned():
            yield "hill"
    if "track" in values:
        yield f"track-{values['track']}"
    if "seat" in values:
        yield f"estate-{values['seat']}"


def lately(history: Sequence[Moment]) -> Lately:
    found = Lately([], {}, {})
    for moment in reversed(history):
        for event in reversed(moment.events):
            if type(event) is events.WorkersReturned:
                return found
            if type(event) is events.BerthBlocked:
                found.blocked.append(event.berth)
            elif type(event) is events.Picked:
                found.bushes.setdefault(event.seat, f"bush-{event.space}")
            elif type(event) is events.BatchFinished:
                found.factories.setdefault(event.seat, f"factory-{event.seat}-{event.tea}")
    return found
