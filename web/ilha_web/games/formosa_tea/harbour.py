"""The junks at the export spaces, and the options for an export."""

from collections.abc import Iterable

from ilha.formosa_tea.rules.components import GRADES
from ilha.formosa_tea.rules.trade import Block, Export
from ilha.formosa_tea.text import words
from ilha_web.games.formosa_tea import drawing, pictures, previews, tips
from ilha_web.games.formosa_tea.previews import TeaScene
from ilha_web.ui.geometry import Rect
from ilha_web.ui.markup import Child, Html, classes
from ilha_web.ui.pieces import piece, place
from ilha_web.ui.scene import Sheet, Subject
from ilha_web.ui.widgets import capital, sprite


class Berth(Subject):
    """One export space."""

    number: int

    def about(self, scene: TeaScene) -> str:
        t = scene.t
        return tips.lines(
            words.berth(t, scene.state, self.number - 1),
            t.say("board.about-harbour"),
        )

    def sheet(self, scene: TeaScene) -> Sheet | None:
        t, block = scene.t, Block(self.number)
        if not scene.allows(block):
            return None
        options = [
            export_options(
                scene, (move for move in scene.offered(Export) if move.berth == self.number), by_merchant=True
            ),
            previews.option(
                scene, block, sprite("ft-pier"), capital(t.words(block)), t.say("board.block-why")
            ),
        ]
        reward = scene.state.box.export_rewards[self.number - 1]
        note = t.say("text.reward", effect=words.effect(t, reward)) if reward else ""
        return previews.chooser(t.say("board.berth-name", berth=self.number), note, options)


def berths(scene: TeaScene, rect: Rect, blocked: list[int]) -> Html | None:
    """The export spaces. A junk is bright only if there is tea to send, and sails when it is sent."""
    state = scene.state
    exports = scene.offered(Export)

    def draw(inside: Rect) -> Child:
        cells = enumerate(inside.grid(len(state.berths)), 1)
        return [_berth(scene, number, cell, exports, number in blocked) for number, cell in cells]

    inputs = state.berths[:], blocked, exports, scene.offered(Block)
    return drawing.area(scene, "berths", rect, draw, inputs)


def _berth(scene: TeaScene, number: int, cell: Rect, exports: tuple[Export, ...], is_blocked: bool) -> Child:
    docker, reward = scene.state.berths[number - 1], scene.state.box.export_rewards[number - 1]
    moves, side = [move for move in exports if move.berth == number], min(cell.width, cell.height)
    quay = cell.inside.centred(side)
    badge = quay.anchored(0.04, 0.94, side * 0.44)
    control = scene.chooser(
        Berth(number),
        scene.t.say("board.berth-name", berth=number),
        [*moves, Block(number)],
        piece(
            "junk",
            quay.anchored(0.9, 0.4, side * 0.86),
            "ft-junk",
            also="junk",
            bright=bool(moves),
        ),
        drawing.label("number", quay.anchored(0.06, 0.04, 12, 14), number, also="ft-ground-words"),
        reward is not None and piece("badge", badge, also="ft-disc"),
        drawing.effect("reward", badge.inset(side * 0.06), reward),
        otherwise=Block(number),
        id=f"berth-{number}",
        also=f"ft-berth {classes(sailed=docker and not is_blocked, optional=not moves)}",
        data_place=f"berth-{number}",
    )
    figure = cell.anchored(0.9, 0.9, side * 0.7)
    return [
        place(f"berth-{number}", cell, control),
        docker and drawing.worker(f"docker-{number}", figure, docker.seat, docker.role),
    ]


def export_options(scene: TeaScene, moves: Iterable[Export], *, by_merchant: bool = False) -> list[Html]:
    """Options for exports, the best grade first. Their points include what is added at the end."""
    t, box, options = scene.t, scene.state.box, []
    for move in sorted(moves, key=lambda move: (-GRADES.index(move.grade), move.merchant, move.berth)):
        card, reward = box.merchant(move.merchant), box.export_rewards[move.berth - 1]
        points = card.points[GRADES.index(move.grade)]
        more = previews.foresee(scene.state, move).gain - points
        berth = t.say("board.berth-name", berth=move.berth)
        heading: Child
        if by_merchant:
            picture = pictures.portrait(card.number)
            heading = [t.card_name("merchant", card.number), " ", pictures.heap("chest", card.wants)]
        else:
            picture = pictures.effect(reward)
            heading = t.say("board.berth-gives", berth=berth, effect=t.words(reward)) if reward else berth
        pays = t.say("board.grade-pays", grade=t.term("grade", move.grade), points=points)
        bonus = t.say("board.with-bonus", points=more) if more else ""
        options.append(previews.option(scene, move, picture, heading, capital(pays), bonus))
    return options
