"""A village's yard: the hut where helpers sleep, those who are awake, and the stalls."""

from ilha import Move
from ilha.jungle_rumble.rules.events import Fed, HelperHired, ShopOpened, Sold, Starved
from ilha.jungle_rumble.rules.feed import DismissHelper, DismissShop
from ilha.jungle_rumble.rules.forecast import forecast
from ilha.jungle_rumble.rules.village import Shop
from ilha.jungle_rumble.rules.wake import Sell, Wake
from ilha.jungle_rumble.text.words import provenance, shop_words
from ilha_web.games.jungle_rumble import previews
from ilha_web.games.jungle_rumble.event_views import latest
from ilha_web.games.jungle_rumble.pictures import MOST_DRAWN, JungleScene, cat, heap, tally, traveller
from ilha_web.ui.markup import Child, Html, classes, h
from ilha_web.ui.scene import Sheet, Subject, thing
from ilha_web.ui.widgets import amount, capital, signed, sprite

_AT_A_GLANCE = 2  # more cats than this may stand close, so a number goes with them
_MOST_STALLS = 5  # that can each be touched; more are touched together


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
        return t.sentences([*stocks, prices, limit, provenance(t, box, "rulings")])

    def sheet(self, scene: JungleScene) -> Sheet | None:
        t = scene.t
        options = [
            previews.option(scene, sale, sprite(f"jr-{sale.good}"), capital(t.words(sale)), with_bill=True)
            for sale in _sales(scene, self.seat, self.number)
        ]
        return (
            Sheet(t.say("board.sell"), [h("p.small", t.say("board.one-kind")), options]) if options else None
        )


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
        note = h("p.small", t.sentences([t.say(f"board.{when}"), provenance(t, state.box, "rulings")]))
        return Sheet(t.say("board.dismiss-title"), [options, note]) if options else None


def dismissals(scene: JungleScene) -> list[Move]:
    return [*scene.offered(DismissHelper), *scene.offered(DismissShop)]


def yard(scene: JungleScene, seat: int) -> Html:
    village = scene.state.villages[seat]
    moves = (
        (*scene.offered(Wake), *scene.offered(Sell), *dismissals(scene)) if seat == scene.state.player else ()
    )
    meal: tuple[int, Fed | Starved] | None = latest(scene, seat, Fed, Starved)

    def draw() -> Child:
        return [household(scene, seat, str(seat)), meal and _serving(*meal)]

    inputs = (
        scene.state.box,
        village.awake,
        village.asleep,
        village.shops,
        moves,
        meal,
        latest(scene, seat, HelperHired, ShopOpened, Sold),
        bool(scene.spot) and seat == scene.viewer,
    )
    return scene.region(".jr-yard", f"jr-yard-{seat}", draw, inputs)


def _serving(decision: int, meal: Fed | Starved) -> Html | None:
    if not meal.food:
        return None
    return traveller(f"meal-{meal.seat}-{decision}", f"food-{meal.seat}", heap("food", meal.food))


def household(scene: JungleScene, seat: int, key: str) -> Child:
    """`key` tells these pieces from those of another picture of the village."""
    shops = scene.state.villages[seat].shops
    if len(shops) > _MOST_STALLS:
        row = [h("span", _stall_face(scene, seat, key, number, shop)) for number, shop in enumerate(shops, 1)]
        places = " ".join([f"stall-{seat}-{number}" for number in range(1, len(shops) + 1)])
        stalls = [h(".jr-market", row, _stall_control(scene, seat, 0), data_place=places)]
    else:
        stalls = [
            h(
                ".jr-stall",
                _stall_face(scene, seat, key, number, shop),
                _stall_control(scene, seat, number),
                data_place=f"stall-{seat}-{number}",
            )
            for number, shop in enumerate(shops, 1)
        ]
    is_lit = seat == scene.viewer
    cats = sum([min(_count(scene, seat, pose), MOST_DRAWN) for pose in ("asleep", "awake")])
    return [
        h(
            ".jr-cats",
            _helpers(scene, seat, key, "asleep"),
            _helpers(scene, seat, key, "awake"),
            also=is_lit and scene.lit("cats"),
            style=f"--cats:{cats};--stalls:{min(len(shops), _MOST_STALLS)}",
        ),
        h(".jr-stalls", stalls, data_place=f"stalls-{seat}"),
    ]


def _origin(scene: JungleScene, seat: int) -> str | None:
    """Where a cat that has just been hired comes from."""
    return "animal-monkey" if latest(scene, seat, HelperHired, ShopOpened) else None


