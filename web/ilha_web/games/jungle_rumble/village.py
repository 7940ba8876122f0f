"""One village large, with its moves on its own cats and shops, and the others small."""

from ilha import Move
from ilha.jungle_rumble.components import GOODS
from ilha.jungle_rumble.feed import DismissHelper, DismissShop
from ilha.jungle_rumble.state import JungleState
from ilha.jungle_rumble.village import Shop
from ilha.jungle_rumble.wake import Sell, Wake
from ilha_web.games import plain
from ilha_web.games.jungle_rumble.land import plain_map, village_map
from ilha_web.games.jungle_rumble.pictures import cat
from ilha_web.games.jungle_rumble.position import bill_words, shop_words
from ilha_web.ui.markup import Child, Html, classes, h
from ilha_web.ui.scene import Scene, thing
from ilha_web.ui.widgets import amount, icon, player, signed, sprite

JungleScene = Scene[JungleState]


def large_village(scene: JungleScene, seat: int) -> Html:
    t, village = scene.t, scene.state.villages[seat]
    shops = [_shop(scene, seat, number, shop) for number, shop in enumerate(village.shops, 1)]
    return h(
        "section.jr-village",
        h(
            ".jr-household",
            h("header", h("h2", player(t, seat)), _stores(scene, seat)),
            _bill(scene, seat),
            h(
                ".jr-cats",
                _helpers(scene, seat, "awake"),
                _helpers(scene, seat, "asleep"),
                also=scene.lit("cats"),
            ),
            bool(shops) and h(".jr-shops", shops, also=scene.lit("shops")),
        ),
        village_map(scene, seat),
        also=f"seat-{seat}",
        data_owner=seat,
    )


def small_village(scene: JungleScene, seat: int) -> Html:
    state = scene.state
    now, before = state.villages[seat], scene.before.villages[seat]
    counts = (
        ("jr-food", now.food, before.food),
        ("jr-gold", now.gold, before.gold),
        ("jr-bowl", now.bill(state.box), before.bill(state.box)),
        (cat(seat, "awake"), now.awake, before.awake),
        (cat(seat, "asleep"), now.asleep, before.asleep),
        ("jr-shop", len(now.shops), len(before.shops)),
        *([("jr-penalty", now.penalties, before.penalties)] if now.penalties else []),
    )
    figures = (
        h("span", amount(picture, count), also=classes(changed=count != was))
        for picture, count, was in counts
    )
    return plain.look_at(
        scene,
        seat,
        player(scene.t, seat),
        h("span.figures", figures),
        plain_map(now.land, before.land),
        also=f"jr-neighbour seat-{seat} {classes(deciding=seat == state.player)}",
    )


def _stores(scene: JungleScene, seat: int) -> Html:
    t, village, points = scene.t, scene.state.villages[seat], scene.state.box.points
    return h(
        ".jr-stores",
        thing(
            t.say("board.food", count=village.food, per=points.food_per_point),
            amount("jr-food", village.food),
        ),
        thing(t.say("board.gold", count=village.gold, points=points.gold), amount("jr-gold", village.gold)),
        village.penalties > 0
        and thing(
            t.say("board.penalties", count=village.penalties, points=signed(points.penalty)),
            amount("jr-penalty", village.penalties),
        ),
    )


def _bill(scene: JungleScene, seat: int) -> Html:
    t, box, village = scene.t, scene.state.box, scene.state.villages[seat]
    short = village.shortfall(box)
    verdict = (
        [icon("warning"), t.say("board.short", short=short)]
        if short
        else [icon("check"), t.say("board.covered")]
    )
    sum_ = t.say("board.bill-brief", eaten=village.cats * box.food_per_cat, watered=len(village.land.watered))
    return thing(
        bill_words(t, box, village),
        sprite("jr-bowl"),
        h("span.words", h("strong", t.say("board.bill", bill=village.bill(box))), h("span.small", sum_)),
        h("span.verdict", verdict),
        also=f"jr-bill {classes(short=short)} {scene.lit('bill')}",
    )


def _helpers(scene: JungleScene, seat: int, pose: str) -> Html:
    t, state, village = scene.t, scene.state, scene.state.villages[seat]
    first, count = (0, village.awake) if pose == "awake" else (village.awake, village.asleep)
    # Numbered across both groups, so that a cat is seen to walk from one to the other.
    cats = h(
        "span.litter",
        (h("span", sprite(cat(seat, pose)), data_piece=f"cat-{seat}-{first + n}") for n in range(count)),
    )
    face = [h("span.small", t.say(f"board.{pose}", count=count)), cats]
    about = t.say(f"board.about-{pose}", count=count, cost=state.box.wake_cost)
    if seat == state.player:
        if pose == "asleep" and scene.allows(Wake()):
            price = _tag(t.say("board.wake-one"), -state.box.wake_cost)
            return plain.play(scene, Wake(), face, price, also="jr-helpers optional", about=about)
        if scene.allows(DismissHelper(pose)):
            return _dismissal(scene, DismissHelper(pose), face, "jr-helpers")
    return thing(about, face, also="jr-helpers")


def _shop(scene: JungleScene, seat: int, number: int, shop: Shop) -> Html:
    t, state = scene.t, scene.state
    points = state.box.points
    face = [sprite(cat(seat, "shop"), "keeper"), shop.stock > 0 and amount(f"jr-{shop.good}", shop.stock)]
    about = t.sentences(
        [shop_words(t, number, shop), t.say("board.about-shop", food=points.sold_food, gold=points.sold_gold)]
    )
    if seat != state.player:
        return h(".jr-shop", thing(about, face))
    if scene.allows(DismissShop(number)):
        return h(".jr-shop", _dismissal(scene, DismissShop(number), face, ""))
    sales = (
        plain.play(
            scene,
            Sell(number, good),
            h("span.small", t.say("board.sell")),
            sprite(f"jr-{good}"),
            also="jr-sale optional",
        )
        for good in GOODS
        if shop.good in ("", good)
    )
    return h(".jr-shop", thing(about, face), sales)


def _dismissal(scene: JungleScene, move: Move, face: Child, also: str) -> Html:
    price = _tag(scene.t.say("board.dismiss"), scene.state.box.dismissal_food)
    return plain.play(scene, move, face, price, points_lost(scene, move), also=f"{also} danger")


def points_lost(scene: JungleScene, move: Move) -> Html:
    """What a hungry village gives up for good. Its food is shown as food."""
    seat = scene.state.seat
    now, then = scene.state.score_sheet(seat), scene.preview(move).after.score_sheet(seat)
    points = sum(then[category] - now[category] for category in ("cats", "shops", "penalties"))
    return h("span.jr-loss", scene.t.say("board.points", points=signed(points)))


def _tag(words: str, food: int) -> Html:
    return h("span.tag", words, amount("jr-food", signed(food)))
