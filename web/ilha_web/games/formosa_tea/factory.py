"""An estate's factories: each one's batch, what that is heading for, and whichever move it offers now."""

from ilha import Move
from ilha.formosa_tea.rules.batches import Finish, Make, Scent
from ilha.formosa_tea.rules.components import SCENTED, TEAS, TRACKS
from ilha.formosa_tea.rules.effects import Advance, Aroma, Dry
from ilha.formosa_tea.rules.estate import Batch
from ilha.formosa_tea.rules.process import LayBud, Skip, is_moving
from ilha.formosa_tea.rules.prospects import Prospect, prospect
from ilha.formosa_tea.text import words
from ilha.text import Translator
from ilha_web.games.formosa_tea import drawing, pictures, previews, tips
from ilha_web.games.formosa_tea.previews import TeaScene
from ilha_web.ui.geometry import Rect, Share
from ilha_web.ui.markup import Child, Html, classes, h
from ilha_web.ui.pieces import picture, piece, place
from ilha_web.ui.scene import Sheet, Subject, thing
from ilha_web.ui.widgets import capital, signed, sprite

_LINE = 15


class Factory(Subject):
    """One of a player's factories. The scented one's sheet starts a batch, or lays a bud."""

    seat: int
    track: str

    def about(self, scene: TeaScene) -> str:
        t, state = scene.t, scene.state
        if self.track in state.estates[self.seat].batches:
            waits = is_moving(state, self.seat, self.track) and t.say("board.moved-by-harvests")
            return tips.lines(tips.batch(t, state, self.seat, self.track), waits or "")
        key = "board.scented-factory" if self.track == SCENTED else "board.factory"
        return t.say(key, tea=t.term("track", self.track))

    def sheet(self, scene: TeaScene) -> Sheet | None:
        t = scene.t
        if lays := scene.offered(LayBud):
            skip = scene.allows(Skip()) and previews.option(scene, Skip(), sprite("ft-pass"), t.words(Skip()))
            choices = [[_lay(scene, one) for one in lays], skip]
            return previews.chooser(t.say("board.lay"), t.say("board.about-buds"), choices)
        options = [h(".ft-scents", _scents(scene, tea)) for tea in TEAS if scene.allows(Scent(tea, 1))]
        note = t.say("board.scent-note", buds=words.buds(t, scene.state.estates[self.seat]))
        return Sheet(t.say("board.scent"), h(".ft-cards", options, h("p.small", note))) if options else None


def factories(scene: TeaScene, seat: int, inside: Rect) -> Child:
    """The four factories in a row. They offer the scene's legal moves, if it has any."""
    cells = zip(TRACKS, inside.inset(2, 1).grid(len(TRACKS), gap=1), strict=True)
    return [
        place(track, cell, _factory(scene, seat, track, cell.inside))
        for track, cell in cells
        if scene.shows(f"factory-{track}")
    ]


def _factory(scene: TeaScene, seat: int, track: str, size: Rect) -> Html:
    t, state, subject = scene.t, scene.state, Factory(seat, track)
    is_busy = track in state.estates[seat].batches
    is_spot = scene.spot == f"factory-{track}" or (is_busy and scene.spot == "batches")
    also = f"ft-factory {track} {classes(idle=not is_busy, spot=is_spot)}"
    name = capital(t.say("board.factory-name", track=t.term("track", track)))
    sign = _sign(t, prospect(state, seat, track), is_moving(state, seat, track)) if is_busy else None
    if not scene.legal:
        return thing(name, _building(scene, seat, track, size, sign), about=subject, also=also)
    if track == SCENTED and ((lays := scene.offered(LayBud)) or not is_busy):
        moves: tuple[Move, ...] = (*lays, Skip()) if lays else scene.offered(Scent)
        verb = t.say("board.do-lay" if lays else "board.do-scent") if moves else ""
        face = _building(scene, seat, track, size, sign, verb)
        return scene.chooser(
            subject, name, moves, face, otherwise=Scent(TEAS[0], 1), id="scented-factory", also=also
        )
    usual = Finish(track) if is_busy else Make(track)
    move = next(filter(scene.allows, (Dry(track), Aroma(track), Advance(track))), usual)
    if not scene.allows(move):
        return scene.move(move, _building(scene, seat, track, size, sign), about=subject, also=also)
    coming = previews.foresee(state, move)
    if move is Finish(SCENTED):
        # Finishing also raises a technology and may count for an event, beyond the batch's worth.
        sign = h("span", pictures.points(signed(coming.gain)))
    elif track in coming.batches:
        sign = _sign(t, coming.batches[track][1], is_forecast=True)
    face = _building(scene, seat, track, size, sign, t.say(f"board.do-{move.kind}"))
    return scene.move(move, face, about=subject, also=also)


