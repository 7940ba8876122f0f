"""The coach's claims for Jungle Rumble. Each says how the better of two lines differs from the worse."""

from collections.abc import Iterator

from ilha.coach.claims import Claim, CoachDefinition, Gauge, Tally, Weighed, tallies
from ilha.coach.lines import Stage
from ilha.jungle_rumble.plans import plan
from ilha.jungle_rumble.rules import events
from ilha.jungle_rumble.rules.act import LayField, LayRiver
from ilha.jungle_rumble.rules.forecast import feeds_again, forecast
from ilha.jungle_rumble.rules.state import JungleState
from ilha.jungle_rumble.rules.village import Village
from ilha.jungle_rumble.rules.wake import Take

_Stage = Stage[JungleState]


class FieldWatered(Claim):
    """The field is laid where it is watered."""

    topic = "land"
    points: int
    food: int


class RiverScores(Claim):
    """The river runs beside more fields."""

    topic = "land"
    points: int
    other: int


class GoesHungry(Claim):
    """The worse line leaves cats hungry."""

    topic = "food"
    seat: int
    points: int


class LeavesCard(Claim):
    """The worse line leaves a card to a rival."""

    topic = "rival"
    seat: int
    card: str
    helpers: int


class EndsAhead(Claim):
    """The better line starts the last round with the seat ahead."""

    topic = "end"
    seat: int
    points: int


class EndsBehind(Claim):
    """The worse line starts the last round with the seat behind."""

    topic = "end"
    seat: int
    points: int


class MoreWatered(Tally):
    """The seat has more watered fields."""

    topic = "land"


class RiverPoints(Tally):
    """The seat's rivers score more."""

    topic = "land"


class ShopPoints(Tally):
    """The goods on the seat's shops score more."""

    topic = "shops"


class MoreHelpers(Tally):
    """The seat has more helpers."""

    topic = "helpers"


class MoreShops(Tally):
    """The seat has more shops."""

    topic = "shops"


class MoreAwake(Tally):
    """The seat has more helpers awake."""

    topic = "helpers"


class MoreFood(Tally):
    """The seat has more food."""

    topic = "food"


class MoreGold(Tally):
    """The seat has more gold."""

    topic = "gold"


class MoreFields(Tally):
    """The seat has more fields."""

    topic = "land"


class RoomForRivers(Tally):
    """The seat has more places for a river between two fields."""

    topic = "land"


class SmallerBill(Tally):
    """The seat's cats need less food each round."""

    topic = "land"


def _village(stage: _Stage, seat: int) -> Village:
    return stage.state.villages[seat]


_HOLDINGS: tuple[Gauge[JungleState], ...] = (
    (RiverPoints, 1, lambda stage, seat: stage.state.score_sheet(seat)["rivers"]),
    (ShopPoints, 1, lambda stage, seat: stage.state.score_sheet(seat)["shops"]),
    (MoreHelpers, 3, lambda stage, seat: _village(stage, seat).awake + _village(stage, seat).asleep),
    (MoreShops, 3, lambda stage, seat: len(_village(stage, seat).shops)),
    (MoreFood, 0.45, lambda stage, seat: _village(stage, seat).food),
    (MoreGold, 1, lambda stage, seat: _village(stage, seat).gold),
)
# These count only while the village has another turn to come.
_PROSPECTS: tuple[Gauge[JungleState], ...] = (
    (MoreAwake, 0.9, lambda stage, seat: _village(stage, seat).awake),
    (MoreFields, 0.6, lambda stage, seat: len(_village(stage, seat).land.fields)),
    (SmallerBill, -0.6, lambda stage, seat: _village(stage, seat).bill(stage.state.box)),
)
_WATER: Gauge[JungleState] = MoreWatered, 1.4, lambda stage, seat: len(_village(stage, seat).land.watered)
_ROOM: Gauge[JungleState] = RoomForRivers, 0.5, lambda stage, seat: _double_banks(_village(stage, seat))


def claims(better: _Stage, worse: _Stage, seat: int) -> Iterator[Weighed]:
    """Yield the weighted claims for the better of two stages that are equally far into the game."""
    box, ours, theirs = better.state.box, _village(better, seat), _village(worse, seat)
    gauges = [*_HOLDINGS]
    if feeds_again(better.state, seat):
        gauges += _PROSPECTS
        gauges += [_WATER] if theirs.bill(box) else []
        gauges += [_ROOM] if better.state.rivers_left else []
    yield from tallies(gauges, better, worse, seat)
    if (lost := (ours.penalties - theirs.penalties) * box.points.penalty) > 0:
        yield GoesHungry(seat, lost), 1.2 * lost
    if better.state.ending and not worse.state.ending and (lead := _lead(better, seat)) > 0:
        yield EndsAhead(seat, lead), 4
    if worse.state.ending and not better.state.ending and (lead := _lead(worse, seat)) < 0:
        yield EndsBehind(seat, -lead), 4


def first_turn_claims(better: _Stage, worse: _Stage, seat: int, turn: int) -> Iterator[Weighed]:
    """Yield claims that compare the better line's first turn with the worse line up to `turn`."""
    if turn:
        yield from _left_cards(better, worse, seat)
    elif _village(better, seat).land.banks > _village(worse, seat).land.banks:
        yield from _laying(better, worse)


def _laying(better: _Stage, worse: _Stage) -> Iterator[Weighed]:
    """Yield the claims that compare two places for one field or river."""
    (start, move), (_, other) = better.decisions[0], worse.decisions[0]
    if type(move) is not type(other) or not isinstance(move, LayField | LayRiver):
        return
    this, that = forecast(start, move), forecast(start, other)
    if isinstance(move, LayRiver) and this.points > that.points:
        yield RiverScores(this.points, that.points), 2 * (this.points - that.points)
    elif isinstance(move, LayField) and this.bill < that.bill and feeds_again(better.state, start.seat):
        yield FieldWatered(this.points, that.bill - this.bill), 3


def _left_cards(better: _Stage, worse: _Stage, seat: int) -> Iterator[Weighed]:
    """Yield a claim if the worse line lets a rival take the better line's card in this round."""
    start = better.decisions[0][0]
    taken = [] if start.card else [Take(event.card) for event in better.events_of(events.CardTaken, seat)[:1]]
    for state, move in worse.decisions:
        helpers = state.villages[state.seat].awake
        if move in taken and state.seat != seat and state.round == start.round and helpers > 1:
            yield LeavesCard(state.seat, taken[0].card, helpers), 0.8 * helpers


def _double_banks(village: Village) -> int:
    """Open places for a river with a field on either side."""
    return sum(edge.banks <= village.land.fields for edge in village.land.open_edges)


def _lead(stage: _Stage, seat: int) -> int:
    scores = stage.state.scores()
    return scores.pop(seat) - max(scores)


COACH = CoachDefinition(rounds_of_turns=1, claims=claims, first_turn_claims=first_turn_claims, plan=plan)
