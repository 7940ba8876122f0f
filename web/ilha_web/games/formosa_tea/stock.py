"""An estate's tea: fresh leaves in the baskets, and chests in the store."""

from ilha.formosa_tea.rules.components import GRADES, MOISTURES, SCENTED, TEAS
from ilha.formosa_tea.rules.harvest import Discard
from ilha.formosa_tea.text import words
from ilha_web.games.formosa_tea import drawing, pictures, previews, tips
from ilha_web.games.formosa_tea.previews import TeaScene
from ilha_web.ui.geometry import Rect, Share
from ilha_web.ui.markup import Child, classes
from ilha_web.ui.pieces import piece, place
from ilha_web.ui.scene import Sheet, Subject, thing
from ilha_web.ui.widgets import capital, sprite

_HEADING = 14
_LARGEST_PIECE = 26


class Baskets(Subject):
    """A player's fresh leaves. While they are too many, its sheet chooses one to put back."""

    seat: int

    def about(self, scene: TeaScene) -> str:
        t, held = scene.t, scene.state.estates[self.seat].baskets
        lots = (
            words.basket(t, tea, wet, count) for tea in TEAS for wet, count in enumerate(held[tea]) if count
        )
        return tips.lines(t.say("board.about-baskets", limit=scene.state.box.basket_limit), *lots)

    def sheet(self, scene: TeaScene) -> Sheet | None:
        t = scene.t
        options = [
            previews.option(
                scene,
                move,
                [pictures.piece("leaf", move.tea), sprite(f"ft-moisture-{move.moisture}")],
                [capital(t.words(move)), previews.baskets(t, previews.foresee(scene.state, move))],
            )
            for move in scene.offered(Discard)
        ]
        return (
            previews.chooser(t.say("board.put-back"), "", options, shows="#area-merchants")
            if options
            else None
        )


class Store(Subject):
    """A player's finished tea."""

    seat: int

    def about(self, scene: TeaScene) -> str:
        t, estate = scene.t, scene.state.estates[self.seat]
        stock = (words.store(t, estate, tea) for tea in TEAS if any(estate.store[tea]))
        return tips.lines(t.say("board.about-store"), *stock)


def baskets(scene: TeaScene, seat: int, inside: Rect, source: str | None) -> Child:
    """A basket for each moisture, the driest on top. New leaves come from the place named `source`."""
    t, estate, limit = scene.t, scene.state.estates[seat], scene.state.box.basket_limit
    name = t.say("board.baskets", count=estate.basket_cubes, limit=limit)
    whole = inside.inset(2, 1)
    heading, *shelves = whole.rows(_HEADING, *[Share()] * len(MOISTURES), gap=1)
    if moves := scene.offered(Discard):
        label = t.say("board.put-back")
        control = scene.chooser(
            Baskets(seat), label, moves, otherwise=moves[0], id="baskets", also="ft-usable"
        )
    else:
        control = thing(name, about=Baskets(seat))
    is_wide = drawing.text_width(name, 11) <= inside.width
    caption = name if is_wide else f"{estate.basket_cubes}/{limit}"
    pieces: list[Child] = [
        place("baskets", whole, control),
        drawing.label("name", heading, caption, also="ft-ground-words"),
    ]
    for wet, shelf in zip(MOISTURES, shelves, strict=True):
        sign, basket = shelf.columns(16, Share())
        leaves = pictures.lots("leaf", [(tea, estate.baskets[tea][wet]) for tea in TEAS])
        size = min(basket.height - 3, basket.width / 2.5, _LARGEST_PIECE)
        pieces += [
            piece(f"moisture-{wet}", sign.centred(15), f"ft-moisture-{wet}"),
            piece(
                f"basket-{wet}", basket.anchored(0, 1, basket.width, basket.height * 0.55), also="ft-basket"
            ),
            drawing.heap(
                f"leaf-{seat}-{wet}",
                basket.inset(2, 1).moved(0, -1),
                leaves,
                size,
                _room_for(basket, size),
                data_from=source,
            ),
        ]
    return pieces


def store(scene: TeaScene, seat: int, inside: Rect, source: str | None) -> Child:
    """A shelf for each grade, the best on top. New chests come from the place named `source`."""
    t, held = scene.t, scene.state.estates[seat].store
    name, whole = t.say("board.store-name"), inside.inset(3, 1)
    roof, *shelves = whole.rows(_HEADING, *[Share()] * len(GRADES))
    pieces: list[Child] = [
        place("store", whole, thing(name, about=Store(seat), also="ft-store")),
        drawing.label("name", roof.inset(-2, 0), name, also="ft-roof store"),
    ]
    sign_width = max([drawing.text_width(t.term("grade", grade), 11) for grade in GRADES]) + 5
    for (at, grade), shelf in zip(reversed([*enumerate(GRADES)]), shelves, strict=True):
        sign, row = shelf.columns(sign_width, Share())
        chests = pictures.lots("chest", [(tea, held[tea][at]) for tea in TEAS])
        size = min(row.height - 3, row.width / 2.6, _LARGEST_PIECE)
        travel = {"data_from": source, "data_spent_at": f"berth road track-{SCENTED}"}
        pieces += [
            piece(f"shelf-{at}", shelf, also="ft-shelf"),
            drawing.label(
                f"grade-{at}",
                sign,
                t.term("grade", grade),
                also=f"ft-shelf-sign {grade} {classes(bare=not chests)}",
            ),
            drawing.heap(f"chest-{seat}-{at}", row.inset(2, 1), chests, size, _room_for(row, size), **travel),
        ]
    return pieces


def _room_for(shelf: Rect, size: float) -> int:
    """How many pieces a shelf can show side by side."""
    return int(shelf.width / (0.8 * size))
