"""Where the clearing, the supply and the villages stand, on a board of each size."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from ilha_web.games.jungle_rumble.geometry import bounds_of
from ilha_web.games.jungle_rumble.pictures import JungleScene
from ilha_web.ui.geometry import Rect, Share
from ilha_web.ui.markup import Child

GATE_ROW = 32
_ONE_ROW_GATE = 320  # The least width at which a chief's name and stores fit on one line.
_RIVALS = 62
_SUPPLY = 24
_SIDE_COLUMN = 180
STACKED_BELOW = 290  # With large text a phone is this narrow, and the animals stand in two rows.
_MOST_ROWS = 24  # Of fields that fit without scrolling. Only an outsize box has fields for more.
_LEAST_ROW = 19  # What the board grows by for each further row.


class Layout(NamedTuple):
    """The board's parts. A small board has the viewer's village alone, and thumbnails of the rest."""

    room: Rect
    clearing: Rect
    supply: Rect
    villages: tuple[Rect, ...]  # In seat order, from the viewer's or the first person's.
    rivals: tuple[Rect, ...] = ()


class Homestead(NamedTuple):
    """The parts of one village."""

    gate: Rect
    land: Rect
    yard: Rect


class Section(NamedTuple):
    """How to draw a part of a village: as an area of the board, or in a picture of the village."""

    draw: Callable[[Rect], Child]
    inputs: object
    is_usable: bool = False  # Whether it holds a move.


def layout_of(scene: JungleScene) -> Layout:
    rows = max([bounds_of(one.land).rows for one in scene.state.villages])
    return _layout(scene.room, scene.state.players, max(rows - _MOST_ROWS, 0) * _LEAST_ROW)


def villages_of(scene: JungleScene, parts: Layout) -> dict[int, Rect]:
    """The villages that are drawn whole, by seat. People who share a large screen keep their places."""
    first = scene.people_here[0] if scene.people_here and not parts.rivals else scene.viewer
    return {(first + place) % scene.state.players: rect for place, rect in enumerate(parts.villages)}


@lru_cache(maxsize=8)
def _layout(room: Rect, players: int, extra: int) -> Layout:
    """Chooses the arrangement that suits the room, and adds `extra` to its height."""
    if room.width >= 704 and room.height >= 736 and room.width < 1.3 * room.height:
        return _upright(_grown(room.at_most(768, 900), extra), players)
    if room.width >= max(704, players * 240) and room.height >= 520:
        return _wide(_grown(room.at_most(1366, 640), extra), players)
    if room.width >= 640 and room.width > 1.2 * room.height:
        return _sideways(_grown(room.at_most(760, 340).at_least(720, 270), extra), players)
    if room.width < STACKED_BELOW:
        return _stacked(room, players, extra)
    return _phone(_grown(room.at_most(410, 600).at_least(320, 440), extra), players)


def _grown(room: Rect, extra: int) -> Rect:
    return room._replace(height=room.height + extra)


def _phone(room: Rect, players: int) -> Layout:
    clearing_height = min(max(room.height * 0.235, 108), 160)
    rivals, clearing, supply, village = room.rows(_RIVALS, clearing_height, _SUPPLY, Share())
    return Layout(room, clearing, supply, (village,), _thumbnails(rivals, players))


def _stacked(room: Rect, players: int, extra: int) -> Layout:
    """One part under another, each as tall as it needs to be. The board scrolls."""
    above = (_RIVALS * (players - 1), 200, 40)
    room = _grown(room.at_least(195, sum(above) + 330), extra)
    rivals, clearing, supply, village = room.rows(*above, Share())
    thumbnails = rivals.inset(2).grid(1, players - 1, gap=3)
    return Layout(room, clearing, supply, (village,), tuple(thumbnails))


def _sideways(room: Rect, players: int) -> Layout:
    left, village = room.columns(Share(47), Share(53))
    rivals, clearing, supply = left.rows(_RIVALS, Share(), _SUPPLY)
    return Layout(room, clearing, supply, (village,), _thumbnails(rivals, players))


def _wide(room: Rect, players: int) -> Layout:
    clearing, supply, villages = room.rows(Share(), 26, Share(1.9))
    return Layout(room, clearing, supply, tuple(villages.inset(3).grid(players, gap=4)))


def _upright(room: Rect, players: int) -> Layout:
    """The villages stand on both sides of the clearing, clockwise from the bottom left."""
    far, clearing, supply, near = room.rows(Share(), 180, 26, Share())
    ours, *beside = near.inset(3).grid(2 if players == 4 else 1, gap=4)
    return Layout(room, clearing, supply, (ours, *far.inset(3).grid(min(players - 1, 2), gap=4), *beside))


def _thumbnails(row: Rect, players: int) -> tuple[Rect, ...]:
    return tuple(row.inset(2).grid(players - 1, gap=3))


@lru_cache(maxsize=32)
def homestead(village: Rect, rows: int) -> Homestead:
    """Divides a village. The yard has whatever height its `rows` of fields do not yet need."""
    if village.height < 304 and village.width >= 380:
        side, land = village.columns(_SIDE_COLUMN, Share())
        gate, yard = side.rows(2 * GATE_ROW, Share())
        return Homestead(gate, land, yard)
    gate_height = GATE_ROW if village.width >= _ONE_ROW_GATE else 2 * GATE_ROW
    spare = village.height - gate_height - 88 - rows * 62
    yard_height = max(min(spare, village.width * 0.19, village.height * 0.22, 80), 50)
    return Homestead(*village.rows(gate_height, Share(), round(yard_height)))
