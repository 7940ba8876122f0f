"""A village's yard: the hut where helpers sleep, those who are awake, and the stalls."""

from ilha import Move
from ilha.jungle_rumble.rules.events import Fed, HelperHired, ShopOpened, Sold, Starved
from ilha.jungle_rumble.rules.feed import DismissHelper, DismissShop
from ilha.jungle_rumble.rules.forecast import forecast
from ilha.jungle_rumble.rules.wake import Sell, Wake
from ilha.jungle_rumble.text.words import shop_words
from ilha_web.games.jungle_rumble import previews
from ilha_web.games.jungle_rumble.event_views import latest
from ilha_web.games.jungle_rumble.layout import Section
from ilha_web.games.jungle_rumble.pictures import (
    MOST_DRAWN,
    JungleScene,
    cat,
    counted,
    heap,
    tally,
    traveller,
)
from ilha_web.ui.geometry import Rect, Share
from ilha_web.ui.markup import Child, Html, h
from ilha_web.ui.pieces import piece, place
from ilha_web.ui.scene import Sheet, Subject, thing
from ilha_web.ui.widgets import amount, capital, signed, sprite

_AT_A_GLANCE = 2  # more cats than this may stand close, so a number goes with them
_FINGER = 44
_LOW_YARD = 52
_TAG_LINE = 15
HEADROOM = 34  # Above the yard, for the hut's roof and the price tags.


class Helpers(Subject):
    seat: int
    pose: str

    def about(self, scene: JungleScene) -> str:
        count = _count(scene, self.seat, self.pose)
        return scene.t.say(f"board.about-{self.pose}", count=count, cost=scene.state.box.wake_cost)


class Stalls(Subject):
    seat: int
    number: int  # 0 for all of them

    def about(self, scene: JungleScene) -> str:
        t, box = scene.t, scene.state.box
        shops = enumerate(scene.state.villages[self.seat].shops, 1)
        stocks = [shop_words(t, number, shop) for number, shop in shops if self.number in (0, number)]
        prices = t.say("board.about-shop", food=box.points.sold_food, gold=box.points.sold_gold)
        limit = t.say("board.sales-limit", most=box.sales_per_turn)
        return t.sentences([*stocks, prices, limit])

    def sheet(self, scene: JungleScene) -> Sheet | None:
        t = scene.t
        options = [
            previews.option(
                scene,
                sale,
                sprite(f"jr-{sale.good}"),
                capital(t.words(sale)),
                with_bill=bool(previews.hunger(scene, forecast(scene.state, sale))),
            )
            for sale in _sales(scene, self.seat, self.number)
        ]
        note = h("p.small", t.say("board.one-kind"))
        return Sheet(t.say("board.sell-title"), [note, options]) if options else None


class Dismissal(Subject):
    opener: str  # several things open the one list

    def about(self, scene: JungleScene) -> str:
        return scene.t.say("board.about-dismissal", food=scene.state.box.dismissal_food)

    def sheet(self, scene: JungleScene) -> Sheet | None:
        t, state = scene.t, scene.state
        options = [
            previews.option(scene, move, _dismissed(scene, move), t.words(move), with_bill=True)
            for move in dismissals(scene)
        ]
        when = "dismiss-short" if state.box.dismiss_only_when_short else "dismiss-any"
        note = h("p.small", t.say(f"board.{when}"))
        return Sheet(t.say("board.dismiss-title"), [options, note]) if options else None


def dismissals(scene: JungleScene) -> list[Move]:
    return [*scene.offered(DismissHelper), *scene.offered(DismissShop)]


