"""One factory: its batch, the grade that it is heading for, and whichever move it offers now."""

from ilha import Move
from ilha.formosa_tea import words
from ilha.formosa_tea.batches import Finish, Make, Scent
from ilha.formosa_tea.components import SCENTED, TEAS
from ilha.formosa_tea.effects import Advance, Aroma, Dry
from ilha.formosa_tea.estate import Batch, Estate
from ilha.formosa_tea.process import outlook
from ilha.formosa_tea.state import TeaState
from ilha_web.games import plain
from ilha_web.games.formosa_tea import pictures
from ilha_web.ui.markup import Child, Html, h
from ilha_web.ui.scene import Scene, thing
from ilha_web.ui.widgets import amount, capital, sprite

TeaScene = Scene[TeaState]


def factory(scene: TeaScene, seat: int, track: str) -> Html:
    t, state = scene.t, scene.state
    estate, is_deciding = state.estates[seat], seat == state.player
    batch = estate.batches.get(track)
    if batch is None:
        about = t.say(
            "board.scented-factory" if track == SCENTED else "board.factory", tea=t.term("track", track)
        )
        idle = [
            sprite("ft-factory", "idle"),
            pictures.cubes(((tea, 1) for tea in _laid(estate, track)), "bud"),
        ]
        if not is_deciding:
            return thing(about, idle, also="ft-factory")
        return _scenting(scene, idle, about) if track == SCENTED else _making(scene, Make(track), idle, about)
    about = words.batch(t, state, estate, track, batch)
    skills = (pictures.perk("skill", state.box.skills[name].effect) for name in batch.skills)
    contents = [
        pictures.batch_lots(track, batch),
        pictures.cubes(((tea, 1) for tea in _laid(estate, track)), "bud"),
        skills,
    ]
    if not is_deciding:
        return thing(about, contents, prospect(scene, estate, track, batch), also="ft-factory")
    move = next(filter(scene.allows, (Dry(track), Aroma(track), Advance(track))), Finish(track))
    if not scene.allows(move):
        return plain.play(
            scene, move, contents, prospect(scene, estate, track, batch), also="ft-factory", about=about
        )
    after = scene.preview(move).after.estates[seat]
    result = (
        prospect(scene, after, track, after.batches[track])
        if track in after.batches
        else prospect(scene, estate, track, batch)
    )
    return plain.play(
        scene, move, contents, _offer(t.say(f"board.do-{move.kind}"), result), also="ft-factory", about=about
    )


def prospect(scene: TeaScene, estate: Estate, track: str, batch: Batch) -> Html:
    """What the batch will be if its master steps all the way."""
    box = scene.state.box
    if track == SCENTED:
        result = amount("ft-effect-points", batch.scent(estate.laid_buds) * batch.size)
    else:
        result = pictures.grade(scene.t, outlook(box, track, batch).grade)
    return h("span.ft-prospect", batch.position < box.ends[track] and track != SCENTED and "→", result)


def _laid(estate: Estate, track: str) -> tuple[str, ...]:
    return estate.laid_buds if track == SCENTED else ()


def _offer(label: str, result: Child) -> Html:
    return h("span.ft-offer", h("span.tag", label), result)


def _making(scene: TeaScene, make: Make, idle: Child, about: str) -> Html:
    if not scene.allows(make):
        return plain.play(scene, make, idle, also="ft-factory", about=about)
    estate = scene.preview(make).after.estates[scene.viewer]
    batch = estate.batches[make.tea]
    offer = _offer(scene.t.say("board.do-make", count=batch.size), prospect(scene, estate, make.tea, batch))
    return plain.play(scene, make, idle, offer, also="ft-factory", about=about)


def _scenting(scene: TeaScene, idle: Child, about: str) -> Html:
    t, estate = scene.t, scene.state.estates[scene.viewer]
    moves = sorted(
        (move for move in scene.legal if isinstance(move, Scent)), key=lambda move: (move.tea, -move.count)
    )

    def option(move: Move) -> Child:
        assert isinstance(move, Scent)
        buds = estate.laid_buds + tuple(sorted(estate.reserve, key=lambda bud: bud != move.tea))
        batch = scene.preview(move).after.estates[scene.viewer].batches[SCENTED]
        points = batch.scent(buds[: scene.state.box.bud_limit]) * batch.size
        note = t.say("board.scent-buds", count=len(buds), matching=buds.count(move.tea), points=points)
        return [
            h("strong.row", pictures.cubes([(move.tea, move.count)], "chest"), capital(t.words(move))),
            h("span.small", note),
        ]

    offer = bool(moves) and _offer(t.say("board.do-scent"), None)
    title = t.say("board.scent")
    return plain.choose(
        scene,
        "scented-factory",
        title,
        moves,
        idle,
        offer,
        option=option,
        otherwise=Scent(TEAS[0], 1),
        about=about,
        note=about,
        also="ft-factory",
    )
