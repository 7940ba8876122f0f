"""A village's land, and the spots where the next field or river may go."""

from collections.abc import Sequence
from itertools import starmap
from typing import Literal

from ilha.jungle_rumble.rules.act import LayField, LayRiver
from ilha.jungle_rumble.rules.events import FieldLaid, RiverLaid
from ilha.jungle_rumble.rules.forecast import forecast
from ilha.jungle_rumble.rules.land import Edge, Square
from ilha_web.games.jungle_rumble import previews
from ilha_web.games.jungle_rumble.drawing import paddies
from ilha_web.games.jungle_rumble.event_views import latest, slug
from ilha_web.games.jungle_rumble.geometry import VERGE, Bounds, Map, Patch, bounds_of, patches
from ilha_web.games.jungle_rumble.layout import Section, homestead, layout_of, villages_of
from ilha_web.games.jungle_rumble.pictures import JungleScene, cat, traveller
from ilha_web.ui.geometry import Rect
from ilha_web.ui.markup import Child, Piece, classes, h
from ilha_web.ui.pieces import piece, place, still_life
from ilha_web.ui.scene import Sheet, Subject, thing
from ilha_web.ui.widgets import signed

Laying = LayField | LayRiver

_LARGEST_FIELD = 88
_TOUCHABLE_DITCH = 58  # The side of a field whose ditches can each be touched.
_DITCH_VERGE = 12  # The room that ditches need outside the fields.


class Paddies(Subject):
    seat: int

    def about(self, scene: JungleScene) -> str:
        return scene.t.sentences([_summary(scene, self.seat), scene.t.say("board.about-land")])


class Zoom(Subject):
    """The decider's land, enlarged around one of its patches."""

    patch: int

    def about(self, scene: JungleScene) -> str:
        return scene.t.say("board.zoom")

    def sheet(self, scene: JungleScene) -> Sheet | None:
        seat, moves = scene.state.seat, _layings(scene)
        now, village = scene.state.villages[seat].land, villages_of(scene, layout_of(scene)).get(seat)
        bounds = bounds_of(now)
        found = patches(bounds, [*map(_place, moves)])
        if village is None or self.patch not in range(len(found)):
            return None
        patch, room = found[self.patch], homestead(village, bounds.rows).land
        field = round(min(max(min(room.width, room.height) / 4, _TOUCHABLE_DITCH), _LARGEST_FIELD))
        # The style sheet puts this map's origin in the middle of the sheet.
        map_ = Map(bounds, -patch.x * field, -patch.y * field, field)
        spots = [_spot(scene, move, map_, "zoom") for move in _shown(patch, bounds, moves)]
        enlarged = still_life(Rect(0, 0, 0, 0), paddies(now, now, map_), spots)
        lens = h(".jr-lens", enlarged, also=classes(turned=seat in scene.turned))
        return Sheet(scene.t.say("board.choose-spot"), lens, also="jr-zoom", over=f"area-land-{seat}")


def land(scene: JungleScene, seat: int, largest: int = _LARGEST_FIELD, verge: int = VERGE) -> Section:
    """A village's fields and rivers, and its spots if it is laying. `largest` limits a field's side."""
    now, before = scene.state.villages[seat].land, scene.before.villages[seat].land
    moves = _layings(scene) if seat == scene.state.player else ()
    work: tuple[int, FieldLaid | RiverLaid] | None = latest(scene, seat, FieldLaid, RiverLaid)

    def draw(inside: Rect) -> Child:
        map_ = Map.fitted(bounds_of(now), inside, largest, verge)
        if moves and isinstance(moves[0], LayRiver) and map_.field < _TOUCHABLE_DITCH:
            # No plots show now, so the map takes their room if that saves enlarging it with a tap.
            closer = Map.fitted(map_.bounds, inside, largest, _DITCH_VERGE)
            map_ = closer if closer.field >= _TOUCHABLE_DITCH else map_
        whole = thing(_summary(scene, seat), about=Paddies(seat), data_place=f"land-{seat}")
        return [
            paddies(now, before, map_, f"land-{seat}"),
            place("whole", map_.whole, whole),
            _controls(scene, map_, moves),
            work and _worker(seat, map_, *work),
        ]

    return Section(draw, (now, before, work, largest, bool(moves) and scene.state), is_usable=bool(moves))


