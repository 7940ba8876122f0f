"""Four terraces, each a row of bushes that runs into its workshop."""

from ilha.formosa_tea.rules.components import TEAS, TRACKS, Components
from ilha.formosa_tea.rules.harvest import Harvest, OfferBud, Pick
from ilha.formosa_tea.rules.process import MoveMaster
from ilha.formosa_tea.text import words
from ilha.text import Translator
from ilha_web.games.formosa_tea import pictures, previews, tips
from ilha_web.games.formosa_tea.previews import TeaScene
from ilha_web.ui.markup import Child, Html, classes, h
from ilha_web.ui.scene import Sheet, Subject, remembered, thing
from ilha_web.ui.widgets import capital, sprite

Picks = tuple[Harvest | Pick, ...]


class Bush(Subject):
    space: str

    def about(self, scene: TeaScene) -> str:
        index = scene.state.box.spaces.index(self.space)
        return tips.lines(words.bush(scene.t, scene.state, index), self._calls(scene))

    def sheet(self, scene: TeaScene) -> Sheet | None:
        options = [_option(scene, move) for move in _picks(scene) if move.space == self.space]
        t, state = scene.t, scene.state
        moisture = state.moisture(state.box.spaces.index(self.space) % state.box.columns)
        title = t.say("board.harvest-at", space=self.space, moisture=moisture)
        body = h(".ft-cards", h(".ft-picks", options), h("p.small", self._calls(scene)))
        # The bushes, the merchants and the baskets all stay in view.
        return Sheet(title, body, over="ft-desk", shows=".ft-shops, .mine .ft-baskets") if options else None

    def _calls(self, scene: TeaScene) -> str:
        state = scene.state
        row = state.box.spaces.index(self.space) // state.box.columns
        is_open = scene.allows(Harvest(self.space, "none"))
        return tips.calls(scene.t, state, state.deciding.seat, row) if is_open else ""


class Bay(Subject):
    track: str
    position: int

    def about(self, scene: TeaScene) -> str:
        t, state = scene.t, scene.state
        batches = (
            t.say("board.whose", seat=t.name(seat), what=tips.batch(t, state, seat, self.track))
            for seat, at in _masters(scene, self.track)
            if at == self.position
        )
        return tips.lines(
            words.stage(t, state.box, self.track, self.position),
            *batches,
            tips.stand_in(t, state.box, "process")
            if self.position
            else words.row_workers(t, state, TRACKS.index(self.track)),
        )


def hillside(scene: TeaScene) -> Html:
    picks = _picks(scene)
    terraces = (
        h(
            ".ft-terrace",
            _bushes(scene, row, picks),
            _workshop(scene, track),
            also=f"{track} {scene.lit(track)}",
        )
        for row, track in enumerate(TRACKS)
    )
    return h("section.ft-hill", terraces, aria_label=scene.t.say("box-table.plantation"), data_place="hill")


def _picks(scene: TeaScene) -> Picks:
    return (*scene.offered(Harvest), *scene.offered(Pick))


def _bushes(scene: TeaScene, row: int, picks: Picks) -> Html:
    state, columns = scene.state, scene.state.box.columns
    plots = slice(row * columns, (row + 1) * columns)
    spaces = state.box.spaces[plots]
    picks = tuple([move for move in picks if move.space in spaces])
    asked = state.deciding.space if state.player is not None and isinstance(state.deciding, OfferBud) else ""
    return scene.region(
        ".ft-bushes",
        f"ft-bushes-{row}",
        lambda: [_bush(scene, index, picks, asked) for index in range(plots.start, plots.stop)],
        *(state.bushes[plots], state.buds[plots], state.pickers[plots], picks, asked in spaces and asked),
    )


