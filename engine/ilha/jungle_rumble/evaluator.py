"""What the bots notice in a position. After any change to `Describer`, fit `weights.json` again."""

from collections.abc import Hashable
from functools import cache

from ilha.core.features import Description, Group, at_least, one_of
from ilha.core.move import Move
from ilha.jungle_rumble import turn
from ilha.jungle_rumble.components import CARDS
from ilha.jungle_rumble.land import Land
from ilha.jungle_rumble.state import JungleState
from ilha.jungle_rumble.village import Village

_PHASES = (turn.WAKE, turn.ACT, turn.FOLLOW, turn.FEED)

FACE_VALUES = (100,)  # hundredths of a point for one of a seat's first number, its score
NOVICE_BLUR = 330  # by how many hundredths of a point a novice may misjudge a move


def disgrace(state: JungleState, seat: int) -> int:
    """What even a novice takes care to avoid: cats that have gone hungry."""
    return state.villages[seat].penalties


def is_wasteful(state: JungleState, move: Move) -> bool:
    """What a hint never suggests. This game has no such move."""
    return False


class Describer:
    """Serves one game, and remembers the villages that it has seen."""

    def __init__(self, state: JungleState) -> None:
        self.box = state.box
        self.villages: dict[Hashable, Group] = {}
        self.lands: dict[Hashable, Group] = {}

    def __call__(self, state: JungleState) -> Description:
        supply = _supply(min(state.round, 12), state.fields_left, state.rivers_left, bool(state.ending))
        cards = (*state.card_food.values(), *[card in state.taken for card in CARDS])
        turns = _turns(
            *(state.players, state.start_player, state.active, state.seat, state.phase, state.card),
            *(bool(state.ending), state.may_send - state.sent, state.sent > 0),
        )
        described: Description = []
        for village, moment in zip(state.villages, turns, strict=True):
            land = village.land
            tiles = land.fields, land.rivers
            key = village.key(), state.round
            holdings = self.villages.get(key)
            if holdings is None:
                holdings = self.villages[key] = self._holdings(village, state.round)
            ground = self.lands.get(tiles)
            if ground is None:
                ground = self.lands[tiles] = _ground(land)
            described.append((holdings, ground, moment, supply, cards))
        return described

    def _holdings(self, village: Village, now: int) -> Group:
        box, shops = self.box, village.shops
        bill, cats = village.bill(box), village.cats
        ready = [shop.good for shop in shops if shop.buys_from <= now]
        goods = [shop.good for shop in shops]
        return (
            sum(village.score_sheet(box).values()),
            *(village.awake, village.asleep, len(shops), min(village.food, 30), min(village.gold, 12)),
            *(bill, max(0, bill - village.food), min(8, max(0, village.food - bill)), village.food % 2),
            *(goods.count("food"), goods.count("gold"), ready.count("food"), ready.count("gold"), len(ready)),
            *(village.awake > 0, village.awake > 1, village.awake > 2, village.asleep > 0),
            *(village.gold > 0, village.gold > 1, village.gold > 3, cats - len(shops) > 1),
            *(cats > 2, cats > 3, cats > 4, cats >= box.cats_of_a_kind),
        )


def _ground(land: Land) -> Group:
    fields, rivers = land.fields, land.rivers
    banks = [len(edge.banks & fields) for edge in land.open_edges]
    beside = [len(rivers.intersection(square.edges)) for square in land.open_squares]
    dry = fields - land.watered
    thirsty = len({square for edge in land.open_edges for square in edge.banks & dry})
    inner = sum([near in fields for square in fields for near in square.neighbours]) // 2
    return (
        *(len(fields), len(rivers), len(land.watered), land.banks, thirsty, inner),
        *(min(banks.count(2), 4), 2 in banks, min(len(banks), 4)),
        *(min(len(beside) - beside.count(0), 4), any(beside), sum([count > 1 for count in beside])),
    )


@cache
def _supply(now: int, fields: int, rivers: int, is_last: bool) -> Group:
    return (
        *(now, *at_least(now, 2, 3, 5), is_last, min(fields, 30), min(rivers, 30)),
        *(*at_least(fields, 1, 2, 3, 5, 8), *at_least(rivers, 1, 2, 3, 5, 8), min(fields, rivers, 12)),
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
            (
                *(*one_of(players - 2, 3), players - played, seat == active, has_turn, is_done, place == 0),
                *(0 if is_done else wait, wait == 1 and not is_done, follows),
                *[seat == deciding and phase == each for each in _PHASES],
                *[works and card == each for each in CARDS],
                *[follows and card == each for each in CARDS],
                *(unsent if works else 0, works and has_sent),
            )
        )
    return groups