def _summary(scene: JungleScene, seat: int) -> str:
    land = scene.state.villages[seat].land
    return scene.t.say(
        "board.land", fields=len(land.fields), watered=len(land.watered), rivers=len(land.rivers)
    )


def _worker(seat: int, map_: Map, decision: int, event: FieldLaid | RiverLaid) -> Piece:
    rect = map_.around(event.square if isinstance(event, FieldLaid) else event.edge, 0.7)
    return traveller(f"worker-{seat}-{decision}", rect, cat(seat, "awake"), f"awake-{seat}")


def _controls(scene: JungleScene, map_: Map, moves: Sequence[Laying]) -> Child:
    """The spots. Those that are too small to touch are still drawn, and a touch enlarges their patch."""
    if not moves or map_.field >= (VERGE if isinstance(moves[0], LayField) else _TOUCHABLE_DITCH):
        return [_spot(scene, move, map_, "move") for move in moves]
    found = patches(map_.bounds, [*map(_place, moves)])

    def opener(number: int, patch: Patch) -> Piece:
        label = scene.t.say("board.zoom-part", number=number + 1, count=len(found))
        shown, key = _shown(patch, map_.bounds, moves), f"jr-patch-{number}"
        chooser = scene.chooser(Zoom(number), label, shown, otherwise=moves[0], also="jr-patch", id=key)
        width, height = (max(length * map_.field, 24) for length in (patch.width, patch.height))
        return place(key, map_.at((patch.x, patch.y)).centred(width, height), chooser)

    return [[_spot(scene, move, map_, None) for move in moves], starmap(opener, enumerate(found))]


def _spot(scene: JungleScene, move: Laying, map_: Map, control: Literal["move", "zoom"] | None) -> Piece:
    """Where a field or river may go. `control` heads its id, if it is large enough to be a button."""
    t, said, where = scene.t, forecast(scene.state, move), _place(move)
    if isinstance(where, Square):
        kind, rect = "jr-plot", map_.plot(where)
    else:
        kind, rect = f"jr-ditch side-{where.side}", map_.around(where, 0.76)
    # The whole score would mislead: half a point for the helper who falls asleep is rounded into it, so
    # the same spot would be worth more on one move than on the next.
    worth = classes(several=said.points > scene.state.box.points.river_bank)
    drop = (
        said.points > 0
        and map_.field >= 30
        and h("b.jr-drop", signed(said.points), also=worth, aria_hidden=True)
    )
    also, key = f"jr-spot {kind} {classes(waters=said.watered, scoring=drop)}", f"spot-{slug(where)}"
    if control is None:
        badge = move in scene.badges and h("span.badge", scene.badges[move], aria_hidden=True)
        return piece(key, rect, "", drop, badge, also=also)
    dry = t.say("board.dry") if isinstance(where, Square) and not said.watered else ""
    points = t.say("board.river-points", points=said.points) if said.points else ""
    results = (dry, points, previews.bill_after(scene, said), previews.fate(t, said))
    label = t.say("text.named", name=t.words(move), what=t.join(filter(None, results)))
    id_ = f"{control}-{move}".replace(" ", "_")
    return place(key, rect, scene.move(move, drop, label=label, id=id_, also=also))


def _layings(scene: JungleScene) -> list[Laying]:
    """In reading order, which is then the keyboard's."""
    moves: list[Laying] = [*scene.offered(LayField), *scene.offered(LayRiver)]
    return sorted(moves, key=lambda move: Bounds(0, 0, 0, 0).middle(_place(move))[::-1])


def _shown(patch: Patch, bounds: Bounds, moves: Sequence[Laying]) -> list[Laying]:
    return [move for move in moves if patch.shows(bounds.middle(_place(move)))]


def _place(move: Laying) -> Square | Edge:
    return move.square if isinstance(move, LayField) else move.edge
