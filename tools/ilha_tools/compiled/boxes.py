"""Lists a box's values in the order of each game's `Box` structure in C."""

import ctypes
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import astuple
from typing import Any

from ilha.core.box import Box
from ilha.formosa_tea.rules import components as tea
from ilha.jungle_rumble.rules import components as jungle
from ilha_tools import ToolError
from ilha_tools.compiled.library import library

Numbers = ctypes.Array[ctypes.c_int]

# The kinds of move that a player can be banned from, with their numbers in C.
BANNABLE = {"formosa-tea": {"scent": 0, "sell": 1, "token": 7, "skill": 8}}

# The moves that a style can like, each with the mask and the value that pick it out in C.
_KIND, _KIND_AND_FIRST = 0x7F00_0000, 0x7FFF_0000
LIKEABLE = {
    **{f"take {card}": (_KIND_AND_FIRST, number << 16) for number, card in enumerate(jungle.CARDS)},
    "field": (_KIND, 4 << 24),
    "make": (_KIND, 3 << 24),
    "rush": (_KIND, 12 << 24),
}

_EFFECTS = (
    "", "harvest", "boost", "advance", "tech", "token", "skill", "dry", "aroma", "bud", "domestic", "points",
)  # fmt: skip
_FINALS = (*[f"merchants {name}" for name in tea.TEAS], tea.SCENTED, "good", "skills")
_MOST_SHOPS, _MOST_LAND = 16, 36


def _jungle_rumble(box: Box, players: int) -> list[object]:
    values = jungle.components(box, players)
    if values.shops > _MOST_SHOPS or max(values.fields, values.rivers) > _MOST_LAND:
        raise ToolError(f"the compiled player stops at {_MOST_SHOPS} shops or {_MOST_LAND} fields or rivers")
    return [
        (values.helpers, values.food, values.gold, values.first_player_food, values.fields, values.rivers),
        (values.cats_of_a_kind, values.shops, values.tiger, values.raccoon, values.price),
        (values.sales_per_turn, values.dismiss_only_when_short, values.wake_cost, values.food_per_cat),
        (values.dismissal_food, astuple(values.points)),
    ]


def _formosa_tea(box: Box, players: int) -> list[object]:
    values = tea.components(box, players)
    merchants = [
        (
            card.level,
            tea.TEAS.index(card.tea),
            [dict(card.wants).get(name, 0) for name in tea.TEAS],
            card.points,
        )
        for card in values.merchants
    ]
    events = [
        (card.year, _effect(card.effect), _FINALS.index(card.final or "good"), card.points)
        for card in values.events
    ]
    return [
        (values.rounds, values.basket_limit, values.bud_limit, values.space_limit, values.growth),
        (values.tech_batches, values.skills_per_factory, map(_effect, values.export_rewards)),
        (values.farmers, values.masters, values.extra_master_round, values.columns, values.cubes),
        (map(values.buds.count, tea.TEAS), values.starting_cubes, values.weather, values.ends.values()),
        [_effects([stage.effect for stage in stages], 11) for stages in values.process.values()],
        (len(values.good_batch), _padded(values.good_batch, 12)),
        (len(values.per_merchant) - 1, _padded(values.per_merchant, 21), _effects(values.tech_rewards, 21)),
        (_perks(values.tokens), _perks(values.skills)),
        (len(values.domestic_points) - 1, _padded(values.domestic_points, 41)),
        _effects(values.domestic_rewards, 41),
        (len(merchants), [0] * 8, _padded(merchants, 80 * 8)),
        (len(events), _padded(events, 40 * 5)),
    ]


def _effect(effect: tea.Effect | None) -> tuple[int, int]:
    return (_EFFECTS.index(effect.name), effect.amount) if effect else (0, 0)


def _effects(effects: Sequence[tea.Effect | None], room: int) -> list[int]:
    return _padded(map(_effect, effects), 2 * room)


def _perks(perks: dict[str, tea.Perk]) -> list[object]:
    kinds = [(_effect(perk.effect), perk.copies) for perk in perks.values()]
    return [len(perks), _padded(kinds, 10 * 3), _padded(map([*perks].index, sorted(perks)), 10)]


def _flattened(nested: Any) -> Iterator[int]:
    for item in nested:
        yield from (item,) if isinstance(item, int) else _flattened(item)


def _padded(nested: Iterable[object], length: int) -> list[int]:
    numbers = [*_flattened(nested)]
    return numbers + [0] * (length - len(numbers))


_LISTERS: dict[str, Callable[[Box, int], list[object]]] = {
    "jungle-rumble": _jungle_rumble,
    "formosa-tea": _formosa_tea,
}


def box_numbers(box: Box, players: int) -> Numbers:
    """Return the box's values for one player count, as the compiled player reads them."""
    numbers = [*_flattened(_LISTERS[box.game](box, players))]
    if len(numbers) != library(box.game).box_numbers():
        raise ToolError(f"the compiled player's `Box` does not match the boxes of {box.game}")
    return (ctypes.c_int * len(numbers))(*numbers)
