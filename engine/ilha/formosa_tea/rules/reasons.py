"""Why a move of Formosa Tea is refused or forced."""

from ilha.core.message import Reason
from ilha.formosa_tea.rules.components import Effect


class AlreadyActed(Reason):
    """The turn's one action has been taken."""


class NotActedYet(Reason):
    """A turn without an action ends by passing."""


class NoWorker(Reason):
    """The player has no worker at home."""


class NoMaster(Reason):
    """The player has no master at home."""


class NoSuchPlace(Reason):
    """The move names a place that is not on the board."""


class Occupied(Reason):
    """A worker is already there."""

    seat: int


class NoneThere(Reason):
    """The bush has none of that tea."""

    tea: str


class TooFewToMix(Reason):
    """A mixed pick needs at least two cubes on the bush."""


class NotInBaskets(Reason):
    """The baskets hold none of that tea."""

    tea: str


class NotInThatBasket(Reason):
    """The baskets hold none of that tea at that moisture."""

    tea: str
    moisture: int


class NotInReserve(Reason):
    """The player has no bud of that tea."""

    tea: str


class TrackInUse(Reason):
    """The player already has a master on that track."""

    track: str


class NoBatch(Reason):
    """The player has no batch on that track."""

    track: str


class NotAtEnd(Reason):
    """The master has not reached the end of its track."""

    track: str
    spaces: int


class ScentingSize(Reason):
    """A scented batch cannot have that many cubes."""

    most: int


class StoreLacks(Reason):
    """The store holds too little of a tea."""

    tea: str
    needed: int
    held: int


class StoreLacksGrade(Reason):
    """The store holds too little of a tea at that grade or better."""

    tea: str
    grade: str
    needed: int
    held: int


class BetterGrade(Reason):
    """All the tea that would be paid is better than the grade named."""

    grade: str


class NotAtQuay(Reason):
    """The merchant is not at the front of a queue."""


class RoadEnded(Reason):
    """The player is at the end of the domestic track."""


class NotOwned(Reason):
    """The player has no such token or skill to use."""


class NoneLeft(Reason):
    """The supply has none of those left."""


class FactoryFull(Reason):
    """The factory has no room for another skill."""

    most: int


class NoChange(Reason):
    """The effect would change nothing there."""

    effect: Effect


class StepsReachEnd(Reason):
    """Stepping is forced, because it reaches the end of the track anyway."""

    seat: int
    track: str


class NothingToDo(Reason):
    """Passing is forced, because no action is possible."""

    seat: int


class NothingMore(Reason):
    """Ending the turn is forced, because nothing else can be used."""

    seat: int