def _bush(scene: TeaScene, index: int, picks: Picks, asked: str) -> Html:
    state = scene.state
    space, picker, bud, cubes = (
        state.box.spaces[index],
        state.pickers[index],
        state.buds[index],
        state.bushes[index],
    )
    return scene.chooser(
        Bush(space),
        _bush_name(scene.t, space, cubes),
        [move for move in picks if move.space == space],
        h("span.leaves", pictures.heap("leaf", zip(TEAS, cubes, strict=True))),
        bool(bud) and pictures.piece("bud", bud),
        picker and pictures.worker(picker.seat, picker.role, f"picker-{space}"),
        otherwise=Harvest(space, "none"),
        id=f"bush-{space}",
        also=f"ft-bush {classes(taken=picker, crowded=sum(cubes) > 3, asked=asked == space)}",
        data_name=space,
        data_place=f"bush-{space}",
    )


@remembered
def _bush_name(t: Translator, space: str, cubes: tuple[int, ...]) -> str:
    return t.say("board.bush-name", space=space, cubes=words.cubes(t, zip(TEAS, cubes, strict=True)))


def _option(scene: TeaScene, move: Harvest | Pick) -> Html:
    """A tile, so that all of a bush's picks stand side by side."""
    t, coming = scene.t, previews.foresee(scene.state, move)
    picking, name = coming.picking, h("span.sr-only", capital(t.words(move)), " ")
    ends = bool(coming.ends) and h("span.warning", t.say(f"board.ends-{coming.ends}"))
    if picking is None:
        return scene.option(
            move, name, h("span.picture", sprite("ft-pass")), t.say("board.pick-nothing"), ends
        )
    order = [(cubes.tea, cubes.count) for cubes in picking.cubes]
    overflow = "board.straight-back" if len(picking.returned) == picking.overflow else "board.overfull"
    return scene.option(
        move,
        name,
        h("span.picture", pictures.leaves(order, picking.moisture)),
        t.say("board.pick-mixed") if move.leaves == "mixed" else words.cubes(t, order),
        bool(picking.bud) and h("span", pictures.piece("bud", picking.bud), t.say("board.wins-bud")),
        picking.overflow > 0 and h("span.warning", t.say(overflow, excess=picking.overflow)),
        ends,
    )


def _masters(scene: TeaScene, track: str) -> list[tuple[int, int]]:
    """Whose they are, and where they stand."""
    estates = enumerate(scene.state.estates)
    return [(seat, estate.batches[track].position) for seat, estate in estates if track in estate.batches]


def _workshop(scene: TeaScene, track: str) -> Html:
    state, masters, asking = scene.state, _masters(scene, track), scene.state.deciding
    ahead = range(0)
    if state.player is not None and isinstance(asking, MoveMaster) and asking.track == track:
        start = dict(masters)[asking.seat] + 1
        ahead = range(start, start + asking.spaces)

    def draw() -> Child:
        return [
            _bay(
                scene.t,
                state.box,
                track,
                at,
                tuple([seat for seat, there in masters if there == at]),
                at in ahead,
            )
            for at in range(state.box.ends[track] + 1)
        ]

    return scene.region(
        ".ft-workshop", f"ft-workshop-{track}", draw, state.box, masters, ahead, data_place=f"track-{track}"
    )


@remembered
def _bay(
    t: Translator, box: Components, track: str, position: int, here: tuple[int, ...], entered: bool
) -> Html:
    is_start, is_end, name = position == 0, position == box.ends[track], None
    if is_start or is_end:
        face = sprite("ft-track-end") if is_end else pictures.piece("leaf", track)
    else:
        step, effect = box.process[track][position - 1]
        face, name = pictures.effect(effect), t.term("step", step)
    masters = [pictures.worker(seat, "master", f"master-{seat}-{track}") for seat in here]
    present = t.say("board.masters-here", seats=t.join(map(t.name, here))) if here else ""
    return thing(
        t.sentences([words.stage(t, box, track, position), present]),
        face,
        bool(here) and h("span.masters", masters),
        about=Bay(track, position),
        also=f"ft-bay {classes(start=is_start, end=is_end, entered=entered)}",
        data_name=name,
    )