def yard(scene: JungleScene, seat: int) -> Section:
    """The helpers, and beside or above them the stalls. Its area reaches `HEADROOM` above the yard itself."""
    village = scene.state.villages[seat]
    moves = scene.offered(Wake, Sell, DismissHelper, DismissShop) if seat == scene.state.player else ()
    meal: tuple[int, Fed | Starved] | None = latest(scene, seat, Fed, Starved)

    def draw(inside: Rect) -> Child:
        _, ground = inside.inset(3, 0).rows(HEADROOM, Share())
        shops = len(village.shops) if scene.shows("stalls") else 0
        if ground.height > 2 * _LOW_YARD:
            _, market, _, cats = ground.rows(Share(), _LOW_YARD, 22, _LOW_YARD)
            market = market._replace(width=min(shops * _LOW_YARD, market.width))
        else:
            width = min(shops * max(ground.height * 0.85, _FINGER), max(ground.width * 0.58, _FINGER))
            cats, market = ground.columns(Share(), width)
        is_lit = seat == scene.viewer and scene.lit("cats")
        return [
            _cats(scene, seat, cats),
            shops > 0 and _stalls(scene, seat, market),
            bool(is_lit) and piece("lit", cats.inset(2), also=is_lit),
            meal and _serving(cats, *meal),
        ]

    news = latest(scene, seat, HelperHired, ShopOpened, Sold)
    household = (scene.state.box, village.awake, village.asleep, village.shops)
    return Section(draw, (household, moves, meal, news, bool(scene.spot) and scene.viewer), bool(moves))


def _serving(cats: Rect, decision: int, meal: Fed | Starved) -> Child:
    key, rect = f"meal-{meal.seat}-{decision}", cats.anchored(0.6, 1, 36)
    return meal.food > 0 and traveller(key, rect, heap("food", meal.food), f"food-{meal.seat}")


def _cats(scene: JungleScene, seat: int, room: Rect) -> Child:
    """The hut with its sleepers, and those who are awake. Each group has the width that its number needs."""
    asleep, awake = (min(_count(scene, seat, pose), MOST_DRAWN) for pose in ("asleep", "awake"))
    size = min(max(room.width / ((asleep + awake) * 0.7 + 1.5), 36), room.height, 64)
    wanted = min(size * (1.3 + 0.6 * asleep), room.width * 0.6 if awake else room.width - _FINGER)
    hut, lawn = room.columns(max(wanted, _FINGER), Share())
    beds = hut.anchored(1, 1, hut.width - min(size * 0.6, hut.width * 0.25), size * 0.85)
    standing = lawn.anchored(0, 1, lawn.width, size)
    return [
        piece("hut", hut.anchored(0, 1, size * 1.45).moved(-4, -4), "jr-hut"),
        _helpers(scene, seat, "asleep", hut, beds.spread(asleep, beds.height, size * 0.6, 0)),
        _helpers(scene, seat, "awake", lawn, standing.spread(awake, size, size * 0.8)),
    ]


def _origin(scene: JungleScene, seat: int) -> str | None:
    """Where a cat that has just been hired comes from."""
    return "animal-monkey" if latest(scene, seat, HelperHired, ShopOpened) else None


def _count(scene: JungleScene, seat: int, pose: str) -> int:
    village = scene.state.villages[seat]
    return village.awake if pose == "awake" else village.asleep


def _helpers(scene: JungleScene, seat: int, pose: str, room: Rect, places: list[Rect]) -> Child:
    count, origin = _count(scene, seat, pose), _origin(scene, seat)
    # They are numbered from the hut outwards, so that a cat is seen to walk from one group to the other.
    first = scene.state.villages[seat].asleep if pose == "awake" else 0
    cats = [
        piece(
            f"cat-{number}-{pose}",
            rect.moved(0, -2),
            cat(seat, pose),
            data_piece=f"cat-{seat}-{number}",
            data_from=origin,
            data_to="animal-monkey",
        )
        for number, rect in enumerate(places, first)
    ]
    can_wake = seat == scene.state.player and pose == "asleep" and scene.allows(Wake())
    return [
        cats,
        count > _AT_A_GLANCE and tally(f"{pose}-count", room.anchored(0.5, 1, 30, 18), count),
        place(pose, _with_tag(room, can_wake), _helpers_control(scene, seat, pose, can_wake=can_wake)),
    ]


def _helpers_control(scene: JungleScene, seat: int, pose: str, *, can_wake: bool) -> Html:
    """A clear pane over a group of helpers."""
    t, state, about, where = scene.t, scene.state, Helpers(seat, pose), f"{pose}-{seat}"
    if can_wake:
        price = _tag(t.say("board.wake-one"), previews.changes(forecast(state, Wake())))
        return scene.move(Wake(), price, about=about, also="optional jr-wake", data_place=where)
    if seat == state.player and scene.allows(DismissHelper(pose)):
        return _dismissal(scene, DismissHelper(pose), where)
    return thing(t.say(f"board.{pose}", count=_count(scene, seat, pose)), about=about, data_place=where)


