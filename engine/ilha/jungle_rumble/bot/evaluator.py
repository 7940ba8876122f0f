"""What the bots notice in a position. A changed feature needs the same change in C, and retraining."""

from collections.abc import Hashable, Sequence
from functools import cache, lru_cache

from ilha.bots.evaluator import Sight, Tuning
from ilha.bots.features import POINT, Description, Group, group, steps
from ilha.core.move import Move
from ilha.jungle_rumble.bot.styles import IMPULSES
from ilha.jungle_rumble.rules import turn
from ilha.jungle_rumble.rules.components import CARDS, LAST_ROUND, MOST_SENT
from ilha.jungle_rumble.rules.feed import DismissHelper, DismissShop
from ilha.jungle_rumble.rules.land import Land
from ilha.jungle_rumble.rules.state import JungleState
from ilha.jungle_rumble.rules.village import Shop, Village

_PHASES = (turn.WAKE, turn.ACT, turn.FOLLOW, turn.FEED)
_STANDARD_HARVEST = 76  # what `scale` adds up in the standard box


class JungleEvaluator:
    """The bots' `Evaluator` for Jungle Rumble."""

    labels = ("household", "shops", "land", "turn", "supply", "cards", "box")
    alike = ()
    tuning = Tuning(
        sights={"beginner": Sight(0, 400), "novice": Sight(30, 130), "regular": Sight(65, 70)},
        impulses=IMPULSES,
        doubt=30,
        swing=10,
        grandmaster_positions={2: 16_000, 3: 10_000, 4: 7_000},
    )

    def __init__(self, state: JungleState) -> None:
        self.box = box = state.box
        points = box.points
        # A usual village at the end of a game.
        harvest = 6 * points.cat + 10 * points.sold_food + 4 * points.sold_gold + 22 * points.river_bank
        harvest += 4 // points.food_per_point + 2 * points.gold
        self.scale = max(POINT * harvest // _STANDARD_HARVEST, POINT // 4)
        self._printed = group(
            cat=self._worth(points.cat),
            sold_food=self._worth(points.sold_food),
            sold_gold=self._worth(points.sold_gold),
            river_bank=self._worth(points.river_bank),
            kept_food=self._worth(4) // points.food_per_point,
            kept_gold=self._worth(points.gold),
            tiger_one=box.tiger[0],
            tiger_two=box.tiger[1],
            tiger_four=box.tiger[3],
            raccoon_one=box.raccoon[0],
            raccoon_three=box.raccoon[2],
            price=box.price,
            wake_cost=box.wake_cost,
            food_per_cat=box.food_per_cat,
            sales=min(box.sales_per_turn, 5),
            free_dismissal=not box.dismiss_only_when_short,
        )
        self._villages: dict[Hashable, tuple[int, Group, Group, Group]] = {}
        self._household = cache(self._describe_household)
        self._shops = cache(self._describe_shops)
        self._land = cache(self._describe_land)

    def describe(self, state: JungleState) -> Description:
        """Return each seat's face value and features."""
        now, is_last = state.round, bool(state.ending)
        supply = _supply(
            min(LAST_ROUND - now, 6), state.fields_left, state.rivers_left, min(state.shops_left, 3), is_last
        )
        cards = _cards(tuple(state.card_food.values()), *state.taken)
        turns = _turns(
            *(state.players, state.start_player, state.active, state.seat, state.phase, state.card),
            *(is_last, state.may_send - state.sent, state.sent > 0),
        )
        seats = []
        for seat, (village, moment) in enumerate(zip(state.villages, turns, strict=True)):
            sold = state.sales * (seat == state.active)
            key = village.key(), now, sold
            known = self._villages.get(key)
            if known is None:
                known = self._villages[key] = self._village(village, now, sold)
            face, household, shops, land = known
            seats.append((face, (household, shops, land, moment, supply, cards, self._printed)))
        return tuple(seats)

    def silly_kind(self, state: JungleState, move: Move) -> str:
        """Return the kind of silly move that this is, or "" if it is sensible."""
        village = state.villages[state.seat]
        if isinstance(move, DismissHelper) and move.cat == "awake" and village.asleep:
            return "dismisses the helper who is awake"
        if isinstance(move, DismissShop):
            shop, points = village.shops[move.shop - 1], self.box.points
            # Its stock comes back, which matters if that is food or is worth more at home.
            is_loss = shop.good == "gold" and points.sold_gold > points.gold
            if is_loss and any(other.good == "gold" and other.stock < shop.stock for other in village.shops):
                return "closes the fuller shop"
        return ""

    def penalties(self, state: JungleState, seat: int) -> int:
        return state.villages[seat].penalties

    def candidates(self, state: JungleState) -> Sequence[Move]:
        """Return the legal moves that are not silly."""
        legal = state.legal_moves()
        return (
            [move for move in legal if not self.silly_kind(state, move)]
            if state.phase == turn.FEED
            else legal
        )

    def is_ending(self, state: JungleState) -> bool:
        return bool(state.ending)

    def _worth(self, points: int) -> int:
        """In quarters of a standard point."""
        return 4 * POINT * points // self.scale

    def _village(self, village: Village, now: int, sold: int) -> tuple[int, Group, Group, Group]:
        box, shops = self.box, village.shops
        household = self._household(
            village.awake, village.asleep, len(shops), village.food, village.gold, village.bill(box)
        )
        stalls = self._shops(shops, now, sold, min(village.food, len(shops)), min(village.gold, len(shops)))
        return POINT * sum(village.score_sheet(box).values()), household, stalls, self._land(village.land)

    def _describe_household(
        self, awake: int, asleep: int, shops: int, food: int, gold: int, bill: int
    ) -> Group:
        box, helpers = self.box, awake + asleep
        room = box.cats_of_a_kind - helpers - shops
        hires = min(gold // box.price, 6) if box.price else 6
        wakeable = min(asleep, food // box.wake_cost) if box.wake_cost else asleep
        hunt = box.tiger[min(awake, MOST_SENT) - 1] if awake else 0
        return group(
            awake=awake,
            asleep=asleep,
            food=min(food, 30),
            gold=min(gold, 12),
            bill=bill,
            shortfall=max(0, bill - food),
            is_short=bill > food,
            short_after_hunt=max(0, bill - food - hunt),
            short_next_turn=max(0, min(2 * bill - food, 12)),
            spare=max(0, min(8, food - bill)),
            odd_food=4 * ((food + awake) % box.points.food_per_point) // box.points.food_per_point,
            hunt=hunt,
            dig=box.raccoon[min(awake, MOST_SENT) - 1] if awake else 0,
            wakeable=wakeable,
            hires=hires,
            room=max(0, room),
            can_end=min(hires, helpers) > room,
            **steps("awake", awake, 1, 2, 3),
            **steps("asleep", asleep, 1, 2),
            **steps("helpers", helpers, 2, 3, 4),
            **steps("hires", hires, 1, 2, 3),
            **steps("room", room, 1, 2),
        )

    def _describe_shops(self, shops: tuple[Shop, ...], now: int, sold: int, food: int, gold: int) -> Group:
        points, most = self.box.points, self.box.sales_per_turn
        goods = [shop.good for shop in shops]
        ready = [shop.good for shop in shops if shop.buys_from <= now]
        food_gain = max(0, self._worth(points.sold_food) - self._worth(1) // points.food_per_point)
        gold_gain = max(0, self._worth(points.sold_gold - points.gold))
        gains = {"food": food_gain, "gold": gold_gain, "": max(food_gain, gold_gain)}
        golds = min(gold, len(ready) - ready.count("food"), most - sold)
        foods = min(food, len(ready) - max(golds, ready.count("gold")), most - sold - golds)
        return group(
            count=len(shops),
            food=goods.count("food"),
            gold=goods.count("gold"),
            ready=len(ready),
            ready_food=ready.count("food"),
            ready_gold=ready.count("gold"),
            gold_lacking=max(0, goods.count("gold") - gold),
            income=sum(sorted([gains[good] for good in goods], reverse=True)[:most]),
            sale_now=golds * gold_gain + foods * food_gain,
            least_stock=min([shop.stock for shop in shops] or [0]),
        )

    def _describe_land(self, land: Land) -> Group:
        fields, rivers = land.fields, land.rivers
        dry = fields - land.watered
        doubles = [edge for edge in land.open_edges if edge.banks <= fields]
        beside = [len(rivers.intersection(square.edges)) for square in land.open_squares]
        thirsty = len({square for edge in land.open_edges for square in edge.banks & dry}) if dry else 0
        inner = sum([len(fields.intersection(square.neighbours)) for square in fields]) // 2
        unused = inner - (land.banks - len(rivers))
        return group(
            fields=len(fields),
            rivers=len(rivers),
            watered=len(land.watered),
            dry=len(dry),
            thirsty=thirsty,
            inner_unused=unused,
            inner_worth=self._worth(unused * self.box.points.river_bank) // 2,
            doubles=min(len(doubles), 4),
            doubles_watering=max([len(edge.banks & dry) for edge in doubles] or [0]),
            open_edges=min(len(land.open_edges), 4),
            banks_open=min(len(beside) - beside.count(0), 4),
            bends_open=sum([count > 1 for count in beside]),
            nooks=min(sum([len(fields.intersection(at.neighbours)) > 1 for at in land.open_squares]), 3),
            **steps("doubles", len(doubles), 1, 2),
            **steps("banks_open", len(beside) - beside.count(0), 1, 2),
        )


@lru_cache(maxsize=5000)
def _supply(rounds: int, fields: int, rivers: int, shops: int, is_last: bool) -> Group:
    least = 0 if is_last else min(fields, rivers)
    return group(
        rounds=rounds,
        is_last=is_last,
        fields=min(fields, 30),
        rivers=min(rivers, 30),
        shops=shops,
        least=min(least, 24),
        nearly_least=min(least, 10),
        **steps("fields", fields, 1, 2, 3, 4, 5, 8),
        **steps("rivers", rivers, 1, 2, 3, 4, 5, 6, 8),
    )


@lru_cache(maxsize=5000)
def _cards(food: tuple[int, ...], *taken: str) -> Group:
    return group(
        **{f"food_on_{card}": min(amount, 8) for card, amount in zip(CARDS, food, strict=True)},
        **{f"{card}_taken": card in taken for card in CARDS},
    )


@cache
def _turns(
    players: int,
    start: int,
    active: int,
    deciding: int,
    phase: str,
    card: str,
    is_last: bool,
    unsent: int,
    has_sent: bool,
) -> list[Group]:
    """Where each seat stands in the order of play."""
    groups = []
    played = (active - start) % players
    for seat in range(players):
        place = (seat - start) % players
        has_turn = place > played
        wait = place - played if has_turn else players - played + (place - 1) % players
        is_done = is_last and not has_turn
        follows = seat != active and (
            phase in (turn.WAKE, turn.ACT)
            or (phase == turn.FOLLOW and (seat - active) % players >= (deciding - active) % players)
        )
        works = seat == active and phase == turn.ACT
        groups.append(
            group(
                **steps("players", players, 3, 4),
                turns_in_round=players - played,
                is_active=seat == active,
                has_turn=has_turn,
                is_done=is_done,
                started=place == 0,
                wait=0 if is_done else wait,
                is_next=wait == 1 and not is_done,
                follows=follows,
                **{f"decides_{each}": seat == deciding and phase == each for each in _PHASES},
                **{f"works_{each}": works and card == each for each in CARDS},
                **{f"follows_{each}": follows and card == each for each in CARDS},
                **{f"unsent_{each}": unsent * (works and card == each) for each in CARDS},
                has_sent=works and has_sent,
            )
        )
    return groups
