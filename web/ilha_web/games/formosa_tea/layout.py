"""Where each area of Formosa Tea's board stands, on each shape of screen."""

from functools import lru_cache
from typing import NamedTuple

from ilha.formosa_tea.rules.components import ROWS
from ilha_web.ui.geometry import Rect, Share

SMALL_TEXT, LARGE_TEXT = 11, 14
_NARROWEST = 330  # The least width for the hill, the town or an estate. Below it, their parts are stacked.
_ESTATE = 118, 136  # An estate's least and usual height.
_STACKED_ESTATE = 330


class Hill(NamedTuple):
    """The sky, and each terrace's bushes and process track."""

    whole: Rect
    weather: Rect
    events: Rect
    supply: Rect
    bushes: tuple[Rect, ...]
    tracks: tuple[Rect, ...]


class Town(NamedTuple):
    """The merchants, their queue, the export spaces and the domestic road."""

    whole: Rect
    queue: Rect
    merchants: Rect
    berths: Rect
    road: Rect


class Yard(NamedTuple):
    """The parts of one player's estate."""

    plate: Rect
    baskets: Rect
    factories: Rect
    store: Rect
    technology: Rect


class Layout(NamedTuple):
    """The whole board. A small screen has a strip of rivals and one estate; a large one has every estate."""

    room: Rect
    hill: Hill
    town: Town
    estates: tuple[Rect, ...]  # clockwise from the near side
    rivals: Rect | None = None
    desk: Rect | None = None  # where a bush's chooser lies, clear of the bushes and the merchants
    text: int = SMALL_TEXT  # the size of the words on the hill and in the town


@lru_cache(maxsize=8)
def layout(room: Rect, players: int, columns: int) -> Layout:
    """Lay the board out in this much room, for that many players and columns of bushes."""
    width, height = room.width, room.height
    if width < _NARROWEST:
        return _stacked(room)
    if width >= 4 * _NARROWEST and height >= 480 and width > 1.6 * height:
        return _laptop(room.at_most(1320, 580), players, columns)
    if width >= 960 and height >= max(_ESTATE[0] * players, 520) and width > 1.15 * height:
        return _sideways_tablet(room.at_most(1000, 640), players, columns)
    if width >= 2 * _NARROWEST and height >= 800:
        return _upright_tablet(room.at_most(680, 820), players, columns)
    if width >= 2 * _NARROWEST and width > 1.15 * height:
        return _sideways_phone(room.at_most(760, 330).at_least(2 * _NARROWEST, 262), columns)
    return _upright_phone(room.at_most(390, 564).at_least(_NARROWEST, 450), columns)


@lru_cache(maxsize=16)
def yard(estate: Rect) -> Yard:
    """Divide an estate. Tea goes from left to right: baskets, factories, store."""
    if estate.width < _NARROWEST - 1:
        plate, stock, factories, technology = estate.rows(56, 96, Share(), 72)
        baskets, store = stock.columns(Share(), Share(1.3))
    else:
        plate, works, technology = _rows(estate, (24, 28), (70, 84), (24, 24))
        baskets, factories, store = works.columns(Share(0.7), max(0.5 * estate.width, 184), Share())
    return Yard(plate, baskets, factories, store, technology)


def estate_size(width: float) -> Rect:
    """The room for one estate of this width, away from the board."""
    return Rect(0, 0, width, _STACKED_ESTATE if width < _NARROWEST - 1 else _ESTATE[1] + 10)


def _upright_phone(room: Rect, columns: int) -> Layout:
    rivals, hill, below, estate = _rows(room, (30, 36), (178, 246), (124, 146), _ESTATE)
    town = _town(below, queue=20, quay=45)
    desk = Rect(0, town.berths.y, room.width, room.bottom - town.berths.y)
    return Layout(room, _hill(hill, columns, sky=min(hill.height / 5.2, 40)), town, (estate,), rivals, desk)


def _sideways_phone(room: Rect, columns: int) -> Layout:
    left, right = room.columns(Share(), Share())
    rivals, hill = left.rows(34, Share())
    below, estate = _rows(right, (130, 152), (132, 140))
    town = _town(below, queue=20, quay=46)
    desk = Rect(right.x, town.berths.y, right.width, room.bottom - town.berths.y)
    return Layout(room, _hill(hill, columns, sky=40), town, (estate,), rivals, desk)


def _upright_tablet(room: Rect, players: int, columns: int) -> Layout:
    far, hill, town, near = room.rows(Share(), Share(2.15), Share(1.6), Share())
    far_places, near_places = far.grid(2 if players > 2 else 1), near.grid(2 if players > 3 else 1)
    estates = near_places[0], *far_places, *near_places[1:]
    return Layout(
        room, _hill(hill, columns, sky=52), _town(town, queue=28, quay=64), estates, text=LARGE_TEXT
    )


def _sideways_tablet(room: Rect, players: int, columns: int) -> Layout:
    middle, side = room.columns(Share(), 340)
    hill, town = middle.rows(Share(3), Share(2))
    estates = tuple(side.grid(1, players))
    return Layout(
        room, _hill(hill, columns, sky=52), _town(town, queue=28, quay=64), estates, text=LARGE_TEXT
    )


def _laptop(room: Rect, players: int, columns: int) -> Layout:
    """The cover's view: the hill on the left, and the harbour on the right."""
    top, bottom = room.rows(Share(), 150)
    hill, town = top.columns(Share(1.2), Share())
    estates = tuple(bottom.grid(players))
    return Layout(
        room, _hill(hill, columns, sky=68), _town(town, queue=32, quay=84), estates, text=LARGE_TEXT
    )


def _stacked(room: Rect) -> Layout:
    """For a very narrow screen, or large text: each part has the whole width, and the board scrolls."""
    heights = 30, 480, 310, _STACKED_ESTATE
    room = Rect(0, 0, max(room.width, 200), sum(heights))
    rivals, hill, town, estate = room.rows(*heights)
    card, weather, *terraces = hill.rows(40, 40, *[Share()] * 2 * len(ROWS))
    events, supply = card.columns(Share(), 34)
    stacked_hill = Hill(hill, weather, events, supply, tuple(terraces[::2]), tuple(terraces[1::2]))
    queue, merchants, berths, road = town.rows(44, Share(), 48, 48)
    return Layout(room, stacked_hill, Town(town, queue, merchants, berths, road), (estate,), rivals)


def _hill(whole: Rect, columns: int, sky: float) -> Hill:
    top, *terraces = whole.rows(sky, *[Share()] * len(ROWS))
    plots = columns * max(44, min(terraces[0].height, whole.width * 0.44 / columns))
    weather, events, supply = top.columns(plots, Share(), min(sky, 48) * 0.8)
    bushes, tracks = zip(*(terrace.columns(plots, Share()) for terrace in terraces), strict=True)
    return Hill(whole, weather, events, supply, bushes, tracks)


def _town(whole: Rect, queue: float, quay: float) -> Town:
    """The cards keep their shape. Any height that is left over shows the street behind them."""
    cards = min(whole.height - queue - quay, whole.width / 4.3)
    _, waiting, merchants, front = whole.rows(Share(), queue, cards, quay)
    berths, road = front.columns(max(135, 0.36 * whole.width), Share())
    return Town(whole, waiting, merchants, berths, road)


def _rows(rect: Rect, *heights: tuple[float, float]) -> list[Rect]:
    """Divide a rectangle into rows, each given its least and its usual height. They grow in step."""
    least, usual = map(sum, zip(*heights, strict=True))
    growth = (rect.height - least) / (usual - least)
    return rect.rows(*[low + (high - low) * growth for low, high in heights])
