"""The merchants who are buying, and those who wait in line behind them."""

from typing import Any

from ilha.formosa_tea.rules.components import GRADES, MERCHANT_ROWS, Merchant
from ilha.formosa_tea.rules.prospects import Offer, best_offer
from ilha.formosa_tea.rules.trade import Export
from ilha.formosa_tea.text import words
from ilha.text import Translator
from ilha_web.games.formosa_tea import drawing, pictures, previews
from ilha_web.games.formosa_tea.harbour import export_options
from ilha_web.games.formosa_tea.previews import TeaScene
from ilha_web.ui.geometry import Rect, Share
from ilha_web.ui.markup import Child, Html, classes, h
from ilha_web.ui.pieces import piece, place, still_life
from ilha_web.ui.scene import Sheet, Subject, remembered, thing

_CARD_IN_A_SHEET = Rect(0, 0, 82, 78)
_LEAST_FOR_GRADES = 70  # A card at least this tall has the grades' names while its order can be filled.
_LARGE_CARD = 100  # One at least this tall always has them.
_WIDE_SLIP = 130  # A waiting order at least this wide also has its merchant's face.


class Buyer(Subject):
    """A merchant at the front of a queue."""

    number: int

    def about(self, scene: TeaScene) -> str:
        return _said(scene, scene.state.box.merchant(self.number), 0)

    def sheet(self, scene: TeaScene) -> Sheet | None:
        t = scene.t
        options = export_options(scene, _exports(scene, self.number))
        title = _order(t, scene.state.box.merchant(self.number))
        note = t.say("board.choose-berth") if any(scene.state.box.export_rewards) else ""
        return previews.chooser(title, note, options) if options else None


class Queue(Subject):
    """All the merchants in the street."""

    def about(self, scene: TeaScene) -> str:
        return scene.t.say("board.about-queue")

    def sheet(self, scene: TeaScene) -> Sheet:
        t, state = scene.t, scene.state
        ranks = (
            [
                h("h3", t.say(heading)),
                h(
                    ".ft-shops",
                    (_still_card(scene, line[rank], rank) for line in state.queues if line[rank:]),
                ),
            ]
            for rank, heading in enumerate(("board.buying", "board.next-in-line", "board.last-in-line"))
        )
        note = t.sentences([self.about(scene), t.say("board.deck", count=len(state.deck))])
        return Sheet(t.say("board.queue"), h(".ft-cards", ranks, h("p.small", note)))


def merchants(scene: TeaScene, rect: Rect) -> Html | None:
    """The cards at the front of the queues. One that the viewer can serve now is bright."""
    state, exports = scene.state, scene.offered(Export)
    estate = state.estates[scene.viewer]
    free_berth = next((number for number, docker in enumerate(state.berths, 1) if docker is None), 1)

    def shop(card: Merchant, cell: Rect) -> Html:
        moves, buyer = _exports(scene, card.number), Buyer(card.number)
        face = _card_face(scene.t, card, best_offer(card, estate), cell.inside)
        more: dict[str, Any] = {
            "id": f"merchant-{card.number}",
            "also": f"ft-merchant {card.tea}",
            "data_place": f"merchant-{card.number}",
            "data_piece": f"card-{card.number}",
            "data_spent_at": "estate",
        }
        # The card shows the price, so with no reward to tell of there is nothing left to choose or to show.
        if len(moves) == 1 and state.box.export_rewards[moves[0].berth - 1] is None:
            control = scene.move(moves[0], face, about=buyer, **more)
        else:
            usual = Export(free_berth, card.number, GRADES[0])
            control = scene.chooser(buyer, _order(scene.t, card), moves, face, otherwise=usual, **more)
        return place(f"card-{card.number}", cell, control)

    def draw(inside: Rect) -> Child:
        cells = zip(state.queues, _lanes(inside), strict=True)
        return [shop(state.box.merchant(line[0]), cell.inset(3, 2)) for line, cell in cells if line]

    inputs = [line[:1] for line in state.queues], tuple(estate.store.values()), exports, free_berth
    return drawing.area(scene, "merchants", rect, draw, inputs, also="ft-town-area")


def queue(scene: TeaScene, rect: Rect) -> Html | None:
    """The orders that come next, each above the merchant whom it follows."""
    t, state = scene.t, scene.state

    def draw(inside: Rect) -> Child:
        lanes = zip(state.queues, _lanes(inside), strict=True)
        orders = [(state.box.merchant(line[1]), lane) for line, lane in lanes if line[1:]]
        waiting = [_waiting(t, card, lane, at == 0) for at, (card, lane) in enumerate(orders)]
        return place("queue", inside, scene.opener(Queue(), t.say("board.queue"), waiting))

    return drawing.area(scene, "queue", rect, draw, state.queues, also="ft-town-area", data_place="queue")


