"""A village's land, and the spots where the next field or river may go."""

from collections.abc import Sequence

from ilha.jungle_rumble.rules.act import LayField, LayRiver
from ilha.jungle_rumble.rules.events import FieldLaid, RiverLaid
from ilha.jungle_rumble.rules.forecast import forecast
from ilha.jungle_rumble.rules.land import Edge, Square
from ilha_web.games.jungle_rumble import previews
from ilha_web.games.jungle_rumble.drawing import drawing
from ilha_web.games.jungle_rumble.event_views import latest, slug
from ilha_web.games.jungle_rumble.geometry import Bounds, Patch, Point, patches
from ilha_web.games.jungle_rumble.pictures import JungleScene, cat, traveller
from ilha_web.ui.markup import Child, Html, classes, h
from ilha_web.ui.scene import Sheet, Subject, thing
from ilha_web.ui.widgets import sprite

Laying = LayField | LayRiver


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
        land = scene.state.villages[seat].land
        bounds = Bounds.around(land.fields)
        found = patches(bounds, [*map(_place, moves)])
        if self.patch not in range(len(found)):
            return None
        patch = found[self.patch]
        spots = [_spot(scene, move, bounds, is_enlarged=True) for move in _shown(patch, bounds, moves)]
        style = f"{_size(bounds)};--middle-x:{patch.x};--middle-y:{patch.y}"
        enlarged = h(
            ".jr-lens",
            h(".jr-map", drawing(land, land), spots, style=style),
            also=classes(turned=seat in scene.turned),
        )
        return Sheet(scene.t.say("board.choose-spot"), enlarged, also="jr-zoom", over=f"jr-land-{seat}")


def land(scene: JungleScene, seat: int) -> Html:
    now, before = scene.state.villages[seat].land, scene.before.villages[seat].land
    moves = _layings(scene) if seat == scene.state.player else ()
    work: tuple[int, FieldLaid | RiverLaid] | None = latest(scene, seat, FieldLaid, RiverLaid)

    key, bounds = f"jr-land-{seat}", Bounds.around(now.fields)

    def paddies() -> Child:
        laid: list[Square | Edge] = [*now.fields, *now.rivers]
        marks = (
            h("span.jr-mark", data_place=f"land-{seat}-{slug(place)}", style=_at(bounds.middle(place)))
            for place in sorted(laid)
        )
        return [_picture(scene, seat, key), marks]

    def labour() -> Child:
        return [_controls(scene, bounds, moves), work and _worker(seat, bounds, *work)]

    layers = (
        scene.region("div", f"{key}-paddies", paddies, now, before),
        scene.region("div", f"{key}-labour", labour, work, moves and scene.state),
    )
    return h(".jr-land", h(".jr-map", layers, style=_size(bounds)), id=key, also=scene.lit("land"))


def land_map(scene: JungleScene, seat: int, key: str) -> Html:
    """Only to be looked at."""
    bounds = Bounds.around(scene.state.villages[seat].land.fields)
    return h(".jr-map", _picture(scene, seat, key), style=_size(bounds))


def _picture(scene: JungleScene, seat: int, key: str) -> Html:
    now, before = scene.state.villages[seat].land, scene.before.villages[seat].land
    return thing(
        _summary(scene, seat), drawing(now, before, key), about=Paddies(seat), data_place=f"land-{seat}"
    )


def _summary(scene: JungleScene, seat: int) -> str:
    land = scene.state.villages[seat].land
    return scene.t.say(
        "board.land", fields=len(land.fields), watered=len(land.watered), rivers=len(land.rivers)
    )


def _worker(seat: int, bounds: Bounds, decision: int, event: FieldLaid | RiverLaid) -> Html:
    place = event.square if isinstance(event, FieldLaid) else event.edge
    picture = sprite(cat(seat, "awake"))
    return traveller(f"worker-{seat}-{decision}", f"awake-{seat}", picture, style=_at(bounds.middle(place)))


def _controls(scene: JungleScene, bounds: Bounds, moves: Sequence[Laying]) -> Child:
    """Both the spots and their patches: the style sheet knows which are large enough to touch."""
    if not moves:
        return None
    found = patches(bounds, [*map(_place, moves)])
    openers = (
        scene.chooser(
            Zoom(number),
            scene.t.say("board.zoom-part", number=number + 1, count=len(found)),
            _shown(patch, bounds, moves),
            otherwise=moves[0],
            also="jr-patch",
            id=f"jr-patch-{number}",
            style=f"{_at((patch.x, patch.y))};--width:{patch.width};--height:{patch.height}",
        )
        for number, patch in enumerate(found)
    )
    kind = "laying" if isinstance(moves[0], LayField) else "digging"
    return h(".jr-spots", [_spot(scene, move, bounds) for move in moves], openers, also=kind)


def _spot(scene: JungleScene, move: Laying, bounds: Bounds, *, is_enlarged: bool = False) -> Html:
    t, said, place = scene.t, forecast(scene.state, move), _place(move)
    dry = t.say("board.dry") if isinstance(place, Square) and not said.watered else ""
    results = (dry, previews.change_words(t, said), previews.bill_after(scene, said), previews.fate(t, said))
    label = t.say("text.named", name=t.words(move), what=t.join(filter(None, results)))
    kind = f"jr-plot {bounds.verge(place)}" if isinstance(place, Square) else f"jr-ditch side-{place.side}"
    id_ = f"{'zoom' if is_enlarged else 'move'}-{move}".replace(" ", "_")
    return h(
        ".jr-spot",
        h("b.jr-star", said.gain, aria_hidden=True) if said.points else None,
        scene.move(move, label=label, id=id_),
        # The button has one too, but a spot that is too small has no button to show.
        move in scene.badges and h("span.badge", scene.badges[move], aria_hidden=True),
        also=f"{kind} {classes(waters=said.watered)}",
        style=_at(bounds.middle(place)),
    )


def _layings(scene: JungleScene) -> list[Laying]:
    """In reading order, which is then the keyboard's."""
    moves: list[Laying] = [*scene.offered(LayField), *scene.offered(LayRiver)]
    return sorted(moves, key=lambda move: Bounds(0, 0, 0, 0).middle(_place(move))[::-1])


def _shown(patch: Patch, bounds: Bounds, moves: Sequence[Laying]) -> list[Laying]:
    return [move for move in moves if patch.shows(bounds.middle(_place(move)))]


def _place(move: Laying) -> Square | Edge:
    return move.square if isinstance(move, LayField) else move.edge


def _at(point: Point) -> str:
    return f"--x:{point[0]};--y:{point[1]}"


def _size(bounds: Bounds) -> str:
    return f"--columns:{bounds.columns};--rows:{bounds.rows}"
