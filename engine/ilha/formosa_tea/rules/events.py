"""What can happen in Formosa Tea."""

from ilha.core.message import Event, Message
from ilha.formosa_tea.rules.components import TEAS, Effect, Three


class Cubes(Message):
    """A number of cubes of one tea."""

    group = "amount"
    tea: str
    count: int


def listed(counts: Three) -> tuple[Cubes, ...]:
    """Turn counts by tea into `Cubes`, leaving out the zeros."""
    return tuple(Cubes(tea, count) for tea, count in zip(TEAS, counts, strict=True) if count)


class Passed(Event):
    """A player passed."""

    seat: int


class WorkerPlaced(Event):
    """A worker was placed on a plantation space."""

    seat: int
    role: str
    space: str


class Picked(Event):
    """Leaves were picked from a space."""

    seat: int
    space: str
    cubes: tuple[Cubes, ...]
    moisture: int


class BudTaken(Event):
    """A player took a bud."""

    seat: int
    tea: str


class Skipped(Event):
    """A player declined an optional choice."""

    seat: int


class Discarded(Event):
    """A cube went back to the bag from overfull baskets."""

    seat: int
    tea: str
    moisture: int


class MasterCalled(Event):
    """A harvest has made this master move. Its owner has yet to choose how."""

    seat: int
    track: str
    spaces: int


class MasterMoved(Event):
    """A master stopped on a process space."""

    seat: int
    track: str
    step: str  # the stage reached


class MasterArrived(Event):
    """A master reached the end of its track."""

    seat: int
    track: str


class Rushed(Event):
    """A master jumped to the end of its track."""

    seat: int
    track: str


class Dried(Event):
    """A batch lost moisture."""

    seat: int
    track: str
    before: int
    moisture: int


class AromaRaised(Event):
    """A batch gained aroma."""

    seat: int
    track: str
    aroma: int


class BudLaid(Event):
    """A bud was laid in the scented factory."""

    seat: int
    tea: str


class BatchStarted(Event):
    """A batch was started."""

    seat: int
    tea: str
    count: int
    moisture: int


class ScentingStarted(Event):
    """A scented batch was started."""

    seat: int
    tea: str
    count: int


class BatchFinished(Event):
    """A batch was finished and graded."""

    seat: int
    tea: str
    count: int
    grade: str


class ScentingFinished(Event):
    """A scented batch was finished."""

    seat: int
    tea: str
    count: int
    aroma: int


class Scored(Event):
    """A player scored points."""

    seat: int
    points: int
    category: str


class Exported(Event):
    """A player sold tea to a merchant."""

    seat: int
    berth: int
    merchant: int
    cubes: tuple[Cubes, ...]
    grade: str


class BerthBlocked(Event):
    """A worker took a berth without exporting."""

    seat: int
    berth: int


class MerchantArrived(Event):
    """A merchant was drawn from the deck into a queue."""

    reveals = True
    merchant: int
    cubes: tuple[Cubes, ...]


class SoldAtHome(Event):
    """A player sold tea on the domestic market."""

    seat: int
    cubes: tuple[Cubes, ...]


class DomesticMoved(Event):
    """A marker moved along the domestic track."""

    seat: int
    position: int
    points: int


class TechRose(Event):
    """A technology rose."""

    seat: int
    tea: str
    level: int


class TokenGained(Event):
    """A player gained a token."""

    seat: int
    token: str


class SkillGained(Event):
    """A player gained a skill."""

    seat: int
    skill: str


class TokenUsed(Event):
    """A player used a token."""

    seat: int
    token: str


class SkillPlaced(Event):
    """A skill was placed in a factory."""

    seat: int
    skill: str
    track: str


class Lapsed(Event):
    """A reward was lost, because it could change nothing."""

    seat: int
    effect: Effect


class WorkEnded(Event):
    """Everybody passed, which ends the round's work phase."""

    round: int


class HistoryHappened(Event):
    """The round's event card took effect."""

    year: int
    history: str


class WorkersReturned(Event):
    """The workers outside the factories came home."""


class MasterJoined(Event):
    """Each player gained the extra master."""


class WeatherChanged(Event):
    """The weather tiles moved on."""

    moistures: tuple[int, ...]


class LeavesGrew(Event):
    """New leaves were drawn from the bag onto the plantation."""

    reveals = True
    count: int
