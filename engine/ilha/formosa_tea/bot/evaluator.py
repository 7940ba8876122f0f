"""What the bots notice in a position. A changed feature needs the same change in C, and retraining."""

from collections.abc import Hashable, Sequence
from functools import cache
from typing import NamedTuple

from ilha.bots.evaluator import Sight, Tuning
from ilha.bots.features import POINT, Description, Group, group, steps
from ilha.core.move import Move
from ilha.formosa_tea.bot import move_filters
from ilha.formosa_tea.bot.market import Market, Queues, Stocks
from ilha.formosa_tea.bot.prices import Prices
from ilha.formosa_tea.bot.shortlist import shortlist
from ilha.formosa_tea.bot.styles import IMPULSES
from ilha.formosa_tea.bot.workshop import Help, Part, Workshop
from ilha.formosa_tea.rules import scoring
from ilha.formosa_tea.rules.components import SCENTED, TEAS, TRACKS, Three, added
from ilha.formosa_tea.rules.effects import Reward
from ilha.formosa_tea.rules.estate import Batch, Estate, Worker, with_item
from ilha.formosa_tea.rules.harvest import OfferBud
from ilha.formosa_tea.rules.pending import Pending
from ilha.formosa_tea.rules.process import MoveMaster, OfferScenting, Walk
from ilha.formosa_tea.rules.state import TeaState
from ilha.formosa_tea.rules.turn import NextRound, Turn

_REWARDS = ("harvest", "boost", "advance", "tech", "token", "skill", "dry", "aroma", "bud")


class _Works(NamedTuple):
    """An estate without its workers and baskets, which is what a harvest usually leaves as it was."""

    face: int
    stored: int  # the promise of the store
    groups: tuple[Group, ...]
    aid: Help
    batches: tuple[Batch | None, ...]  # by track
    store: Stocks
    coming: Stocks  # the store, once every batch is finished
    tech: tuple[int, ...]


