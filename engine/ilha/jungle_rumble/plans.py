"""What a hinted move of Jungle Rumble is for: what its turn builds, or what it prepares for."""

from ilha.coach.claims import Plan
from ilha.coach.lines import Line
from ilha.jungle_rumble.rules import events
from ilha.jungle_rumble.rules.forecast import feeds_again
from ilha.jungle_rumble.rules.state import JungleState


class OpenShop(Plan):
    """The turn opens a shop."""


class HireHelpers(Plan):
    """The turn hires helpers."""

    count: int
    total: int


class DigRivers(Plan):
    """The turn digs rivers that score."""

    count: int
    points: int


class WaterFields(Plan):
    """The turn lays watered fields, which lower the food bill."""

    count: int
    bill: int


class FieldsForRivers(Plan):
    """The turn lays fields that no river waters yet."""

    count: int


class GoldForCat(Plan):
    """The turn's gold leaves the village able to hire a helper or open a shop."""

    gold: int


class FoodInStore(Plan):
    """The turn gathers food, and leaves enough for the next feeding."""

    food: int
    bill: int


class RestHelpers(Plan):
    """The village rests, so that more helpers are awake for its next turn."""

    count: int


def plan(line: Line[JungleState], seat: int) -> Plan | None:
    """Say what the line's first turn does for the seat, or None if it has no single purpose."""
    turn = line.stages[0]
    start, state = turn.decisions[0][0], turn.state
    box, before, village = state.box, start.villages[seat], state.villages[seat]
    if rivers := turn.events_of(events.RiverLaid, seat):
        points = state.score_sheet(seat)["rivers"] - start.score_sheet(seat)["rivers"]
        return DigRivers(len(rivers), points) if points else None
    if not feeds_again(state, seat):
        return None
    if turn.events_of(events.ShopOpened, seat):
        return OpenShop()
    if hired := turn.events_of(events.HelperHired, seat):
        return HireHelpers(len(hired), village.awake + village.asleep)
    if fields := turn.events_of(events.FieldLaid, seat):
        watered = len(village.land.watered) - len(before.land.watered)
        if not watered:
            return FieldsForRivers(len(fields)) if state.rivers_left else None
        return WaterFields(watered, village.bill(box)) if village.bill(box) < before.bill(box) else None
    gathered = {event.good for event in turn.events_of(events.Gathered, seat)}
    if "gold" in gathered:
        return GoldForCat(village.gold) if village.gold >= box.price and state.cats_left else None
    if "food" in gathered:
        return FoodInStore(village.food, village.bill(box)) if village.food >= village.bill(box) > 0 else None
    return RestHelpers(village.awake) if village.awake > before.awake else None
