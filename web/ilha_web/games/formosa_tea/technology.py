"""An estate's three technology tracks, each with its next reward."""

from ilha.formosa_tea.rules.components import TEAS
from ilha.formosa_tea.rules.effects import Research
from ilha.formosa_tea.rules.prospects import Standing, standing
from ilha.formosa_tea.text import words
from ilha_web.games.formosa_tea import pictures, previews, tips
from ilha_web.games.formosa_tea.previews import TeaScene
from ilha_web.ui.markup import Child, Html, h
from ilha_web.ui.scene import Sheet, Subject, remembered, thing
from ilha_web.ui.widgets import capital

_MOST_FACES = 3


class Technology(Subject):
    seat: int
    tea: str

    def about(self, scene: TeaScene) -> str:
        t, box = scene.t, scene.state.box
        said = words.technology(t, box, scene.state.estates[self.seat], self.tea)
        return tips.lines(said, tips.stand_in(t, box, "technology"))


class Study(Subject):
    """The choice of a technology to raise."""

    def about(self, scene: TeaScene) -> str:
        return scene.t.say("text.about-effect.tech")

    def sheet(self, scene: TeaScene) -> Sheet | None:
        t, options = scene.t, []
        for move in scene.offered(Research):
            coming = previews.foresee(scene.state, move)
            heading = t.say("board.to-level", tea=t.term("tea", move.tea), level=coming.levels[move.tea])
            each = t.say("board.each-scores", each=scene.state.box.per_merchant[coming.levels[move.tea]])
            picture = [pictures.piece("leaf", move.tea), *map(pictures.effect, coming.rewards)]
            options.append(
                previews.option(scene, move, picture, capital(heading), previews.rewards(t, coming), each)
            )
        note = tips.stand_in(t, scene.state.box, "technology")
        return previews.chooser(t.say("category.technology"), note, options) if options else None


def technology(scene: TeaScene, seat: int, *, is_live: bool) -> Html:
    t, box = scene.t, scene.state.box
    standings = {tea: standing(box, scene.state.estates[seat], tea) for tea in TEAS}
    frame = {"style": f"--levels:{len(box.tech_rewards)}", "data_place": f"techs-{seat}"}
    if is_live and (moves := scene.offered(Research)):
        tracks = (h("span.ft-tech", _track(seat, tea, at), also=tea) for tea, at in standings.items())
        name = t.say("text.about-effect.tech")
        return scene.chooser(
            Study(), name, moves, tracks, otherwise=moves[0], id="study", also="ft-techs", **frame
        )
    things = (
        thing(
            t.say("board.tech-level", tea=t.term("tea", tea), level=at.level),
            _track(seat, tea, at),
            about=Technology(seat, tea),
            also=f"ft-tech {tea}",
        )
        for tea, at in standings.items()
    )
    return h(".ft-techs", things, **frame)


@remembered
def _track(seat: int, tea: str, at: Standing) -> Child:
    faces = [pictures.portrait(number) for number in at.served[:_MOST_FACES]]
    marker = h("b.level", at.level, data_piece=f"level-{seat}-{tea}")
    coming = at.next_reward and h(
        "span.next", pictures.effect(at.next_reward[1]), style=f"--at:{at.next_reward[0]}"
    )
    return (
        pictures.piece("leaf", tea),
        h("span.levels", marker, coming, style=f"--level:{at.level}"),
        h("span.kept", bool(faces) and [faces, pictures.points(at.points)]),
    )
