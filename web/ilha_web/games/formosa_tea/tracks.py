"""The process tracks. Each is a long workshop with a bay for every step, and the step's name on its roof."""

from ilha.formosa_tea.rules.components import TRACKS, Components
from ilha.formosa_tea.rules.process import MoveMaster
from ilha.formosa_tea.text import words
from ilha.text import Translator
from ilha_web.games.formosa_tea import drawing, previews, tips
from ilha_web.games.formosa_tea.previews import TeaScene
from ilha_web.ui.geometry import Rect, Share
from ilha_web.ui.markup import Child, Html, classes
from ilha_web.ui.pieces import piece, place
from ilha_web.ui.scene import Subject, remembered, thing

_ROOF = 1.3  # The roof's height, in lines of its text.


class Bay(Subject):
    """One space of a process track."""

    track: str
    position: int

    def about(self, scene: TeaScene) -> str:
        t, state = scene.t, scene.state
        batches = (
            t.say("board.whose", seat=t.name(seat), what=tips.batch(t, state, seat, self.track))
            for seat, at in _masters(scene, self.track)
            if at == self.position
        )
        workers = "" if self.position else words.row_workers(t, state, TRACKS.index(self.track))
        return tips.lines(words.stage(t, state.box, self.track, self.position), *batches, workers)


def track(scene: TeaScene, row: int, rect: Rect, text: int) -> Html | None:
    """The track beside one row of bushes. The spaces that a master would step on are marked."""
    t, state, name = scene.t, scene.state, TRACKS[row]
    masters, asking = _masters(scene, name), state.deciding
    spaces = previews.own_steps(scene, row)
    if state.player is not None and isinstance(asking, MoveMaster) and asking.track == name:
        spaces = asking.spaces
    start = dict(masters)[asking.seat] + 1 if spaces else 0
    ahead = range(start, start + spaces)

    def draw(inside: Rect) -> Child:
        bays, names = _plan(t, state.box, name, inside, text)
        seats = [tuple([seat for seat, at in masters if at == position]) for position in range(len(bays))]
        roof = Rect(bays[1].x - 3, bays[1].y - text * _ROOF, bays[-1].right - bays[1].x + 5, text * _ROOF)
        return [
            [_bay(t, state.box, name, at, bay, seats[at], at in ahead) for at, bay in enumerate(bays)],
            piece("roof", roof, also="ft-roof"),
            names,
            [_figures(name, bay, here) for bay, here in zip(bays, seats, strict=True) if here],
        ]

    also = f"ft-track {name} {classes(idle=not masters)}"
    inputs = masters, ahead, text
    return drawing.area(scene, f"track-{row}", rect, draw, inputs, also=also, data_place=f"track-{name}")


def _masters(scene: TeaScene, name: str) -> list[tuple[int, int]]:
    """Whose masters are on the track, and where they stand."""
    estates = enumerate(scene.state.estates)
    return [(seat, estate.batches[name].position) for seat, estate in estates if name in estate.batches]


@remembered
def _plan(t: Translator, box: Components, name: str, inside: Rect, text: int) -> tuple[list[Rect], Child]:
    """Each space's rectangle, and the steps' names. A bay is as wide as its name needs, if there is room."""
    steps = [t.term("step", stage.step) for stage in box.process[name]]
    widths = [max(drawing.text_width(step, text) + 1, 2 * text) for step in steps]
    height = min(inside.height - 4, 5 * text)
    roof, body = inside.anchored(0, 0.7, inside.width - 3, height).rows(text * _ROOF, Share())
    ends = min(body.width / (len(steps) + 2), body.width * (0.095 if body.width < 230 else 0.12))
    room = min(body.width - 2 * ends, len(steps) * 12 * text)
    if sum(widths) > room + ends * 0.8:
        bays = body.columns(ends, *[room / len(steps)] * len(steps), ends)
        return bays, _staggered_names(steps, bays[1:], roof, text)
    spare = (room - sum(widths)) / max(len(steps), 1)
    bays = body.columns(ends, *[width + spare for width in widths], ends)
    # Names that are a little too long for their bays run on over the end space.
    eaves = Rect(bays[1].x, roof.y, min(max(room, sum(widths)), room + ends), roof.height)
    lines = eaves.columns(*[Share(bay.width) for bay in bays[1:-1]])
    named = enumerate(zip(steps, lines, strict=True))
    return bays, [drawing.label(f"name-{at}", line, step, also="ft-step") for at, (step, line) in named]


def _staggered_names(steps: list[str], bays: list[Rect], roof: Rect, text: int) -> Child:
    """Names on the roof and the floor by turns. One that has no room even so is left to its bay's tip."""
    names = []
    for at, (step, bay) in enumerate(zip(steps, bays, strict=False)):
        width, is_low = drawing.text_width(step, text), at % 2 == 1
        line = bay.anchored(0.5, 1, width, text + 2)
        if width > 2 * bay.width or (is_low and bay.height < 2.5 * text):
            continue
        if not is_low:
            line = Rect(max(line.x, bays[0].x - 2), roof.y, width, roof.height)
        names.append(drawing.label(f"name-{at}", line, step, also=f"ft-step {classes(low=is_low)}"))
    return names


@remembered
def _bay(
    t: Translator, box: Components, name: str, position: int, bay: Rect, here: tuple[int, ...], is_ahead: bool
) -> Html:
    is_start, is_end = position == 0, position == box.ends[name]
    if is_start or is_end:
        sign = bay.inside.centred(min(bay.width * 0.8, bay.height * 0.7))
        face: Child = piece("sign", sign, "ft-track-end" if is_end else f"ft-cube-{name}")
    else:
        side = min(bay.width * 0.7, bay.height * 0.58)
        spot = bay.inside.anchored(
            1 if here else 0.5, 0.1 if here and bay.width < 42 else 0.4, min(1.6 * side, bay.width - 2), side
        )
        face = drawing.effect("effect", spot, box.process[name][position - 1].effect)
    present = t.say("board.masters-here", seats=t.names(here)) if here else ""
    also = f"ft-bay {classes(start=is_start, end=is_end, entered=is_ahead)}"
    said = t.sentences([words.stage(t, box, name, position), present])
    return place(f"bay-{position}", bay, thing(said, face, about=Bay(name, position), also=also))


def _figures(name: str, bay: Rect, seats: tuple[int, ...]) -> Child:
    """The masters in one bay. Several stand closer and smaller, so that none seems to be in the next."""
    floor = bay.inset(-3, 0)
    side = min(bay.height * 0.95, 44, max(floor.width / (0.6 + 0.4 * len(seats)), 19))
    spots = floor.anchored(0, 1, floor.width, side).spread(len(seats), side, side * 0.5, align=0)
    return [
        drawing.worker(f"master-{seat}-{name}", spot, seat, "master")
        for seat, spot in zip(seats, spots, strict=True)
    ]
