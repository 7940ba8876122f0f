"""Features of tea on its way to the store, each with a rule-of-thumb promise that the net corrects."""

from functools import cache
from typing import NamedTuple

from ilha.bots.features import POINT, Group, group
from ilha.formosa_tea.bot.move_filters import helped
from ilha.formosa_tea.bot.prices import GOOD, Prices
from ilha.formosa_tea.rules.components import GOOD_AROMA, GRADES, NOTHING, SCENTED, Effect, Three
from ilha.formosa_tea.rules.estate import Batch, with_item, without_item
from ilha.formosa_tea.rules.process import outlook

Buds = tuple[str, ...]
Help = tuple[int, int]  # the drying and the aroma that tokens and skills in hand could give


class Part(NamedTuple):
    """A group of features, with a rule-of-thumb worth for what they describe."""

    features: Group
    promise: int  # in hundredths of a point
    grade: int = 0  # that its tea is heading for


class Workshop:
    """Describes baskets, batches and scenting in one box, and caches the results."""

    def __init__(self, prices: Prices) -> None:
        self.prices, self.box = prices, prices.box
        self.basket, self.batch = cache(self._basket), cache(self._batch)
        self.scenting, self.pace = cache(self._scenting), cache(self._pace)
        self.stepped, self._prospect = cache(self._stepped), cache(self._describe_prospect)

    def _describe_prospect(self, batch: Batch, aid: Help) -> tuple[dict[str, int], int, int]:
        """Its features, its coming grade, and what its tea and its bonus may bring."""
        prices, size, tea = self.prices, batch.size, batch.tea
        final = outlook(self.box, tea, batch)
        grade, best = GRADES.index(final.grade), helped(self.box, batch, *aid)
        worths = [
            size * prices.cube(tea, each, 3, 0) + prices.good_batch(size) * (each == GOOD)
            for each in range(len(GRADES))
        ]
        features = {
            "size": size,
            "is_there": size > 0,
            "is_good": size > 0 and grade == GOOD,
            "poor_cubes": size * (grade == 0),
            "good_cubes": size * (grade == GOOD),
            "moisture_left": min(final.moisture, 6),
            "aroma_lacking": max(0, GOOD_AROMA - final.aroma) if size else 0,
            "bonus": prices.halves(prices.good_batch(size)) * (grade == GOOD),
            "worth": prices.halves(worths[grade]) // 2,
            "gain_with_help": prices.halves(worths[best] - worths[grade]) // 2,
            "gain_if_good": prices.halves(worths[GOOD] - worths[best]) // 2,
        }
        return features, grade, (worths[grade] + worths[best]) // 2

    def _basket(self, tea: str, cubes: Three, aid: Help, is_busy: bool, is_last: bool) -> Part:
        box, batch = self.box, Batch(tea, 0, *cubes, 0, ())
        features, _, worth = self._prospect(batch, aid)
        size, prices = batch.size, self.prices
        levels = sum([size >= needed for needed in box.tech_batches])
        drying = sum(effect.amount for _, effect in box.process[tea] if effect and effect.name == "dry")
        described = group(
            **features,
            moisture=batch.moisture,
            levels=levels,
            is_one_short=size + 1 in box.tech_batches,
            ready_cubes=size * (not is_busy),
            drying_to_spare=max(0, min(drying - batch.moisture, 8)),
            track=box.ends[tea],
            can_be_good=helped(box, Batch(tea, 0, 1, 2, 0, 0, ()), 0, 0) == GOOD,
            price=prices.halves(prices.exported[tea][GOOD]),
        )
        return Part(described, (worth * 3 // 10 + levels * prices.scale) // (4 if is_last else 1))

    def _batch(self, tea: str, batch: Batch | None, aid: Help, is_last: bool) -> Part:
        left = self.box.ends[tea] - batch.position if batch else 0
        batch = batch or Batch(tea, 0, *NOTHING, 0, ())
        features, grade, worth = self._prospect(batch, aid)
        rushed = self._prospect(batch.at(self.box.ends[tea]), aid)[2]
        promise = max(worth * 6 // 10 - left * self.prices.scale // 2, rushed // 2) // (2 if is_last else 1)
        described = group(
            **features,
            spaces=left,
            is_done=batch.size > 0 and not left,
            worth_done=self.prices.halves(worth) // 2 * (not left),
            cost_of_rushing=self.prices.halves(worth - rushed) // 2,
            worth_in_last_round=self.prices.halves(worth) // 2 * is_last,
            skills=len(batch.skills),
        )
        return Part(described, promise, grade)

    def _scenting(self, batch: Batch | None, laid: Buds, reserve: Buds, stock: Three, is_last: bool) -> Part:
        """`stock` is the tea, stored or on its way, that could be scented next."""
        prices, end = self.prices, self.box.ends[SCENTED]
        worth = rushed = left = 0
        if batch:
            left, rushed = end - batch.position, self._scented(batch, laid)
            _, laid, reserve = self.stepped(SCENTED, batch, left, laid, reserve)
            worth = self._scented(batch, laid)
        following = best = 0
        for tea, cubes in zip(prices.exported, stock, strict=True):
            if cubes:
                fresh, buds, _ = self.stepped(
                    SCENTED, Batch(tea, 0, min(cubes, 5), 0, 0, 0, ()), end, (), reserve
                )
                following, best = max(following, self._scented(fresh, buds)), max(best, fresh.scent(buds))
        described = group(
            is_there=batch is not None,
            size=batch.size if batch else 0,
            spaces=left,
            is_done=batch is not None and not left,
            worth=prices.halves(worth) // 2,
            worth_done=prices.halves(worth) // 2 * (not left),
            cost_of_rushing=prices.halves(worth - rushed) // 2,
            worth_in_last_round=prices.halves(worth) // 2 * is_last,
            buds=min(len(reserve), 5),
            alike_buds=min(max(map(reserve.count, prices.exported)), 3),
            next_aroma=best,
            next_worth=prices.halves(following) // 2,
            next_event=prices.halves(prices.scented) // 2 * any(stock),
            next_event_now=prices.halves(prices.scented) // 2 * (any(stock) and not batch),
            track=end,
        )
        promise = max(worth * 8 // 10 - left * prices.scale // 2, rushed * 7 // 10)
        promise += (prices.scented // 4 * any(stock) + min(len(reserve), 3) * prices.scale // 3) * (
            not is_last
        )
        return Part(described, promise)

    def _scented(self, batch: Batch, buds: Buds) -> int:
        return POINT * batch.size * batch.scent(buds) + self.prices.scented

    def _stepped(
        self, track: str, batch: Batch, spaces: int, laid: Buds, reserve: Buds
    ) -> tuple[Batch, Buds, Buds]:
        """After its master has entered so many spaces, laying the best buds on the way."""
        for _, effect in self.box.process[track][batch.position : batch.position + spaces]:
            if effect and track == SCENTED:
                laid, reserve = self.lay(batch, laid, reserve)
            elif effect:
                batch = batch.treated(effect)
        return batch.at(min(batch.position + spaces, self.box.ends[track])), laid, reserve

    def lay(self, batch: Batch, laid: Buds, reserve: Buds) -> tuple[Buds, Buds]:
        """Return the laid buds and the reserve once the best bud is laid, if there is room for it."""
        if not reserve or len(laid) >= self.box.bud_limit:
            return laid, reserve
        bud = batch.tea if batch.tea in reserve else reserve[0]
        return with_item(laid, bud), without_item(reserve, bud)

    def _pace(self, track: str, batch: Batch | None, workers: int, leaves: int) -> Group:
        """How the row beside a track can move its master. `leaves` is the most on one of its free spaces."""
        box, free = self.box, self.box.columns - workers
        left = box.ends[track] - batch.position if batch else 0
        calls = moved = loss = 0
        while moved < left and calls < free:
            calls += 1
            moved += workers + calls
        if batch and left and workers and track != SCENTED:
            # Overnight a master gets the effect of only the space where it stops.
            stop = min(batch.position + workers, box.ends[track])
            effect = box.process[track][stop - 1].effect if stop < box.ends[track] else None
            after = batch.at(stop).treated(effect or Effect("dry", 0))
            loss = self._prospect(batch, (0, 0))[2] - self._prospect(after, (0, 0))[2]
        return group(
            workers=workers,
            free=free,
            leaves=leaves,
            is_moving=left > 0,
            calls=calls,
            next_call_ends=free > 0 and 0 < left <= workers + 1,
            falls_short=moved < left,
            is_stuck=left > 0 and not free,
            ends_overnight=0 < left <= workers,
            overnight_loss=self.prices.halves(loss) // 2,
        )