def _exports(scene: TeaScene, merchant: int) -> list[Export]:
    """The exports to one merchant. Of the export spaces that give the same, only the first is offered."""
    distinct: dict[object, Export] = {}
    for move in scene.offered(Export):
        if move.merchant == merchant:
            distinct.setdefault((move.grade, scene.state.box.export_rewards[move.berth - 1]), move)
    return [*distinct.values()]


def _lanes(inside: Rect) -> list[Rect]:
    """A cell for each queue: side by side, or two by two on a narrow board."""
    rows = 1 if inside.width >= 320 else 2
    return inside.inset(1, 0).grid(MERCHANT_ROWS // rows, rows)


def _order(t: Translator, card: Merchant) -> str:
    name = t.card_name("merchant", card.number)
    return t.say("board.export-to", merchant=name, cubes=words.cubes(t, card.wants))


def _said(scene: TeaScene, card: Merchant, rank: int) -> str:
    return words.merchant(scene.t, card, best_offer(card, scene.state.estates[scene.viewer]), rank)


def _still_card(scene: TeaScene, number: int, rank: int) -> Html:
    card, size = scene.state.box.merchant(number), _CARD_IN_A_SHEET
    face = _card_face(scene.t, card, best_offer(card, scene.state.estates[scene.viewer]), size)
    front = thing(_said(scene, card, rank), face, also=f"ft-merchant {card.tea}")
    return still_life(size, place("card", size, front), also="ft")


@remembered
def _card_face(t: Translator, card: Merchant, offer: Offer | None, size: Rect) -> Child:
    """A shop front: who, what they want, and what each grade pays. A price that can be had is marked."""
    has_grades = size.height >= (_LEAST_FOR_GRADES if offer else _LARGE_CARD)
    line = 18 if size.height >= _LARGE_CARD else 13
    sign, window, counter = size.rows(line + 2, Share(), 2 * line - 1 if has_grades else line + 2)
    face, wants = window.columns(min(window.height * 52 / 58, window.width * 0.5), Share())
    chest = min(wants.width * 0.44, max(wants.height * 0.48, 17))
    name = t.card_name("merchant", card.number)
    tea, title = sign.inset(2, 0).columns(line - 1, Share())
    star, prices = counter.columns(0 if has_grades else line + 4, Share())
    return [
        not has_grades and piece("star", star.anchored(1, 0.5, line - 1), "ft-effect-points"),
        piece("sign", sign, also="ft-sign"),
        drawing.label("name", title, h("span", name), also="ft-sign"),
        piece(
            "face",
            face.anchored(0, 1, face.width, face.width * 58 / 52),
            pictures.portrait_sprite(card.number),
        ),
        piece("tea", tea.centred(line - 2), f"ft-cube-{card.tea}"),
        drawing.heap("wants", wants.inset(2, 1), pictures.lots("chest", card.wants), chest, most=4),
        [
            piece(
                grade,
                cell,
                "",
                h("span" if has_grades else "span.sr-only", t.term("grade", grade), " "),
                h("b", pays, also="long" if pays > 99 else ""),
                " ",
                also=f"ft-price {grade} {classes(met=offer == (grade, pays))}",
            )
            for grade, pays, cell in zip(GRADES, card.points, prices.grid(len(GRADES)), strict=True)
        ],
    ]


@remembered
def _waiting(t: Translator, card: Merchant, cell: Rect, is_first: bool) -> Html:
    """A waiting order. Only the first says what it is."""
    slip = cell.anchored(0.5, 1, cell.width - 10, cell.height - 2)
    next_ = t.say("board.next-order")
    portrait = slip.height * 52 / 58 if slip.width >= _WIDE_SLIP else 0
    word, who, wants = slip.inside.columns(
        is_first * drawing.text_width(next_, 14 if portrait else 11) + 4, portrait, Share()
    )
    face = [
        is_first and drawing.label("next", word, next_),
        portrait > 0 and piece("face", who, pictures.portrait_sprite(card.number)),
        drawing.heap(
            "wants", wants.inset(1), pictures.lots("chest", card.wants), min(wants.height - 3, 20), most=4
        ),
    ]
    key = f"card-{card.number}"
    return place(key, slip, h("span.ft-waiting", face, data_piece=key))
