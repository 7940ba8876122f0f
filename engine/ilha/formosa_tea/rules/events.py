"""What can happen in Formosa Tea."""

from ilha.core.message import Event, Message
from ilha.formosa_tea.rules.components import TEAS, Effect, Three


class Cubes(Message):
    group = "amount"
    tea: str
    count: int


def listed(counts: Three) -> tuple[Cubes, ...]:
    return tuple(Cubes(tea, count) for tea, count in zip(TEAS, counts, strict=True) if count)


class Passed(Event):
    seat: int


class WorkerPlaced(Event):
    seat: int
    role: str
    space: str


class Picked(Event):
    seat: int
    space: str
    cubes: tuple[Cubes, ...]
    moisture: int


class BudTaken(Event):
    seat: int
    tea: str


class Skipped(Event):
    seat: int


class Discarded(Event):
    seat: int
    tea: str
    moisture: int


class MasterCalled(Event):
    """A harvest has made this master move. Its owner has yet to choose how."""

    seat: int
    track: str
    spaces: int


class MasterMoved(Event):
    seat: int
    track: str
    step: str  # the stage reached


class MasterArrived(Event):
    seat: int
    track: str


class Rushed(Event):
    seat: int
    track: str


class Dried(Event):
    seat: int
    track: str
    before: int
    moisture: int


class AromaRaised(Event):
    seat: int
    track: str
    aroma: int


class BudLaid(Event):
    seat: int
    tea: str


class BatchStarted(Event):
    seat: int
    tea: str
    count: int
    moisture: int


class ScentingStarted(Event):
    seat: int
    tea: str
    count: int


class BatchFinished(Event):
    seat: int
    tea: str
    count: int
    grade: str


class ScentingFinished(Event):
    seat: int
    tea: str
    count: int
    aroma: int


class Scored(Event):
    seat: int
    points: int
    category: str


class Exported(Event):
    seat: int
    berth: int
    merchant: int
    cubes: tuple[Cubes, ...]
    grade: str


class BerthBlocked(Event):
    seat: int
    berth: int


class MerchantArrived(Event):
    reveals = True
    merchant: int
    cubes: tuple[Cubes, ...]


class SoldAtHome(Event):
    seat: int
    cubes: tuple[Cubes, ...]


class DomesticMoved(Event):
    seat: int
    position: int
    points: int


class TechRose(Event):
    seat: int
    tea: str
    level: int


class TokenGained(Event):
    seat: int
    token: str


class SkillGained(Event):
    seat: int
    skill: str


class TokenUsed(Event):
    seat: int
    token: str


class SkillPlaced(Event):
    seat: int
    skill: str
    track: str


class Lapsed(Event):
    seat: int
    effect: Effect


class WorkEnded(Event):
    round: int


class HistoryHappened(Event):
    year: int
    history: str


class WorkersReturned(Event):
    pass


class MasterJoined(Event):
    pass


class WeatherChanged(Event):
    moistures: tuple[int, ...]


class LeavesGrew(Event):
    reveals = True
    count: int