class TeaEvaluator:
    """The bots' `Evaluator` for Formosa Tea."""

    labels = (
        *("crew", *[f"{tea} basket" for tea in TEAS], "perks", "scenting"),
        *[f"{tea} {part}" for tea in TEAS for part in ("batch", "stock")],
        "owed",
        *[f"{track} pace" for track in TRACKS],
        *[f"{tea} hills" for tea in TEAS],
        *("trade", "turn", "table"),
    )
    alike = TEAS
    tuning = Tuning(
        sights={"beginner": Sight(0, 500), "novice": Sight(25, 350), "regular": Sight(75, 200)},
        impulses=IMPULSES,
        doubt=100,
        swing=3,
        grandmaster_positions={2: 2000, 3: 2000, 4: 2000},
    )

    def __init__(self, state: TeaState) -> None:
        self.box, self._timeline = state.box, state.timeline
        self._prices = Prices(state)
        self.scale = self._prices.scale
        self._workshop, self._market = Workshop(self._prices), Market(self._prices)
        self._works: dict[Hashable, _Works] = {}
        self._baskets = cache(self._describe_baskets)
        self._row, self._hills = cache(self._describe_row), cache(self._describe_hills)
        self._crew, self._perks = cache(self._describe_crew), cache(self._describe_perks)
        self._table, self._owed = cache(self._describe_table), cache(self._describe_owed)

    def describe(self, state: TeaState) -> Description:
        """Return each seat's face value and features."""
        box, players, queues, columns = self.box, state.players, state.queues, self.box.columns
        left, berths = box.rounds - state.round, state.berths.count(None)
        bushes, pickers = tuple(state.bushes), tuple(state.pickers)
        rows = [
            self._row(bushes[at : at + columns], pickers[at : at + columns], state.weather)
            for at in range(0, len(bushes), columns)
        ]
        workers, leaves, picks = zip(*rows, strict=True)
        hills = self._hills(tuple(map(max, *picks)), queues)
        table = self._table(left, state.passes, players, *map(bool, state.berths))
        waiting = () if state.is_at_turn else (state.deciding, *state.pending)
        seats = []
        for seat, estate in enumerate(state.estates):
            owed = waiting and tuple(
                [each for each in waiting if each.seat == seat and type(each) is not Turn]
            )
            key = (
                *(left, owed, *estate.batches, *estate.batches.values(), *estate.store.values()),
                *(
                    *estate.tech.values(),
                    *estate.points.values(),
                    estate.tokens,
                    estate.skills,
                    estate.reserve,
                ),
                *(
                    estate.laid_buds,
                    estate.merchants,
                    estate.domestic,
                    estate.good_batches,
                    estate.scented_batches,
                ),
            )
            works = self._works.get(key)
            if works is None:
                works = self._works[key] = self._describe_works(self._settled(estate, owed), owed, left)
            face, stored, groups, aid, batches, store, coming, tech = works
            promise, leaves_held, baskets = self._baskets(
                aid, not left, tuple(estate.baskets.values()), *map(bool, batches)
            )
            home, busy = estate.farmers + estate.masters, len(estate.batches)
            crew = self._crew(estate.farmers, estate.masters, busy, leaves_held, not left)
            if left:
                face += promise + stored + self.scale * (home - max(0, leaves_held - box.basket_limit))
            else:  # tea is worth something only while there are workers to sell it
                face += promise + stored * min(home + busy, 3) // 4
            paces = map(self._workshop.pace, TRACKS, batches, workers, leaves)
            trade = self._market.trade(store, coming, queues, tech, estate.domestic, home, berths)
            turn = _turn(players, (seat - state.active) % players, state.acted, state.start_player - seat)
            seats.append((face, (crew, *baskets, *groups, *paces, *hills, trade, turn, table)))
        return tuple(seats)

    def silly_kind(self, state: TeaState, move: Move) -> str:
        return move_filters.silly_kind(state, move)

    def penalties(self, state: TeaState, seat: int) -> int:
        return 0  # nothing in this game is as plain as a starving cat

    def candidates(self, state: TeaState) -> Sequence[Move]:
        return shortlist(state)

    def is_ending(self, state: TeaState) -> bool:
        home = sum([estate.farmers + estate.masters for estate in state.estates])
        return state.round == self.box.rounds and home <= 2

    def _settled(self, estate: Estate, owed: Sequence[Pending]) -> Estate:
        """As it will be if its masters step and it takes and lays the buds on offer."""
        estate = estate.copy() if owed else estate
        for each in owed:
            if isinstance(each, OfferBud):
                estate.reserve = with_item(estate.reserve, each.tea)
            elif isinstance(each, OfferScenting):
                buds = self._workshop.lay(estate.batches[SCENTED], estate.laid_buds, estate.reserve)
                estate.laid_buds, estate.reserve = buds
            elif isinstance(each, MoveMaster | Walk):
                estate.batches[each.track], estate.laid_buds, estate.reserve = self._workshop.stepped(
                    each.track, estate.batches[each.track], each.spaces, estate.laid_buds, estate.reserve
                )
        return estate

    def _describe_works(self, estate: Estate, owed: tuple[Pending, ...], left: int) -> _Works:
        box, workshop, is_last = self.box, self._workshop, not left
        perks, promise, aid = self._perks(estate.tokens, estate.skills, estate.owned_skills, min(left, 3))
        kept = [box.merchant(number).tea for number in estate.merchants]
        groups: list[Group] = []
        coming, stored = [], 0
        for tea, stock in estate.store.items():
            batch = estate.batches.get(tea)
            making = workshop.batch(tea, batch, aid, is_last)
            shelf = self._market.stock(tea, stock, estate.tech[tea], kept.count(tea), estate.domestic)
            groups += making.features, shelf.features
            promise, stored = promise + making.promise, stored + shelf.promise
            coming.append(added(stock, making.grade, batch.size) if batch else stock)
        scenting = workshop.scenting(
            estate.batches.get(SCENTED), estate.laid_buds, estate.reserve, tuple(map(sum, coming)), is_last
        )
        debts = self._owed(owed)
        promise += scenting.promise + debts.promise + self.scale * sum(estate.tech.values()) * (not is_last)
        return _Works(
            POINT * sum(scoring.score_sheet(estate, self._timeline, box).values()) + promise,
            stored,
            (perks, scenting.features, *groups, debts.features),
            aid,
            tuple(map(estate.batches.get, TRACKS)),
            tuple(estate.store.values()),
            tuple(coming),
            tuple(estate.tech.values()),
        )

    def _describe_baskets(
        self, aid: Help, is_last: bool, baskets: tuple[Three, ...], *busy: bool
    ) -> tuple[int, int, tuple[Group, ...]]:
        """Their promise, their cubes and their features."""
        parts = [
            self._workshop.basket(tea, cubes, aid, is_busy, is_last)
            for tea, cubes, is_busy in zip(TEAS, baskets, busy, strict=False)
        ]
        features, promises, _ = zip(*parts, strict=True)
        return sum(promises), sum(map(sum, baskets)), features

    def _describe_crew(self, farmers: int, masters: int, busy: int, leaves: int, is_last: bool) -> Group:
        room, home = self.box.basket_limit - leaves, farmers + masters
        return group(
            farmers=farmers,
            masters=masters,
            busy=busy,
            **steps("home", home, 1, 2, 3),
            **steps("masters", masters, 1, 2),
            home_in_last_round=home * is_last,
            room=max(0, room),
            is_full=room <= 0,
            excess=max(0, -room),
        )

    def _describe_perks(
        self, tokens: tuple[str, ...], skills: tuple[str, ...], owned: int, left: int
    ) -> tuple[Group, int, Help]:
        held = move_filters.in_hand(self.box, tokens, skills)
        dry, aroma = (sum(one.amount for one in held if one.name == name) for name in move_filters.TREATMENTS)
        names = [effect.name for effect in held]
        brand = POINT * sum(effect.amount for effect in held if effect.name == "points")
        described = group(
            tokens=len(tokens),
            **{
                f"{name}_tokens": names[: len(tokens)].count(name)
                for name in ("harvest", "boost", "dry", "aroma")
            },
            skills=owned,
            skill_rounds=owned * left,
            **{f"{name}_skills": names[len(tokens) :].count(name) for name in ("dry", "aroma", "advance")},
            brand=self._prices.halves(brand),
        )
        promise = self.scale * (len(tokens) * (3 if left else 1) // 2 + owned * left)
        return described, promise, (min(dry, 8), min(aroma, 2))

    def _describe_owed(self, owed: tuple[Pending, ...]) -> Part:
        """The decisions that wait inside this turn."""
        effects = [each.effect for each in owed if isinstance(each, Reward)]
        names = [effect.name for effect in effects]
        described = group(
            **{name: names.count(name) for name in _REWARDS},
            may_rush=any(isinstance(each, MoveMaster) for each in owed),
            is_night=any(isinstance(each, NextRound) for each in owed),
        )
        return Part(described, sum(self._market.reward((effect,), 0) for effect in effects))

    def _describe_row(
        self,
        bushes: tuple[Three, ...],
        pickers: tuple[Worker | None, ...],
        weather: tuple[tuple[int, int], ...],
    ) -> tuple[int, int, tuple[int, ...]]:
        """Its workers, its fullest free space, and each tea's best pick: of any leaves, then of dry ones."""
        picks, fullest = [0] * 2 * len(TEAS), 0
        for cubes, worker, (moisture, _) in zip(bushes, pickers, weather, strict=False):
            if worker is None:
                fullest = max(fullest, sum(cubes))
                picks = [*map(max, picks, cubes + ((0, 0, 0) if moisture > 1 else cubes))]
        return len(pickers) - pickers.count(None), fullest, tuple(picks)

    def _describe_hills(self, picks: tuple[int, ...], queues: Queues) -> list[Group]:
        return [
            _hill(picks[at], picks[len(TEAS) + at], *self._market.demand(queues, tea))
            for at, tea in enumerate(TEAS)
        ]

    def _describe_table(self, left: int, passes: int, players: int, *taken: bool) -> Group:
        box, prices = self.box, self._prices
        rewards = [
            each and each.name for each, full in zip(box.export_rewards, taken, strict=True) if not full
        ]
        return group(
            rounds=left,
            **steps("rounds", left, 1, 2, 3),
            passes=passes,
            one_pass_ends=passes == players - 1,
            **steps("players", players, 3, 4),
            **steps("berths", len(rewards), 1, 2, 3),
            crew=box.farmers + box.masters + (box.extra_master_round > 0),
            small_bonus=prices.halves(prices.good_batch(2)),
            large_bonus=prices.halves(prices.good_batch(5)) // 2,
            scented_bonus=prices.halves(prices.scented) // 2,
            skill_bonus=prices.halves(prices.skill),
            **{f"{name}_berth": name in rewards for name in ("harvest", "boost", "tech")},
        )


@cache
def _hill(pick: int, drier_pick: int, wanted: int, wanted_next: int) -> Group:
    return group(pick=pick, drier_pick=drier_pick, wanted=wanted, wanted_next=wanted_next)


@cache
def _turn(players: int, wait: int, acted: bool, to_start: int) -> Group:
    return group(
        is_active=wait == 0,
        has_acted=wait == 0 and acted,
        acts_next=wait == acted,
        wait=(wait - acted) % players,
        place=-to_start % players,
        starts_next_round=-to_start % players == 1,
    )