def _sign(t: Translator, promised: Prospect, is_forecast: bool) -> Html:
    """A batch's grade or points. An arrow marks one that it has yet to reach."""
    result = t.term("grade", promised.grade) if promised.grade else pictures.points(promised.points)
    return h("span", is_forecast and "→", result, also=promised.grade)


def _building(scene: TeaScene, seat: int, track: str, size: Rect, sign: Html | None, verb: str = "") -> Child:
    box, estate = scene.state.box, scene.state.estates[seat]
    batch = estate.batches.get(track)
    roof, walls = size.rows(_LINE + 1, Share())
    floor, line, foot = walls.inset(2, 0).rows(Share(), _LINE, _LINE + 1)
    on_roof = (
        [f"ft-cube-{track}", *(f"ft-effect-{box.skills[name].effect.name}" for name in batch.skills)]
        if batch
        else [f"ft-cube-{track}"]
    )
    spots = roof.inset(1).spread(len(on_roof), _LINE - 1, _LINE)
    return [
        piece("walls", walls.inset(2, 0), also="ft-walls", data_place=f"factory-{seat}-{track}"),
        piece("roof", roof, also="ft-roof"),
        [
            piece(f"roof-{at}", spot, name, also="ft-perk skill" if at else "")
            for at, (name, spot) in enumerate(zip(on_roof, spots, strict=True))
        ],
        _contents(scene, seat, track, batch, floor, None if verb else line)
        if batch
        else piece(
            "doors",
            walls.inset(3, 0).anchored(0.5, 1, walls.width - 6, walls.height * 0.8),
            "ft-doors",
            also="ft-doors",
        ),
        bool(verb) and drawing.label("verb", line.inset(-2, -1).moved(0, -1), verb, also="ft-verb"),
        sign and piece("sign", foot, "", sign, also="ft-factory-sign"),
    ]


def _contents(scene: TeaScene, seat: int, track: str, batch: Batch, floor: Rect, line: Rect | None) -> Child:
    """A batch's cubes, and on the line below them its moisture and aroma, or its buds."""
    is_scented = track == SCENTED
    lots = pictures.lots("chest" if is_scented else "leaf", [(batch.tea, batch.size)])
    size = min(floor.height - 2, floor.width * 0.45, 26)
    cubes = drawing.heap("cubes", floor.inside.inset(2, 1), lots, size, most=max(int(floor.width / size), 2))
    source = f"{'store' if is_scented else 'baskets'}-{seat}"
    heap = place("batch", floor, h("span", cubes, data_piece=f"batch-{seat}-{track}", data_from=source))
    if line is None:
        return heap
    if is_scented:
        laid = scene.state.estates[seat].laid_buds
        buds = pictures.lots("bud", [(tea, laid.count(tea)) for tea in TEAS])
        return [heap, drawing.heap("buds", line, buds, _LINE - 2, most=3)]
    figures = picture("ft-moisture-1"), batch.moisture, picture("ft-effect-aroma"), batch.aroma
    return [heap, drawing.label("figures", line, figures, also="ft-figures")]


def _lay(scene: TeaScene, move: LayBud) -> Html:
    t, coming = scene.t, previews.foresee(scene.state, move)
    worth = t.say("board.scented-worth", points=coming.scented) if SCENTED in coming.batches else ""
    return previews.option(scene, move, pictures.piece("bud", move.tea), capital(t.words(move)), worth)


def _scents(scene: TeaScene, tea: str) -> Child:
    """One tea's heading, and a tile for each size of batch, the largest first."""
    t = scene.t
    tiles = (
        scene.option(
            move,
            h("span.sr-only", capital(t.words(move)), " "),
            h("span.picture", pictures.heap("chest", [(tea, move.count)])),
            pictures.prospect(t, previews.foresee(scene.state, move).batches[SCENTED][1]),
        )
        for move in reversed(scene.offered(Scent))
        if move.tea == tea
    )
    return [h("h3", capital(t.term("tea", tea))), tiles]