def _count(scene: JungleScene, seat: int, pose: str) -> int:
    village = scene.state.villages[seat]
    return village.awake if pose == "awake" else village.asleep


def _helpers(scene: JungleScene, seat: int, key: str, pose: str) -> Html:
    state, count = scene.state, _count(scene, seat, pose)
    # Numbered from the hut outwards, so that a cat is seen to walk from one group to the other.
    first = state.villages[seat].asleep if pose == "awake" else 0
    drawn = min(count, MOST_DRAWN)
    travel = {"data_from": _origin(scene, seat), "data_to": "animal-monkey"} if key == str(seat) else {}
    cats = (
        h("span", sprite(cat(seat, pose)), id=f"cat-{key}-{n}-{pose}", data_piece=f"cat-{key}-{n}", **travel)
        for n in range(first, first + drawn)
    )
    face = [
        pose == "asleep" and sprite("jr-hut", "jr-hut"),
        h("span.jr-litter", cats),
        tally(count),
    ]
    also = f"jr-helpers {pose} {classes(crowd=count > _AT_A_GLANCE)}"
    control = _helpers_control(scene, seat, pose)
    return h("div", face, control, also=also, data_place=f"{pose}-{seat}", style=f"--count:{drawn}")


def _helpers_control(scene: JungleScene, seat: int, pose: str) -> Html:
    """Like a stall's, it lies over the cats, so that their pictures are left alone when it changes."""
    t, state, about = scene.t, scene.state, Helpers(seat, pose)
    if seat == state.player and pose == "asleep" and scene.allows(Wake()):
        price = _tag(t.say("board.wake-one"), previews.changes(forecast(state, Wake())))
        return scene.move(Wake(), price, about=about, also="optional")
    if seat == state.player and scene.allows(DismissHelper(pose)):
        return _dismissal(scene, DismissHelper(pose))
    return thing(t.say(f"board.{pose}", count=_count(scene, seat, pose)), about=about)


def _stall_face(scene: JungleScene, seat: int, key: str, number: int, shop: Shop) -> Child:
    # Each sale makes the stock a new piece, which comes from the village's store.
    piece = {
        "data_piece": f"stock-{key}-{number}-{shop.stock}",
        "data_from": f"{shop.good}-{seat}" if latest(scene, seat, Sold) else None,
    }
    stock = shop.stock > 0 and h("span.jr-count", amount(f"jr-{shop.good}", shop.stock), **piece)
    keeper = h(
        "span.jr-keeper",
        sprite(cat(seat, "shop")),
        data_piece=f"keeper-{key}-{number}",
        data_from=_origin(scene, seat),
    )
    return [keeper, stock]


def _stall_control(scene: JungleScene, seat: int, number: int) -> Html:
    t, state, about = scene.t, scene.state, Stalls(seat, number)
    shop, sales = state.villages[seat].shops[number - 1], _sales(scene, seat, number)
    if seat == state.player and scene.allows(DismissShop(number or 1)):
        return _dismissal(scene, DismissShop(number or 1))
    if not sales:
        return thing(shop_words(t, number, shop) if number else t.say("category.shops"), about=about)
    sell = t.say("board.sell")
    if number and shop.good:
        gain = _tag(sell, amount("star", signed(forecast(state, sales[0]).gain)))
        return scene.move(sales[0], gain, about=about, also="optional")
    label, id_ = t.say("board.sell-to", shop=number) if number else sell, f"jr-sell-{number}"
    return scene.chooser(about, label, sales, _tag(sell), otherwise=sales[0], also="optional", id=id_)


def _sales(scene: JungleScene, seat: int, number: int) -> list[Sell]:
    offered = scene.offered(Sell) if seat == scene.state.player else ()
    return [sale for sale in offered if number in (0, sale.shop)]


def _dismissal(scene: JungleScene, move: Move) -> Html:
    """A cat that is sent away does not come back, so this only opens the list."""
    label, opener = scene.t.words(move), move.notation.replace(" ", "_")
    return scene.chooser(
        Dismissal(opener), label, dismissals(scene), otherwise=move, also="danger", id=f"jr-{opener}"
    )


def _dismissed(scene: JungleScene, move: Move) -> Html:
    return sprite(cat(scene.state.seat, move.cat if isinstance(move, DismissHelper) else "shop"))


def _tag(*words: Child) -> Html:
    return h("span.jr-tag", words, aria_hidden=True)
