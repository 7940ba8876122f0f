"""Why a move is refused or forced, and what a chief is asked to do."""

from ilha.core.message import Message, Reason


class Prompt(Message):
    group = "prompt"
    seat: int


class ChooseCard(Prompt):
    pass


class Work(Prompt):
    card: str
    helpers: int  # who may still go

    def message_key(self) -> str:
        return f"prompt.work-{self.card}"


class Follow(Prompt):
    card: str
    active_seat: int


class PayBill(Prompt):
    food: int


class CoverShortfall(Prompt):
    short: int


class NobodyAsleep(Reason):
    pass


class Lacks(Reason):
    good: str
    needed: int
    held: int


class NoSuchShop(Reason):
    shop: int


class ShopIsNew(Reason):
    pass


class ShopHasBought(Reason):
    pass


class ShopWants(Reason):
    good: str


class SalesUsedUp(Reason):
    most: int


class AlreadyTaken(Reason):
    card: str
    seat: int


class OtherCard(Reason):
    card: str


class NobodyAwake(Reason):
    seat: int


class TooManyHelpers(Reason):
    most: int


class AllHelpersSent(Reason):
    seat: int


class OneHelperAwake(Reason):
    seat: int


class SendOneFirst(Reason):
    pass


class SupplyEmpty(Reason):
    piece: str  # "fields", "rivers", "cats" or "shops"


class NoFreeEdge(Reason):
    pass


class AlreadyLaid(Reason):
    pass


class NotBesideField(Reason):
    pass


class NotJoined(Reason):
    pass


class EnoughFood(Reason):
    seat: int


class LastHelper(Reason):
    pass


class NobodyToDismiss(Reason):
    seat: int


class CannotFollow(Reason):
    seat: int
    reason: Reason


class CannotGoOn(Reason):
    seat: int
    reason: Reason


class LastMarkerGone(Reason):
    seat: int
