"""An estate's three technology tracks, each with its next reward."""

from ilha.formosa_tea.rules.components import TEAS
from ilha.formosa_tea.rules.effects import Research
from ilha.formosa_tea.rules.prospects import Standing, standing
from ilha.formosa_tea.text import words
from ilha_web.games.formosa_tea import drawing, pictures, previews
from ilha_web.games.formosa_tea.previews import TeaScene
from ilha_web.ui.geometry import Rect, Share
from ilha_web.ui.markup import Child
from ilha_web.ui.pieces import piece, place
from ilha_web.ui.scene import Sheet, Subject, remembered, thing
from ilha_web.ui.widgets import capital


class Technology(Subject):
    """One of a player's technology tracks."""

    seat: int
    tea: str

    def about(self, scene: TeaScene) -> str:
        return words.technology(scene.t, scene.state.box, scene.state.estates[self.seat], self.tea)


class Study(Subject):
    """The choice of a technology to raise."""

    def about(self, scene: TeaScene) -> str:
        return scene.t.say("text.about-effect.tech")

    def sheet(self, scene: TeaScene) -> Sheet | None:
        t, options = scene.t, []
        for move in scene.offered(Research):
            coming = previews.foresee(scene.state, move)
            heading = t.say("board.to-level", tea=t.term("tea", move.tea), level=coming.levels[move.tea])
            points = scene.state.box.per_merchant[coming.levels[move.tea]]
            each = t.say("board.each-scores", each=points) if points else ""
            picture = [pictures.piece("leaf", move.tea), *map(pictures.effect, coming.rewards)]
            options.append(
                previews.option(scene, move, picture, capital(heading), previews.rewards(t, coming), each)
            )
        return previews.chooser(t.say("board.choose-tech"), "", options) if options else None


def technology(scene: TeaScene, seat: int, inside: Rect) -> Child:
    """The three tracks: side by side, or one under another in a narrow estate."""
    t, box = scene.t, scene.state.box
    cells = inside.grid(len(TEAS)) if inside.height < 60 else inside.grid(1, len(TEAS))
    pieces: list[Child] = []
    for tea, cell in zip(TEAS, cells, strict=True):
        at = standing(box, scene.state.estates[seat], tea)
        name = t.say("board.tech-level", tea=t.term("tea", tea), level=at.level)
        face = _track(seat, tea, at, len(box.tech_rewards), cell.inside)
        pieces.append(place(tea, cell, thing(name, face, about=Technology(seat, tea), also=f"ft-tech {tea}")))
    if moves := scene.offered(Research):
        name = t.say("text.about-effect.tech")
        study = scene.chooser(Study(), name, moves, otherwise=moves[0], id="study", also="ft-study")
        pieces.append(place("study", inside, study))
    return pieces


@remembered
def _track(seat: int, tea: str, at: Standing, levels: int, size: Rect) -> Child:
    icon, bar, worth = size.inset(4, 0).columns(14, Share(), 30 if at.points else 4, gap=2)
    steps = bar.inset(4, 0).grid(levels)
    marker, key = steps[at.level].centred(17), f"level-{seat}-{tea}"
    reward: Child = None
    if at.next_reward:
        spot = steps[at.next_reward[0]].centred(14)
        reward = drawing.effect("reward", spot._replace(x=max(spot.x, marker.right)), at.next_reward[1])
    return [
        piece("tea", icon.centred(14), f"ft-cube-{tea}"),
        piece(
            "bar",
            bar.centred(bar.width, 5),
            also="ft-levels",
            style=f"--reached:{marker.x + 9 - bar.x:.0f}px",
        ),
        reward,
        piece("level", marker, "", at.level, also="ft-level", data_piece=key),
        at.points > 0 and drawing.label("worth", worth, pictures.points(at.points), also="ft-ground-words"),
    ]
