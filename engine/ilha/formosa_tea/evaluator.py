"""What the bots notice in a position. After any change to `Describer`, fit `weights.json` again."""

from collections.abc import Hashable
from functools import cache
from operator import mul
from typing import NamedTuple

from ilha.core.features import Description, Group, one_of
from ilha.core.move import Move
from ilha.formosa_tea import scoring
from ilha.formosa_tea.components import GRADES, SCENTED, TEAS, TRACKS, Three, added
from ilha.formosa_tea.effects import Reward
from ilha.formosa_tea.estate import Batch, Estate
from ilha.formosa_tea.harvest import OfferBud, TrimBaskets
from ilha.formosa_tea.process import MoveMaster, OfferScenting, outlook
from ilha.formosa_tea.state import TeaState
from ilha.formosa_tea.trade import payable_grades
from ilha.formosa_tea.turn import UseToken

_TOKENS = ("harvest", "boost", "dry", "aroma")
_SKILLS = ("dry", "aroma", "advance", "points")
_REWARDS = ("harvest", "boost", "advance", "tech", "token", "skill", "dry", "aroma", "bud")
_NO_BATCH = (0,) * 10
_NOTHING_OWED = (0,) * (len(_REWARDS) + len(TRACKS) + 3)

Stocks = tuple[Three, ...]

# Hundredths of a point for one of each of a seat's first numbers: its score, and its promise.
FACE_VALUES = (100, 10)
NOVICE_BLUR = 550  # by how many hundredths of a point a novice may misjudge a move


class Rates(NamedTuple):
    """Rules of thumb for what has yet to score, in tenths of a point. The net learns where they err."""

    worker: int  # at home
    leaf: int  # in a basket
    moisture: int
    step: int  # of technology, that a basket would bring
    making: Three  # a cube in a factory, by the grade that it is heading for
    bonus: int  # a point that a batch is heading for
    space: int  # that a master has yet to go
    stored: Three
    offer: int  # a point that the best merchant would pay now
    token: int
    skill: int
    tech: int
    bud: int


# By how many rounds follow this one.
_RATES = (
    Rates(3, 2, 0, 2, (6, 8, 11), 6, -3, (10, 13, 18), 1, 4, 2, 0, 0),
    Rates(8, 9, -2, 8, (14, 18, 25), 8, -6, (16, 20, 28), 2, 12, 14, 6, 1),
    Rates(8, 11, -3, 10, (15, 20, 29), 8, -6, (17, 22, 32), 2, 16, 24, 10, 2),
    Rates(8, 11, -3, 12, (15, 20, 29), 8, -6, (17, 22, 32), 2, 16, 32, 13, 2),
)


class _Holdings(NamedTuple):
    score: int
    promise: int
    groups: tuple[Group, Group, Group, Group]
    coming: Stocks  # the store, once every batch is finished


def disgrace(state: TeaState, seat: int) -> int:
    """What even a novice takes care to avoid. Nothing in this game is that plain."""
    return 0


def is_wasteful(state: TeaState, move: Move) -> bool:
    """What a hint never suggests: a token that would change no grade, and could as well be used later."""
    effect = state.box.tokens[move.token].effect if isinstance(move, UseToken) else None
    if effect is None or effect.name not in ("dry", "aroma"):
        return False
    estate = state.estates[state.player or 0]
    batches = {track: batch for track, batch in estate.batches.items() if track != SCENTED}
    if any(batch.treated(effect).grade != batch.grade for batch in batches.values()):
        return False
    more_can_follow = (
        len(estate.tokens) > 1
        or estate.skills
        or any(batch.position < state.box.ends[track] for track, batch in batches.items())
    )
    if effect.name == "aroma":  # it waits for the batch to be dry
        return all(batch.moisture for batch in batches.values()) or not more_can_follow
    return not more_can_follow