def _stalls(scene: JungleScene, seat: int, market: Rect) -> Child:
    """Each stall has its own control, unless they stand too close to be touched apart."""
    shops = scene.state.villages[seat].shops
    width = market.width / len(shops)
    size = min(max(width * 1.15, _FINGER), market.height)
    cells = market.grid(len(shops)) if width >= _FINGER else market.spread(len(shops), size, size)
    faces = [_stall(scene, seat, number, cell, size) for number, cell in enumerate(cells, 1)]
    places = [f"stall-{seat}-{number}" for number in range(1, len(shops) + 1)]
    if width < _FINGER:
        return [faces, _stall_pane(scene, seat, 0, market, " ".join(places))]
    panes = (_stall_pane(scene, seat, at + 1, cell, places[at]) for at, cell in enumerate(cells))
    return [faces, panes]


def _stall_pane(scene: JungleScene, seat: int, number: int, rect: Rect, where: str) -> Html:
    has_price = number > 0 and bool(scene.state.villages[seat].shops[number - 1].good)
    tagged = _with_tag(rect, 1 + has_price if _sales(scene, seat, number) else 0)
    return place(
        f"stall-{number}" if number else "market", tagged, _stall_control(scene, seat, number, where)
    )


def _with_tag(rect: Rect, lines: int) -> Rect:
    """A control's tag is inside it, so that a tap on the tag counts, and cards keep clear of it."""
    return rect.anchored(0, 1, rect.width, rect.height + lines * _TAG_LINE)


def _stall(scene: JungleScene, seat: int, number: int, cell: Rect, size: float) -> Child:
    shop, keeper = scene.state.villages[seat].shops[number - 1], f"keeper-{seat}-{number}"
    # Each sale makes the stock a new piece, which comes from the village's store.
    stock = f"stock-{seat}-{number}-{shop.stock}"
    store = f"{shop.good}-{seat}" if latest(scene, seat, Sold) else None
    label = shop.stock > 0 and h("span.jr-count", counted(f"jr-{shop.good}", shop.stock))
    stand, origin = cell.anchored(0.5, 1, size).moved(0, -4), _origin(scene, seat)
    return [
        piece(keeper, stand, cat(seat, "shop"), data_piece=keeper, data_from=origin),
        label and piece(stock, cell.anchored(0.5, 1, 40, 18), "", label, data_piece=stock, data_from=store),
    ]


def _stall_control(scene: JungleScene, seat: int, number: int, where: str) -> Html:
    """A clear pane over a stall, or with `number` 0 over all of them."""
    t, state, about = scene.t, scene.state, Stalls(seat, number)
    shop, sales = state.villages[seat].shops[number - 1], _sales(scene, seat, number)
    if seat == state.player and scene.allows(DismissShop(number or 1)):
        return _dismissal(scene, DismissShop(number or 1), where)
    if not sales:
        label = shop_words(t, number, shop) if number else t.say("category.shops")
        return thing(label, about=about, data_place=where)
    sell = t.say("board.sell")
    if number and shop.good:
        gain = _tag(sell, amount("star", signed(forecast(state, sales[0]).gain)))
        return scene.move(sales[0], gain, about=about, also="optional", data_place=where)
    label, id_ = t.say("board.sell-to", shop=number) if number else sell, f"jr-sell-{number}"
    return scene.chooser(
        about, label, sales, _tag(sell), otherwise=sales[0], also="optional", id=id_, data_place=where
    )


def _sales(scene: JungleScene, seat: int, number: int) -> list[Sell]:
    offered = scene.offered(Sell) if seat == scene.state.player else ()
    return [sale for sale in offered if number in (0, sale.shop)]


def _dismissal(scene: JungleScene, move: Move, where: str) -> Html:
    """A cat that is sent away does not come back, so this only opens the list."""
    label, opener = scene.t.words(move), move.notation.replace(" ", "_")
    return scene.chooser(
        Dismissal(opener),
        label,
        dismissals(scene),
        otherwise=move,
        also="danger",
        id=f"jr-{opener}",
        data_place=where,
    )


def _dismissed(scene: JungleScene, move: Move) -> Html:
    return sprite(cat(scene.state.seat, move.cat if isinstance(move, DismissHelper) else "shop"))


def _tag(*words: Child) -> Html:
    return h("span.jr-tag", words, aria_hidden=True)
