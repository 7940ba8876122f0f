"""The weather, and each row of bushes on one line with the process track that it drives."""

from ilha import Move
from ilha.formosa_tea import words
from ilha.formosa_tea.components import ROWS, TEAS, TRACKS, Components
from ilha.formosa_tea.events import Picked
from ilha.formosa_tea.harvest import Harvest, OfferBud, Pick
from ilha.formosa_tea.preparation import next_weather
from ilha.formosa_tea.process import MoveMaster, harvest_calls
from ilha.formosa_tea.state import TeaState
from ilha.text import Speaker
from ilha_web.games import plain
from ilha_web.games.formosa_tea import pictures
from ilha_web.ui.markup import Child, Html, classes, h
from ilha_web.ui.scene import Scene, remembered, thing
from ilha_web.ui.widgets import amount, sprite

TeaScene = Scene[TeaState]


def plantation(scene: TeaScene) -> Html:
    t, box = scene.t, scene.state.box
    choices: dict[str, list[Move]] = {}
    for move in scene.legal:
        if isinstance(move, Harvest | Pick):
            choices.setdefault(move.space, []).append(move)
    rows = (
        h(
            ".ft-row",
            (_bush(scene, row, column, choices) for column in range(box.columns)),
            _track(scene, row),
            also=f"{TRACKS[row]} {scene.lit(TRACKS[row])}",
        )
        for row in range(len(ROWS))
    )
    sky = h(
        ".ft-row.ft-sky",
        (_weather(scene, column) for column in range(box.columns)),
        h("span.small", t.say("board.tracks")),
        also=scene.lit("weather"),
    )
    style = f"--columns:{box.columns};--spaces:{max(box.ends.values()) + 1}"
    return h("section.ft-plantation", sky, rows, style=style, aria_label=t.say("box-table.plantation"))


def _weather(scene: TeaScene, column: int) -> Html:
    t, state = scene.t, scene.state
    moisture, coming = state.moisture(column), next_weather(state.weather)[column][0]
    return thing(
        words.weather(t, state, column),
        sprite(f"ft-weather-{moisture}", "sky"),
        amount(f"ft-moisture-{moisture}", moisture),
        state.round < state.box.rounds and h("span.small", "→", coming),
        also="ft-weather",
    )


def _bush(scene: TeaScene, row: int, column: int, choices: dict[str, list[Move]]) -> Html:
    t, state, before = scene.t, scene.state, scene.before
    index = row * state.box.columns + column
    space, picker, bud = state.box.spaces[index], state.pickers[index], state.buds[index]
    moves = sorted(choices.get(space, ()), key=lambda move: move is Harvest(space, "none"))
    note = _calls(t, state, row) if moves and isinstance(moves[0], Harvest) else ""
    asked = (
        isinstance(state.deciding, OfferBud) and state.deciding.space == space and state.player is not None
    )
    fresh = before.round == state.round and (picker, state.bushes[index]) != (
        before.pickers[index],
        before.bushes[index],
    )
    return plain.choose(
        scene,
        f"bush-{space}",
        t.say("board.harvest-at", space=space),
        moves,
        sprite("ft-bush", "leaves"),
        h("span.name", space),
        pictures.cubes(zip(TEAS, state.bushes[index], strict=True)),
        bud and sprite(f"ft-bud-{bud}", "bud"),
        picker and pictures.worker(picker.seat, picker.role),
        option=lambda move: _harvest(scene, move),
        otherwise=Harvest(space, "none"),
        about="\n".join(filter(None, (words.bush(t, state, index), note))),
        note=note,
        also=f"ft-bush {classes(fresh=fresh, asked=asked)}",
    )


def _picked(scene: TeaScene, move: Move) -> Picked | None:
    return next(
        (event for event in scene.preview(move).events if isinstance(event, Picked) and event.cubes), None
    )


def _harvest(scene: TeaScene, move: Move) -> Child:
    t, picked = scene.t, _picked(scene, move)
    if picked is None:
        return [h("strong", t.say("board.pick-nothing")), h("span.small", t.say("board.pick-nothing-why"))]
    order = [(cubes.tea, cubes.count) for cubes in picked.cubes]
    after = scene.preview(move).after
    excess = after.estates[picked.seat].basket_cubes - after.box.basket_limit
    notes = [
        t.say("board.at-moisture", moisture=picked.moisture),
        t.say("board.wins-bud") if isinstance(after.deciding, OfferBud) else "",
        t.say("board.overfull", excess=excess) if excess > 0 else "",
    ]
    key = "board.pick-mixed" if move.values()["leaves"] == "mixed" else "board.pick"
    heading = h("strong.row", pictures.cubes(order), t.say(key, cubes=words.cubes(t, order)))
    return [heading, h("span.small", t.sentences(notes))]


def _track(scene: TeaScene, row: int) -> Html:
    t, state, track = scene.t, scene.state, TRACKS[row]
    label = thing(
        words.row_workers(t, state, row),
        sprite(f"ft-cube-{track}"),
        h("b", state.workers_in_row(row), data_count=True),
        also="ft-pace",
    )
    return h(".ft-track", label, (_stage(scene, track, at) for at in range(state.box.ends[track] + 1)))


def _stage(scene: TeaScene, track: str, position: int) -> Html:
    state = scene.state
    masters = {
        seat: estate.batches[track].position
        for seat, estate in enumerate(state.estates)
        if track in estate.batches
    }
    asking, entered = state.deciding, False
    if isinstance(asking, MoveMaster) and asking.track == track and state.player is not None:
        entered = 0 < position - masters[asking.seat] <= asking.spaces
    here = tuple(seat for seat, at in masters.items() if at == position)
    return _space(scene.t, state.box, track, position, here, entered)


@remembered
def _space(
    t: Speaker, box: Components, track: str, position: int, here: tuple[int, ...], entered: bool
) -> Html:
    if terminus := position in (0, box.ends[track]):
        face: Child = sprite("ft-track-end" if position else "ft-track-start")
    else:
        step, effect = box.process[track][position - 1]
        face = [pictures.effect(effect), h("span.name", t.term("step", step))]
    present = t.say("board.masters-here", seats=t.join(map(t.name, here))) if here else ""
    return thing(
        t.sentences([words.stage(t, box, track, position), present]),
        face,
        h("span.masters", (pictures.worker(seat, "master", f"master-{seat}-{track}") for seat in here)),
        also=f"ft-stage {classes(entered=entered, terminus=terminus)}",
    )


def _calls(t: Speaker, state: TeaState, row: int) -> str:
    """What a harvest in the row would do to the masters beside it."""
    track = t.term("track", TRACKS[row])
    called = harvest_calls(state, state.player or 0, row)
    if not called:
        return t.say("board.calls-nobody", track=track)
    moves = t.join(t.say("board.call", seat=t.name(seat), spaces=spaces) for seat, spaces in called)
    return t.say("board.calls", track=track, moves=moves)
