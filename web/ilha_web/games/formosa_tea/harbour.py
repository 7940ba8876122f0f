"""Dadaocheng: the merchants' street, and the junks at the export spaces."""

from collections.abc import Iterable

from ilha.formosa_tea.rules.components import GRADES, Merchant
from ilha.formosa_tea.rules.prospects import best_offer
from ilha.formosa_tea.rules.trade import Block, Export
from ilha.formosa_tea.text import words
from ilha_web.games.formosa_tea import pictures, previews, tips
from ilha_web.games.formosa_tea.previews import TeaScene
from ilha_web.ui.markup import Child, Html, classes, h
from ilha_web.ui.scene import Sheet, Subject, remembered, thing
from ilha_web.ui.widgets import capital, sprite


class Buyer(Subject):
    number: int

    def about(self, scene: TeaScene) -> str:
        t, box = scene.t, scene.state.box
        return tips.lines(_said(scene, box.merchant(self.number), 0), tips.stand_in(t, box, "merchants"))

    def sheet(self, scene: TeaScene) -> Sheet | None:
        t, box = scene.t, scene.state.box
        options = _options(scene, (move for move in scene.offered(Export) if move.merchant == self.number))
        title = t.say(
            "board.export-to", number=self.number, cubes=words.cubes(t, box.merchant(self.number).wants)
        )
        note = t.sentences([t.say("board.choose-berth"), tips.stand_in(t, box, "merchants")])
        return previews.chooser(title, note, options) if options else None


class Queue(Subject):
    def about(self, scene: TeaScene) -> str:
        return scene.t.say("board.about-queue")

    def sheet(self, scene: TeaScene) -> Sheet:
        t, state = scene.t, scene.state
        rows = (
            [
                h("h3", t.say(heading)),
                h(
                    ".ft-shops",
                    (
                        _card(scene, queue[place], place) if queue[place:] else h("span")
                        for queue in state.queues
                    ),
                ),
            ]
            for place, heading in enumerate(("board.buying", "board.next-in-line", "board.last-in-line"))
        )
        note = [
            self.about(scene),
            t.say("board.deck", count=len(state.deck)),
            tips.stand_in(t, state.box, "merchants"),
        ]
        return Sheet(t.say("board.queue"), h(".ft-cards", rows, h("p.small", t.sentences(note))))


class Berth(Subject):
    number: int

    def about(self, scene: TeaScene) -> str:
        t = scene.t
        return tips.lines(
            words.berth(t, scene.state, self.number - 1),
            t.say("board.about-harbour"),
            t.say("board.berth-ruling"),
        )

    def sheet(self, scene: TeaScene) -> Sheet | None:
        t, block = scene.t, Block(self.number)
        if not scene.allows(block):
            return None
        options = [
            _options(
                scene, (move for move in scene.offered(Export) if move.berth == self.number), by_merchant=True
            ),
            previews.option(
                scene, block, sprite("ft-pier"), capital(t.words(block)), t.say("board.block-why")
            ),
        ]
        reward = scene.state.box.export_rewards[self.number - 1]
        note = t.say("text.reward", effect=words.effect(t, reward)) if reward else ""
        return previews.chooser(t.say("board.berth-name", berth=self.number), note, options)


def street(scene: TeaScene) -> Html:
    state, exports = scene.state, scene.offered(Export)
    store = tuple(state.estates[scene.viewer].store.values())

    def draw() -> Child:
        lines = (
            h("span.lane", (_waiting(state.box.merchant(one)) for one in queue[1:])) for queue in state.queues
        )
        shops = (_shop(scene, queue[0], exports) if queue else h("span") for queue in state.queues)
        queue = scene.opener(Queue(), scene.t.say("board.queue"), lines, also="ft-queue", data_place="queue")
        return [queue, h(".ft-shops", shops)]

    inputs = state.box, state.queues, store, exports, _free_berth(scene)
    return scene.region(".ft-street", "ft-street", draw, *inputs, also=scene.lit("harbour"))


