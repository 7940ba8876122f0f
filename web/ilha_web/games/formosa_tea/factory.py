"""One factory: its batch, what that is heading for, and whichever move it offers now."""

from ilha import Move
from ilha.formosa_tea.rules.batches import Finish, Make, Scent
from ilha.formosa_tea.rules.components import SCENTED, TEAS
from ilha.formosa_tea.rules.effects import Advance, Aroma, Dry
from ilha.formosa_tea.rules.process import LayBud, is_moving
from ilha.formosa_tea.rules.prospects import prospect
from ilha.formosa_tea.text import words
from ilha_web.games.formosa_tea import pictures, previews, tips
from ilha_web.games.formosa_tea.previews import TeaScene
from ilha_web.ui.markup import Child, Html, classes, h
from ilha_web.ui.scene import Sheet, Subject, thing
from ilha_web.ui.widgets import capital, signed


class Factory(Subject):
    seat: int
    track: str

    def about(self, scene: TeaScene) -> str:
        t, state = scene.t, scene.state
        if self.track in state.estates[self.seat].batches:
            return tips.batch(t, state, self.seat, self.track)
        key = "board.scented-factory" if self.track == SCENTED else "board.factory"
        return t.say(key, tea=t.term("track", self.track))

    def sheet(self, scene: TeaScene) -> Sheet | None:
        t = scene.t
        if lays := scene.offered(LayBud):
            return previews.chooser(
                t.say("board.lay"), t.say("board.about-buds"), [_lay(scene, one) for one in lays]
            )
        options = [h(".ft-scents", _scents(scene, tea)) for tea in TEAS if scene.allows(Scent(tea, 1))]
        note = t.say("board.scent-note", buds=words.buds(t, scene.state.estates[self.seat]))
        return Sheet(t.say("board.scent"), h(".ft-cards", options, h("p.small", note))) if options else None


def factory(scene: TeaScene, seat: int, track: str, *, is_live: bool) -> Html:
    """A live one belongs to the seat that decides."""
    t, state, subject = scene.t, scene.state, Factory(seat, track)
    is_busy = track in state.estates[seat].batches
    also = f"ft-factory {track} {classes(idle=not is_busy)}"
    name = capital(t.say("board.factory-name", track=t.term("track", track)))
    sign: Child = is_busy and [
        is_moving(state, seat, track) and "→",
        pictures.prospect(t, prospect(state, seat, track)),
    ]
    if not is_live:
        return thing(name, _building(scene, seat, track, sign), about=subject, also=also)
    if track == SCENTED and ((lays := scene.offered(LayBud)) or not is_busy):
        moves: tuple[Move, ...] = lays or scene.offered(Scent)
        sign = t.say("board.do-lay" if lays else "board.do-scent") if moves else sign
        face = _building(scene, seat, track, sign, is_offer=bool(moves))
        return scene.chooser(
            subject, name, moves, face, otherwise=Scent(TEAS[0], 1), id="scented-factory", also=also
        )
    usual = Finish(track) if is_busy else Make(track)
    move = next(filter(scene.allows, (Dry(track), Aroma(track), Advance(track))), usual)
    if not scene.allows(move):
        return scene.move(move, _building(scene, seat, track, sign), about=subject, also=also)
    coming = previews.foresee(state, move)
    if move is Finish(SCENTED):
        # Finishing also raises a technology and may count for an event, beyond the batch's worth.
        result: Child = pictures.points(signed(coming.gain))
    else:
        result = previews.prospect(t, coming, track) if track in coming.batches else sign
    verb = h("span.verb", t.say(f"board.do-{move.kind}"), aria_hidden=True)
    face = _building(scene, seat, track, [isinstance(move, Make) and "→", result])
    return scene.move(move, face, verb, about=subject, also=also)


def _building(scene: TeaScene, seat: int, track: str, sign: Child, *, is_offer: bool = False) -> Child:
    box, estate = scene.state.box, scene.state.estates[seat]
    batch = estate.batches.get(track)
    roof = [
        pictures.piece("leaf", track),
        track == SCENTED and pictures.buds(estate.laid_buds),
        batch and [pictures.perk("skill", box.skills[name].effect) for name in batch.skills],
    ]
    source = f"{'store' if track == SCENTED else 'baskets'}-{seat}"
    cubes = batch and h(
        "span", pictures.batch(track, batch), data_piece=f"batch-{seat}-{track}", data_from=source
    )
    return [
        h("span.roof", roof),
        h("span.floor", cubes, data_place=f"factory-{seat}-{track}"),
        h("span.sign", not is_offer and sign),
        is_offer and h("span.verb", sign, aria_hidden=True),
    ]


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
