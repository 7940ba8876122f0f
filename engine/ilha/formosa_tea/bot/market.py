"""Features of finished tea, of technology, and of what buyers would pay."""

from functools import cache

from ilha.bots.features import POINT, Group, group
from ilha.formosa_tea.bot.prices import Prices
from ilha.formosa_tea.bot.workshop import Part
from ilha.formosa_tea.rules.components import GRADES, TEAS, Effect, Three
from ilha.formosa_tea.rules.estate import Estate
from ilha.formosa_tea.rules.trade import SALES, Order, payable_grades

Stocks = tuple[Three, ...]  # by tea and grade
Levels = tuple[int, ...]  # of technology, by tea
Queues = tuple[tuple[int, ...], ...]
_SALES_AHEAD = 4
_REWARD_WORTHS = {"skill": 3, "token": 2, "domestic": 3}  # in standard points; any other is worth 1


class Market:
    """Describes stored tea and its buyers in one box, and caches the results."""

    def __init__(self, prices: Prices) -> None:
        self.prices, self.box = prices, prices.box
        self.stock, self.trade, self.demand = cache(self._stock), cache(self._trade), cache(self._demand)
        self._takings, self._paid = cache(self._sell_off), cache(self._pay)
        self._scratch = Estate(self.box)

    def reward(self, rewards: tuple[Effect | None, ...], at: int) -> int:
        """Return a rough worth of what a track hands out at that place."""
        effect = rewards[at] if at < len(rewards) else None
        if effect is None:
            return 0
        if effect.name == "points":
            return POINT * effect.amount
        worth = _REWARD_WORTHS.get(effect.name, 1) * self.prices.scale
        return worth + self.prices.skill * (effect.name == "skill")

    def _stock(self, tea: str, stock: Three, level: int, kept: int, domestic: int) -> Part:
        prices, rewards = self.prices, self.box.tech_rewards
        worth = sum([count * prices.cube(tea, grade, level, domestic) for grade, count in enumerate(stock)])
        now = prices.per_merchant(tea, level)
        described = group(
            **dict(zip(GRADES, stock, strict=True)),
            has_any=any(stock),
            worth=prices.halves(worth) // 2,
            level=level,
            is_top=level == len(rewards) - 1,
            next_reward=prices.halves(self.reward(rewards, level + 1)),
            reward_after=prices.halves(self.reward(rewards, level + 2)),
            per_merchant=prices.halves(now),
            merchants=kept,
            next_level=prices.halves((prices.per_merchant(tea, level + 1) - now) * (kept + 1)),
            next_levels=prices.halves((prices.per_merchant(tea, level + 3) - now) * (kept + 1)),
        )
        return Part(described, worth * 6 // 10)

    def _demand(self, queues: Queues, tea: str) -> tuple[int, int]:
        """The cubes that the buying merchants want, and those behind them."""

        def wanted(column: int) -> int:
            cards = [self.box.merchant(queue[column]) for queue in queues if len(queue) > column]
            return sum([dict(card.wants).get(tea, 0) for card in cards])

        return wanted(0), wanted(1)

    def _trade(
        self,
        store: Stocks,
        coming: Stocks,
        queues: Queues,
        tech: Levels,
        domestic: int,
        workers: int,
        berths: int,
    ) -> Group:
        prices = self.prices
        now = self._takings(store, queues, tech, domestic, berths)
        later = self._takings(coming, queues, tech, domestic, _SALES_AHEAD)
        road = [self.reward(self.box.domestic_rewards, domestic + ahead) for ahead in (1, 2, 3, 4)]
        return group(
            best_sale=prices.halves(sum(now[:1])),
            second_sale=prices.halves(sum(now[1:2])),
            sales=len(now),
            sales_in_reach=min(len(now), workers),
            takings=prices.halves(sum(now[:workers])) // 2,
            best_coming=prices.halves(sum(later[:1])),
            second_coming=prices.halves(sum(later[1:2])),
            sales_coming=len(later),
            takings_coming=prices.halves(sum(later)) // 2,
            takings_coming_in_reach=prices.halves(sum(later[: workers + 1])) // 2,
            road_left=min(len(self.box.domestic_points) - 1 - domestic, 12),
            road_next=prices.halves(2 * prices.road(domestic, 2)),
            road_later=prices.halves(2 * prices.road(domestic, 8)),
            road_reward=prices.halves(sum(road[:2])),
            road_reward_later=prices.halves(sum(road[2:])),
        )

    def _sell_off(
        self, stocks: Stocks, queues: Queues, tech: Levels, domestic: int, berths: int
    ) -> list[int]:
        """What each of the next sales would bring, taking the richest every time."""
        box, takings = self.box, list[int]()
        while len(takings) < _SALES_AHEAD and any(map(any, stocks)):
            order: Order = ()
            best = lowest = buyer = 0
            for number in [queue[0] for queue in queues if queue and berths]:
                card = box.merchant(number)
                if grades := payable_grades(card.wants, *stocks):
                    grade = GRADES.index(grades[-1])
                    kept = self.prices.per_merchant(card.tea, tech[TEAS.index(card.tea)])
                    if (gain := POINT * card.points[grade] + kept) > best:
                        best, order, lowest, buyer = gain, card.wants, grade, number
            for sale in SALES.values():
                if payable_grades(sale, *stocks):
                    cubes = sum([count for _, count in sale])
                    if (gain := cubes * self.prices.road(domestic, cubes)) > best:
                        best, order, lowest, buyer = gain, sale, 0, 0
            if not best:
                break
            takings.append(best)
            stocks = self._paid(stocks, order, lowest)
            if buyer:
                queues, berths = tuple([queue[buyer in queue :] for queue in queues]), berths - 1
            else:
                domestic = min(domestic + sum([count for _, count in order]), len(box.domestic_points) - 1)
        return takings

    def _pay(self, stocks: Stocks, order: Order, lowest_grade: int) -> Stocks:
        estate = self._scratch
        estate.store = dict(zip(TEAS, stocks, strict=True))
        for tea, count in order:
            estate.take_from_store(tea, count, lowest_grade)
        return tuple(estate.store.values())