def river(scene: TeaScene, blocked: list[int]) -> Html:
    state = scene.state
    # A lesson points at the merchant instead.
    exports = () if scene.is_guided else scene.offered(Export)

    def draw() -> Child:
        return [
            _berth(scene, number, exports, number in blocked) for number in range(1, len(state.berths) + 1)
        ]

    inputs = state.box, state.berths[:], blocked, exports, scene.offered(Block)
    return scene.region(".ft-river", "ft-river", draw, *inputs)


def _free_berth(scene: TeaScene) -> int:
    return next((number for number, docker in enumerate(scene.state.berths, 1) if docker is None), 1)


def _said(scene: TeaScene, card: Merchant, place: int) -> str:
    return words.merchant(scene.t, card, best_offer(card, scene.state.estates[scene.viewer]), place)


def _front(scene: TeaScene, card: Merchant) -> Html:
    return pictures.merchant(scene.t, card, best_offer(card, scene.state.estates[scene.viewer]))


def _card(scene: TeaScene, number: int, place: int) -> Html:
    card = scene.state.box.merchant(number)
    return thing(_said(scene, card, place), _front(scene, card), also="ft-merchant")


@remembered
def _waiting(card: Merchant) -> Html:
    wants = h("span.wants", pictures.heap("chest", card.wants, 4))
    return h("span.waiting", pictures.portrait(card.number), wants, data_piece=f"card-{card.number}")


def _shop(scene: TeaScene, number: int, exports: tuple[Export, ...]) -> Html:
    t, card = scene.t, scene.state.box.merchant(number)
    control = scene.chooser(
        Buyer(number),
        t.say("board.export-to", number=number, cubes=words.cubes(t, card.wants)),
        [move for move in exports if move.merchant == number],
        _front(scene, card),
        otherwise=Export(_free_berth(scene), number, GRADES[0]),
        id=f"merchant-{number}",
        also="ft-merchant",
        data_place=f"merchant-{number}",
    )
    return h("span", control, data_piece=f"card-{number}", data_spent_at="estate")


def _berth(scene: TeaScene, number: int, exports: tuple[Export, ...], is_blocked: bool) -> Html:
    state = scene.state
    docker = state.berths[number - 1]
    return scene.chooser(
        Berth(number),
        scene.t.say("board.berth-name", berth=number),
        [*(move for move in exports if move.berth == number), Block(number)],
        h("i.junk"),
        h("b.number", number, aria_hidden=True),
        pictures.effect(state.box.export_rewards[number - 1]),
        docker and pictures.worker(docker.seat, docker.role, f"docker-{number}"),
        otherwise=Block(number),
        id=f"berth-{number}",
        also=f"ft-berth {classes(sailed=docker and not is_blocked, optional=not exports)}",
        data_place=f"berth-{number}",
    )


def _options(scene: TeaScene, moves: Iterable[Export], *, by_merchant: bool = False) -> list[Html]:
    """The best grade first. The points beside each include what technology and events add at the end."""
    t, box, options = scene.t, scene.state.box, []
    for move in sorted(moves, key=lambda move: (-GRADES.index(move.grade), move.merchant, move.berth)):
        card, reward = box.merchant(move.merchant), box.export_rewards[move.berth - 1]
        points = card.points[GRADES.index(move.grade)]
        more = previews.foresee(scene.state, move).gain - points
        berth = t.say("board.berth-name", berth=move.berth)
        heading: Child
        if by_merchant:
            picture = pictures.portrait(card.number)
            heading = [t.say("board.merchant", number=card.number), " ", pictures.heap("chest", card.wants)]
        else:
            picture = pictures.effect(reward)
            heading = t.say("board.berth-gives", berth=berth, effect=t.words(reward)) if reward else berth
        pays = t.say("board.grade-pays", grade=t.term("grade", move.grade), points=points)
        bonus = t.say("board.with-bonus", points=more) if more else ""
        options.append(previews.option(scene, move, picture, heading, capital(pays), bonus))
    return options
