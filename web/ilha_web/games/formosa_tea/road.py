"""The cart, and the domestic track as the road out of town."""

from typing import Any

from ilha.formosa_tea.rules.trade import SALES, Sell
from ilha.formosa_tea.text import words
from ilha_web.games.formosa_tea import drawing, pictures, previews
from ilha_web.games.formosa_tea.previews import TeaScene
from ilha_web.ui.geometry import Rect, Share
from ilha_web.ui.markup import Child, Html, h
from ilha_web.ui.pieces import piece, place
from ilha_web.ui.scene import Sheet, Subject
from ilha_web.ui.widgets import capital, seat_mark, signed

_MARKER = 12


class Cart(Subject):
    """Where tea is sold at home."""

    def about(self, scene: TeaScene) -> str:
        return scene.t.say("text.cart")

    def sheet(self, scene: TeaScene) -> Sheet | None:
        t, options = scene.t, []
        for move in scene.offered(Sell):
            coming, order = previews.foresee(scene.state, move), SALES[move.leaves]
            heading = t.say("board.sell-these", cubes=words.cubes(t, order))
            notes = t.say("board.travels", count=coming.spaces), previews.rewards(t, coming)
            options.append(previews.option(scene, move, pictures.heap("chest", order), heading, *notes))
        return (
            previews.chooser(t.say("board.sell"), t.say("board.lowest-first"), options) if options else None
        )


class Road(Subject):
    """The domestic track. Its sheet has every space."""

    def about(self, scene: TeaScene) -> str:
        return scene.t.say("board.about-road")

    def sheet(self, scene: TeaScene) -> Sheet:
        t, box = scene.t, scene.state.box
        spaces = (
            h(
                "li",
                h("span.sr-only", _said(scene, space)),
                h("span", pictures.points(worth), pictures.effect(reward), aria_hidden=True),
                h("span", map(seat_mark, _here(scene, space))),
            )
            for space, (worth, reward) in enumerate(
                zip(box.domestic_points, box.domestic_rewards, strict=True)
            )
        )
        body = h(".ft-cards", h("p.small", self.about(scene)), h("ol.ft-miles", spaces))
        return Sheet(t.say("text.domestic"), body)


def road(scene: TeaScene, rect: Rect) -> Html | None:
    """The cart, and the road with each player's marker and the rewards along it."""
    state, sales = scene.state, scene.offered(Sell)
    store = state.estates[scene.viewer].store
    likeliest = Sell(max(store, key=lambda tea: sum(store[tea])))
    # A sale's points can depend on anything, since forced moves may run on into the night.
    gain = previews.foresee(state, sales[0]).gain if len(sales) == 1 else None

    def draw(inside: Rect) -> Child:
        stand, way = inside.columns(max(inside.height * 1.1, 70), Share())
        return [_cart(scene, stand, sales, likeliest, gain), _way(scene, way)]

    markers = [estate.domestic for estate in state.estates]
    inputs = sales, gain, likeliest, markers, scene.viewer
    return drawing.area(scene, "road", rect, draw, inputs, also="ft-town-area", data_place="road")


def _cart(scene: TeaScene, rect: Rect, sales: tuple[Sell, ...], likeliest: Sell, gain: int | None) -> Child:
    """With only one sale to make, the cart shows its chests and its points, and a tap makes it."""
    t = scene.t
    top, sign = rect.inside.inset(3, 2).rows(Share(), max(rect.height * 0.26, 15))
    cart, load = top.columns(Share(), Share())
    verb = [t.say("board.do-sell"), gain is not None and pictures.points(signed(gain))]
    order = pictures.lots("chest", SALES[sales[0].leaves]) if len(sales) == 1 else []
    face = [
        piece("cart", cart if order else top, "ft-cart", bright=bool(sales)),
        drawing.heap("load", load, order, min(load.height, load.width) * 0.62, most=3),
        drawing.label("verb", sign, verb, also="ft-verb" if sales else "ft-ground-words"),
    ]
    more: dict[str, Any] = {"id": "cart", "also": "ft-cart"}
    if len(sales) == 1:
        control = scene.move(sales[0], face, about=Cart(), **more)
    else:
        control = scene.chooser(Cart(), t.say("board.sell"), sales, face, otherwise=likeliest, **more)
    return place("cart", rect, control)


def _way(scene: TeaScene, rect: Rect) -> Html:
    """A road with a dot for each space. Only the viewer's space and the last one show their points."""
    state, box = scene.state, scene.state.box
    count, own = len(box.domestic_points), state.estates[scene.viewer].domestic
    band = rect.inside.centred(rect.width - 12, min(rect.height - 2, 62))
    signs, lane, figures = band.rows(Share(1.15), Share(), Share())
    spaces = lane.grid(count)
    side = signs.height
    face: list[Child] = [piece("lane", lane, also="ft-lane", style=f"--spaces:{count}")]
    free_from = -side
    for space, (spot, reward) in enumerate(zip(spaces, box.domestic_rewards, strict=True)):
        sign = spot.centred(side)._replace(y=signs.y)
        if reward and space > own and sign.x >= free_from:
            face.append(drawing.effect(f"reward-{space}", sign, reward))
            free_from = sign.right + 10 * bool(reward.amount)
    last = figures.anchored(1, 0, 3 * figures.height, figures.height)
    worth = spaces[own].centred(last.width, last.height)._replace(y=figures.y)
    worth = worth._replace(x=min(max(worth.x, -6), last.x))
    shown = {count - 1: last} if worth.right <= last.x else {}
    for space, spot in (shown | {own: worth}).items():
        points = pictures.points(box.domestic_points[space])
        face.append(drawing.label("own" if space == own else "last", spot, points, also="ft-ground-words"))
    for seat, estate in enumerate(state.estates):
        here = _here(scene, estate.domestic)
        spot = spaces[estate.domestic].centred(_MARKER).moved(5 * (here.index(seat) - (len(here) - 1) / 2), 0)
        key = f"marker-{seat}"
        face.append(
            piece(key, spot.moved(max(-spot.x, 0), 0), "", seat_mark(seat), also="ft-marker", data_piece=key)
        )
    return place("way", rect, scene.opener(Road(), _said(scene, own), face, id="road"))


def _here(scene: TeaScene, space: int) -> list[int]:
    return [seat for seat, estate in enumerate(scene.state.estates) if estate.domestic == space]


def _said(scene: TeaScene, space: int) -> str:
    t, box, here = scene.t, scene.state.box, _here(scene, space)
    reward = box.domestic_rewards[space]
    return t.sentences(
        [
            capital(t.say("text.road-space", space=space, points=box.domestic_points[space])),
            t.say("text.reward", effect=words.effect(t, reward)) if reward else "",
            t.say("board.here", seats=t.names(here)) if here else "",
        ]
    )
