"""Why a move is refused or forced, and what a chief is asked to do."""

from ilha.core.message import Message, Reason


class Prompt(Message):
    """What a seat is asked to decide."""

    group = "prompt"
    seat: int


class ChooseCard(Prompt):
    """Take a card, after any waking and selling."""


class Work(Prompt):
    """Send helpers to the card's animal."""

    card: str
    helpers: int  # who may still go

    def message_key(self) -> str:
        return f"prompt.work-{self.card}"


class Follow(Prompt):
    """Follow the active player's card, or rest."""

    card: str
    active_seat: int


class PayBill(Prompt):
    """Pay the food bill."""

    food: int


class CoverShortfall(Prompt):
    """Dismiss a cat or starve, because food is short."""

    short: int


class NobodyAsleep(Reason):
    """No helper is asleep."""


class Lacks(Reason):
    """The player has too little food or gold."""

    good: str
    needed: int
    held: int


class NoSuchShop(Reason):
    """The village has no shop with that number."""

    shop: int


class ShopIsNew(Reason):
    """A new shop buys only from the next round."""


class ShopHasBought(Reason):
    """The shop has already bought in this turn."""


class ShopWants(Reason):
    """The shop buys only the other good."""

    good: str


class SalesUsedUp(Reason):
    """The turn's limit on sales has been reached."""

    most: int


class AlreadyTaken(Reason):
    """The card has been taken in this round."""

    card: str
    seat: int


class OtherCard(Reason):
    """The move belongs to a different card from this turn's."""

    card: str


class NobodyAwake(Reason):
    """No helper is awake."""

    seat: int


class TooManyHelpers(Reason):
    """That many helpers cannot go."""

    most: int


class AllHelpersSent(Reason):
    """Every helper that may go has gone."""

    seat: int


class OneHelperAwake(Reason):
    """Sending one helper is forced, because only one is awake."""

    seat: int


class SendOneFirst(Reason):
    """At least one helper must go."""


class SupplyEmpty(Reason):
    """The supply has none of that piece left."""

    piece: str  # "fields", "rivers", "cats" or "shops"


class NoFreeEdge(Reason):
    """No field has a free edge that joins a river."""


class AlreadyLaid(Reason):
    """A field or river is already there."""


class NotBesideField(Reason):
    """The place is not beside one of the village's fields."""


class NotJoined(Reason):
    """The edge does not join one of the village's rivers."""


class EnoughFood(Reason):
    """The village can pay its food bill."""

    seat: int


class LastHelper(Reason):
    """The last helper cannot be dismissed."""


class NobodyToDismiss(Reason):
    """Starving is forced, because no cat can be dismissed."""

    seat: int


class CannotFollow(Reason):
    """Resting is forced, for the given reason."""

    seat: int
    reason: Reason


class CannotGoOn(Reason):
    """Ending the action is forced, for the given reason."""

    seat: int
    reason: Reason


class LastMarkerGone(Reason):
    """Hiring a helper is forced, because no shop marker is left."""

    seat: int
