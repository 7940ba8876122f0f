"""The bushes on each terrace, and the chooser of what to pick from one."""

from typing import Any

from ilha.formosa_tea.rules.components import TEAS
from ilha.formosa_tea.rules.harvest import Harvest, OfferBud, Pick
from ilha.formosa_tea.rules.process import harvest_calls
from ilha.formosa_tea.text import words
from ilha.text import Translator
from ilha_web.games.formosa_tea import drawing, pictures, previews, tips
from ilha_web.games.formosa_tea.previews import TeaScene
from ilha_web.ui.geometry import Rect
from ilha_web.ui.markup import Child, Html, classes, h
from ilha_web.ui.pieces import piece, place
from ilha_web.ui.scene import Sheet, Subject, remembered
from ilha_web.ui.widgets import capital, face, signed, sprite

Picks = tuple[Harvest | Pick, ...]

_NAMED_FROM = 60  # A bush at least this wide has room to show its name, such as a1.


class Bush(Subject):
    """One space of the plantation."""

    space: str

    def about(self, scene: TeaScene) -> str:
        said = words.bush(scene.t, scene.state, scene.state.box.spaces.index(self.space), scene.shows("buds"))
        return tips.lines(said, tips.calls(scene.t, self._calls(scene)))

    def sheet(self, scene: TeaScene) -> Sheet | None:
        options = [_option(scene, move) for move in _picks(scene) if move.space == self.space]
        t, state = scene.t, scene.state
        moisture = state.moisture(state.box.spaces.index(self.space) % state.box.columns)
        title = t.say("board.harvest-at" if scene.shows("weather") else "board.harvest", moisture=moisture)
        body = h(
            ".ft-cards.ft-harvest",
            self._masters_moved(scene),
            h(".ft-picks", options),
            h("p.small", t.say("board.grade-if-made")),
        )
        return Sheet(title, body, over="ft-desk", shows="#area-merchants") if options else None

    def _calls(self, scene: TeaScene) -> list[tuple[int, int]]:
        """Whose masters a harvest here would move, and how far."""
        state = scene.state
        row = state.box.spaces.index(self.space) // state.box.columns
        is_open = scene.allows(Harvest(self.space, "none"))
        return harvest_calls(state, state.deciding.seat, row) if is_open else []

    def _masters_moved(self, scene: TeaScene) -> Child:
        """The same in faces and figures, which fit one line."""
        t, calls = scene.t, self._calls(scene)
        steps = (h("span", face(t, seat), signed(spaces)) for seat, spaces in calls)
        shown = h("span.ft-calls", t.say("board.masters-move"), steps, aria_hidden=True)
        return bool(calls) and h("p.small", h("span.sr-only", tips.calls(t, calls)), shown)


def bushes(scene: TeaScene, row: int, rect: Rect) -> Html | None:
    """One terrace's bushes and workers. It is marked if a harvest there moves the decider's master."""
    state, columns = scene.state, scene.state.box.columns
    plots = slice(row * columns, (row + 1) * columns)
    spaces = state.box.spaces[plots]
    picks = tuple([move for move in _picks(scene) if move.space in spaces])
    offered = (
        state.deciding.space if state.player is not None and isinstance(state.deciding, OfferBud) else ""
    )

    moves_own = previews.own_steps(scene, row) > 0

    def draw(inside: Rect) -> Child:
        cells = enumerate(inside.grid(columns), plots.start)
        return [
            moves_own and piece("path", inside.inset(0, 1), also="ft-path"),
            [_bush(scene, index, cell, picks, offered) for index, cell in cells],
        ]

    held = state.bushes[plots], state.buds[plots], state.pickers[plots]
    inputs = held, picks, offered in spaces and offered, bool(scene.legal), moves_own
    return drawing.area(scene, f"bushes-{row}", rect, draw, inputs)


def _picks(scene: TeaScene) -> Picks:
    return (*scene.offered(Harvest), *scene.offered(Pick))


def _bush(scene: TeaScene, index: int, cell: Rect, picks: Picks, offered: str) -> Child:
    state = scene.state
    space, picker, cubes = state.box.spaces[index], state.pickers[index], state.bushes[index]
    moves = [move for move in picks if move.space == space]
    bright = drawing.tone(scene, moves or offered == space)
    bud = state.buds[index] if scene.shows("buds") else ""
    shrub = _bush_face(cell.inside, space, cubes, bud, bool(picker), bool(bright and any(cubes)))
    name = _bush_name(scene.t, space, cubes)
    also = f"ft-bush {classes(last=(index + 1) % state.box.columns == 0)}"
    more: dict[str, Any] = {"id": f"bush-{space}", "also": also, "data_place": f"bush-{space}"}
    if len(moves) == 1 and isinstance(moves[0], Pick):  # A lone leaf leaves nothing to choose.
        control = scene.move(moves[0], shrub, about=Bush(space), **more)
    else:
        control = scene.chooser(Bush(space), name, moves, shrub, otherwise=Harvest(space, "none"), **more)
    figure = cell.anchored(1, 0.9, min(cell.width, cell.height) * 0.7)
    return [
        place(space, cell, control, bright=bright),
        picker and drawing.worker(f"picker-{space}", figure, picker.seat, picker.role),
    ]


@remembered
def _bush_face(
    cell: Rect, space: str, cubes: tuple[int, ...], bud: str, is_taken: bool, is_open: bool
) -> Child:
    bush = cell.anchored(0.5, 0.6, min(cell.width, cell.height * 1.25), min(cell.height, cell.width * 1.05))
    side = min(bush.width, bush.height)
    crown = bush.anchored(0.12 if is_taken else 0.5, 0.42, side * (0.6 if is_taken else 0.76), side * 0.7)
    leaves = pictures.lots("leaf", zip(TEAS, cubes, strict=True))
    return [
        piece("bush", bush, also="ft-shrub open" if is_open else "ft-shrub"),
        drawing.heap("leaf", crown, leaves, side * (0.3 if is_taken else 0.38), most=3),
        bool(bud) and piece("bud", bush.anchored(0.98, 0.04, side * 0.28), f"ft-bud-{bud}"),
        cell.width >= _NAMED_FROM
        and drawing.label("name", bush.anchored(0, 1, 20, 14), space, also="ft-name"),
    ]


@remembered
def _bush_name(t: Translator, space: str, cubes: tuple[int, ...]) -> str:
    return t.say("board.bush-name", space=space, cubes=words.cubes(t, zip(TEAS, cubes, strict=True)))


def _option(scene: TeaScene, move: Harvest | Pick) -> Html:
    """A tile, so that all of a bush's picks stand side by side, each with the grade that it leads to."""
    t, coming = scene.t, previews.foresee(scene.state, move)
    picking = coming.picking
    tile: Child = [h("span.picture", sprite("ft-pass")), t.say("board.pick-nothing")]
    if picking:
        overflow = "board.straight-back" if len(picking.returned) == picking.overflow else "board.overfull"
        tile = [
            h(
                "span.picture",
                pictures.heap("leaf", [(cubes.tea, cubes.count) for cubes in picking.cubes], 3),
            ),
            previews.baskets(t, coming),
            picking.overflow > 0 and h("span.warning", t.say(overflow, excess=picking.overflow)),
        ]
    control = scene.option(
        move,
        h("span.sr-only", capital(t.words(move)), " "),
        tile,
        bool(coming.ends) and h("span.warning", t.say(f"board.ends-{coming.ends}")),
        also=classes(ft_nothing=not picking),
    )
    return h(".ft-choice", control, previews.follow_ups(scene, move))
