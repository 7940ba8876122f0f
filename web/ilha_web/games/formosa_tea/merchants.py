"""The merchants who are buying, and those who wait in line behind them."""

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
_LEAST_FOR_GRADES = 70  # A card at least this tall also has the grades' names.
_WIDE_SLIP = 130  # A waiting order at least this wide also has its merchant's face.


class Buyer(Subject):
    """A merchant at the front of a queue."""

    number: int

    def about(self, scene: TeaScene) -> str:
        return _said(scene, scene.state.box.merchant(self.number), 0)

    def sheet(self, scene: TeaScene) -> Sheet | None:
        t = scene.t
        options = export_options(scene, [one for one in scene.offered(Export) if one.merchant == self.number])
        title = _order(t, scene.state.box.merchant(self.number))
        return previews.chooser(title, t.say("board.choose-berth"), options) if options else None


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
        control = scene.chooser(
            Buyer(card.number),
            _order(scene.t, card),
            [move for move in exports if move.merchant == card.number],
            _card_face(scene.t, card, best_offer(card, estate), cell.inside),
            otherwise=Export(free_berth, card.number, GRADES[0]),
            id=f"merchant-{card.number}",
            also=f"ft-merchant {card.tea}",
            data_place=f"merchant-{card.number}",
            data_piece=f"card-{card.number}",
            data_spent_at="estate",
        )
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
        waiting = [_waiting(t, state.box.merchant(line[1]), lane) for line, lane in lanes if line[1:]]
        return place("queue", inside, scene.opener(Queue(), t.say("board.queue"), waiting))

    return drawing.area(scene, "queue", rect, draw, state.queues, also="ft-town-area", data_place="queue")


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
    has_grades = size.height >= _LEAST_FOR_GRADES
    line = 18 if size.height >= 100 else 13
    sign, window, counter = size.rows(line + 2, Share(), 2 * line - 1 if has_grades else line + 2)
    face, wants = window.columns(min(window.height * 52 / 58, window.width * 0.5), Share())
    chest = min(wants.width * 0.44, max(wants.height * 0.48, 17))
    name = t.card_name("merchant", card.number)
    tea, title = sign.inset(2, 0).columns(line - 1, Share())
    return [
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
            for grade, pays, cell in zip(GRADES, card.points, counter.grid(len(GRADES)), strict=True)
        ],
    ]


@remembered
def _waiting(t: Translator, card: Merchant, cell: Rect) -> Html:
    slip = cell.anchored(0.5, 1, cell.width - 10, cell.height - 2)
    next_ = t.say("board.next-order")
    portrait = slip.height * 52 / 58 if slip.width >= _WIDE_SLIP else 0
    word, who, wants = slip.inside.columns(
        drawing.text_width(next_, 14 if portrait else 11) + 4, portrait, Share()
    )
    face = [
        drawing.label("next", word, next_),
        portrait > 0 and piece("face", who, pictures.portrait_sprite(card.number)),
        drawing.heap(
            "wants", wants.inset(1), pictures.lots("chest", card.wants), min(wants.height - 3, 20), most=4
        ),
    ]
    key = f"card-{card.number}"
    return place(key, slip, h("span.ft-waiting", face, data_piece=key))
