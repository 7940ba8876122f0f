"""Every move that could ever be legal with one box and player count, in a fixed order."""

from functools import lru_cache

from ilha.core.move import Move
from ilha.core.rules import Setup
from ilha.jungle_rumble.rules import act, feed, wake
from ilha.jungle_rumble.rules.components import CARDS, GOODS, MOST_SENT, components
from ilha.jungle_rumble.rules.land import STARTING_LAND, Square


def every_move(setup: Setup) -> tuple[Move, ...]:
    """Return every move that could be legal with this set-up."""
    box = components(setup.box, setup.players)
    return _moves(box.shops, box.fields - setup.players * len(STARTING_LAND.fields))


@lru_cache(maxsize=4)
def _moves(shops: int, fields: int) -> tuple[Move, ...]:
    squares = {*STARTING_LAND.fields}
    for _ in range(fields):  # one village could lay them all in a line
        squares |= {near for square in squares for near in square.neighbours}
    edges = {edge for square in squares for edge in square.edges}
    numbers = range(1, shops + 1)
    return (
        wake.Wake(),
        *(wake.Sell(shop, good) for shop in numbers for good in GOODS),
        *map(wake.Take, CARDS),
        *map(act.Send, range(1, MOST_SENT + 1)),
        *map(act.Hire, ("helper", "shop")),
        *(act.Done(), act.Rest(), feed.Feed(), feed.Starve()),
        *map(feed.DismissHelper, ("awake", "asleep")),
        *map(feed.DismissShop, numbers),
        *map(act.LayField, sorted(squares, key=_reading_order)),
        *map(act.LayRiver, sorted(edges, key=lambda edge: (_reading_order(edge.square), edge.side))),
    )


def _reading_order(square: Square) -> tuple[int, int]:
    return square.y, square.x
