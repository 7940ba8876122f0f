"""Sets up a game. The order of the random draws decides what a seed deals, so it must never change."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from ilha.core.chance import Chance
from ilha.formosa_tea.rules.components import (
    MERCHANT_COLUMNS,
    MERCHANT_ROWS,
    NOTHING,
    STARTING_MOISTURE,
    TEAS,
    Components,
    added,
)
from ilha.formosa_tea.rules.preparation import grow

if TYPE_CHECKING:
    from ilha.formosa_tea.rules.state import TeaState


def shuffled_deck(box: Components, numbers: Iterable[int], chance: Chance) -> tuple[int, ...]:
    """Return a deck of these merchants, with the lowest level on top and each level shuffled."""
    levels: dict[int, list[int]] = {}
    for number in sorted(numbers):
        levels.setdefault(box.merchant(number).level, []).append(number)
    deck: list[int] = []
    for level in sorted(levels):
        chance.shuffle(levels[level])
        deck += levels[level]
    return tuple(deck)


def lowest_level(box: Components, deck: tuple[int, ...]) -> list[int]:
    """Return the merchants that could be on top of the deck, in its order."""
    levels = [box.merchant(number).level for number in deck]
    lowest = min(levels)
    return [number for number, level in zip(deck, levels, strict=True) if level == lowest]


def lay_out(state: TeaState, chance: Chance) -> None:
    """Deal the weather, buds, merchants, events and leaves."""
    box = state.box
    tiles = [*box.weather]
    chance.shuffle(tiles)
    state.weather = tuple((back, front) if chance.below(2) else (front, back) for front, back in tiles)

    buds = [*box.buds]
    chance.shuffle(buds)
    state.buds = buds[: len(box.spaces)]

    deck = shuffled_deck(box, (card.number for card in box.merchants), chance)
    dealt = MERCHANT_ROWS * MERCHANT_COLUMNS
    state.queues = tuple(deck[row:dealt:MERCHANT_ROWS] for row in range(MERCHANT_ROWS))
    state.deck = deck[dealt:]

    cards = [*box.events]
    chance.shuffle(cards)
    state.timeline = tuple(sorted(cards[: box.rounds], key=lambda card: card.year))

    state.bag = box.cubes
    state.bushes = [NOTHING] * len(box.spaces)
    for index in range(len(box.spaces)):
        grow(state, index, box.space_limit)
    for estate in state.estates:
        for _ in range(box.starting_cubes):
            tea = TEAS[state.draw_cube()]
            estate.baskets[tea] = added(estate.baskets[tea], STARTING_MOISTURE, 1)