class Describer:
    """Serves one game, and remembers the estates and markets that it has seen."""

    def __init__(self, state: TeaState) -> None:
        self.box, self.timeline = state.box, state.timeline
        finals = [*[f"merchants {tea}" for tea in TEAS], SCENTED, "good", "skills"]
        self.bonuses = tuple(
            sum(card.points for card in state.timeline if card.final == final) for final in finals
        )
        self.estates: dict[Hashable, _Holdings] = {}
        self.markets: dict[Hashable, Group] = {}
        self.hills: dict[Hashable, Group] = {}
        self.batch = cache(self._batch)
        self.prices = cache(self._prices)

    def __call__(self, state: TeaState) -> Description:
        players, left = state.players, self.box.rounds - state.round
        table = (
            *(left, left == 0, left == 1, left == 2, state.passes, players == 2, players == 4),
            *[worker is None for worker in (*state.berths, False, False, False)[:3]],
            *self.bonuses,
        )
        key: Hashable = (*state.bushes, *state.buds, *state.pickers, state.round)
        hills = self.hills.get(key)
        if hills is None:
            hills = self.hills[key] = self._hills(state)
        owed, rates = _owed(state), _RATES[min(left, len(_RATES) - 1)]
        described: Description = []
        for seat, estate in enumerate(state.estates):
            key = estate.key(), left
            known = self.estates.get(key)
            if known is None:
                known = self.estates[key] = self._estate(estate, rates, left)
            score, promise, (holdings, baskets, factories, store), coming = known
            key = store, coming, state.queues
            market = self.markets.get(key)
            if market is None:
                market = self.markets[key] = self._market(state, estate, coming)
            moment = _moment(players, (seat - state.active) % players, state.acted, state.start_player - seat)
            waiting = owed.get(seat, _NOTHING_OWED)
            promise += market[0] * rates.offer * holdings[2]
            if waiting is not _NOTHING_OWED:
                promise += _rewards_promise(waiting, rates)
            described.append(
                ((score, promise), holdings, baskets, factories, store, market, moment, waiting, table, hills)
            )
        return described

    def _estate(self, estate: Estate, rates: Rates, left: int) -> _Holdings:
        box = self.box
        tokens = [box.tokens[name].effect.name for name in estate.tokens]
        skills = [box.skills[name].effect.name for name in estate.skills]
        home = estate.farmers + estate.masters
        holdings = (
            *(estate.farmers, estate.masters, home > 0, estate.masters > 0, len(estate.batches)),
            *(min(len(estate.reserve), 4), len(estate.laid_buds), estate.domestic),
            *map(tokens.count, _TOKENS),
            *map(skills.count, _SKILLS),
        )
        promise = home * rates.worker + len(tokens) * rates.token + estate.owned_skills * rates.skill
        promise += sum(estate.tech.values()) * rates.tech + len(estate.reserve[:3]) * rates.bud
        baskets: Group = ()
        for tea, (dry, damp, wet) in estate.baskets.items():
            size = dry + damp + wet
            heading = outlook(box, tea, Batch(tea, 0, dry, damp, wet, 0, ())).grade if size else ""
            steps = sum([size >= needed for needed in box.tech_batches])
            baskets += (size, damp + 2 * wet, steps, size * (heading == "good"), size * (heading == "poor"))
            baskets += (size * (tea not in estate.batches),)
            promise += size * rates.leaf + (damp + 2 * wet) * rates.moisture + steps * rates.step
        promise -= max(0, estate.basket_cubes - box.basket_limit) * rates.leaf
        factories: Group = ()
        coming, tea_worth = dict(estate.store), 0
        for track in TRACKS:
            if batch := estate.batches.get(track):
                numbers, grade = self.batch(track, batch)
                coming[batch.tea] = added(coming[batch.tea], grade, batch.size)
                promise += numbers[6] * rates.bonus + numbers[2] * rates.space
                if track == SCENTED:
                    promise += batch.size * batch.scent(estate.laid_buds) * rates.bonus
                else:
                    tea_worth += batch.size * rates.making[grade]
            factories += numbers if batch else _NO_BATCH
        kept = [box.merchant(number).tea for number in estate.merchants]
        store = (
            *[count for stock in estate.store.values() for count in stock],
            *estate.tech.values(),
            *map(kept.count, TEAS),
        )
        tea_worth += sum([sum(map(mul, stock, rates.stored)) for stock in estate.store.values()])
        # Tea is worth something only while there are workers to sell it.
        cubes, sellable = sum(map(sum, coming.values())), 3 * (home + len(estate.batches) + 3 * left)
        promise += tea_worth if cubes <= sellable else tea_worth * sellable // cubes
        score = sum(scoring.score_sheet(estate, self.timeline, box).values())
        return _Holdings(score, promise, (holdings, baskets, factories, store), tuple(coming.values()))

    def _batch(self, track: str, batch: Batch) -> tuple[Group, int]:
        """Its numbers, and the grade that it is heading for."""
        box, size = self.box, batch.size
        final = batch if track == SCENTED else outlook(box, track, batch)
        grade = "good" if track == SCENTED else final.grade
        left = box.ends[track] - batch.position
        bonus = box.good_batch[min(size, len(box.good_batch)) - 1]
        numbers = (
            *(1, size, left, left == 0, size * (grade == "good"), size * (grade == "poor")),
            *(bonus * (grade == "good"), min(final.moisture, 5), min(final.aroma, 3), len(batch.skills)),
        )
        return numbers, GRADES.index(grade)

    def _prices(self, merchants: tuple[int, ...], stocks: Stocks) -> list[int]:
        """What each merchant would pay out of these stocks."""
        cards = map(self.box.merchant, merchants)
        return [
            max([card.points[GRADES.index(grade)] for grade in payable_grades(card.wants, *stocks)] or [0])
            for card in cards
        ]

    def _market(self, state: TeaState, estate: Estate, coming: Stocks) -> Group:
        box = self.box
        extra = {
            tea: box.per_merchant[estate.tech[tea]] + bonus
            for tea, bonus in zip(TEAS, self.bonuses, strict=False)
        }
        front = tuple(state.buyers())
        behind = tuple([queue[1] for queue in state.queues if len(queue) > 1])
        numbers: Group = ()
        for stocks in (tuple(estate.store.values()), coming):
            for merchants in (front, behind):
                prices = zip(merchants, self.prices(merchants, stocks), strict=True)
                offers = [price + extra[box.merchant(number).tea] for number, price in prices if price]
                numbers += (*sorted([*offers, 0, 0], reverse=True)[:2], bool(offers))
        return numbers

    def _hills(self, state: TeaState) -> Group:
        columns = self.box.columns
        numbers: Group = ()
        best = [0] * len(TEAS)
        for row in range(len(TRACKS)):
            free = [at for at in range(row * columns, (row + 1) * columns) if state.pickers[at] is None]
            numbers += (columns - len(free), not free, max([sum(state.bushes[at]) for at in free] or [0]))
            for at in free:
                best = [*map(max, best, state.bushes[at])]
        return (*numbers, *best, sum(map(sum, state.bushes)) // 4)


@cache
def _moment(players: int, wait: int, acted: bool, to_start: int) -> Group:
    return (*one_of(wait, 3), wait == 0 and acted, wait == 1 and acted, -to_start % players)


def _rewards_promise(waiting: Group, rates: Rates) -> int:
    rewards = dict(zip(_REWARDS, waiting[-len(_REWARDS) :], strict=True))
    tech, skill = rewards.pop("tech"), rewards.pop("skill")
    return tech * (rates.tech + rates.step) + skill * rates.skill + sum(rewards.values()) * rates.token


def _owed(state: TeaState) -> dict[int, Group]:
    """The decisions that wait inside this turn, by seat."""
    owed: dict[int, list[int]] = {}
    for pending in (state.deciding, *state.pending):
        place, amount = -1, 1
        if isinstance(pending, Reward) and pending.effect.name in _REWARDS:
            place = 3 + len(TRACKS) + _REWARDS.index(pending.effect.name)
        elif isinstance(pending, MoveMaster):
            place, amount = 3 + TRACKS.index(pending.track), pending.spaces
        elif isinstance(pending, OfferBud | TrimBaskets | OfferScenting):
            place = (OfferBud, TrimBaskets, OfferScenting).index(type(pending))
        if place >= 0:
            owed.setdefault(pending.seat, [*_NOTHING_OWED])[place] += amount
    return {seat: tuple(numbers) for seat, numbers in owed.items()}
