"""Why a move of Formosa Tea is refused or forced."""

from ilha.core.message import Reason
from ilha.formosa_tea.rules.components import Effect


class AlreadyActed(Reason):
    pass


class NotActedYet(Reason):
    pass


class NoWorker(Reason):
    pass


class NoMaster(Reason):
    pass


class NoSuchPlace(Reason):
    pass


class Occupied(Reason):
    seat: int


class NoneThere(Reason):
    tea: str


class TooFewToMix(Reason):
    pass


class NotInBaskets(Reason):
    tea: str


class NotInThatBasket(Reason):
    tea: str
    moisture: int


class NotInReserve(Reason):
    tea: str


class TrackInUse(Reason):
    track: str


class NoBatch(Reason):
    track: str


class NotAtEnd(Reason):
    track: str
    spaces: int


class ScentingSize(Reason):
    most: int


class StoreLacks(Reason):
    tea: str
    needed: int
    held: int


class StoreLacksGrade(Reason):
    tea: str
    grade: str
    needed: int
    held: int


class BetterGrade(Reason):
    grade: str


class NotAtQuay(Reason):
    pass


class RoadEnded(Reason):
    pass


class NotOwned(Reason):
    pass


class NoneLeft(Reason):
    pass


class FactoryFull(Reason):
    most: int


class NoChange(Reason):
    effect: Effect


class StepsReachEnd(Reason):
    seat: int
    track: str


class NothingToDo(Reason):
    seat: int


class NothingMore(Reason):
    seat: int
