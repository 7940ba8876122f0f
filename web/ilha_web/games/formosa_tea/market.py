"""Where tea is sold: the harbour's merchants and export spaces, and the domestic road."""

from ilha import Move
from ilha.formosa_tea import words
from ilha.formosa_tea.components import GRADES, MERCHANT_COLUMNS, Components, Merchant
from ilha.formosa_tea.events import DomesticMoved
from ilha.formosa_tea.state import TeaState
from ilha.formosa_tea.trade import SALES, Block, Export, Sell
from ilha.text import Speaker
from ilha_web.games import plain
from ilha_web.games.formosa_tea import pictures
from ilha_web.ui.markup import Child, Html, classes, group, h
from ilha_web.ui.scene import Scene, remembered, thing
from ilha_web.ui.widgets import amount, capital, icon, seat_mark, signed, sprite

TeaScene = Scene[TeaState]


def harbour(scene: TeaScene) -> Html:
    t, state = scene.t, scene.state
    exports = [move for move in scene.legal if isinstance(move, Export)]
    exports.sort(key=lambda move: (-GRADES.index(move.grade), move.merchant, move.berth))
    merchants = (
        _merchant(scene, queue[place], place, exports) if place < len(queue) else h("span")
        for queue in state.queues
        for place in reversed(range(MERCHANT_COLUMNS))
    )
    return h(
        "section.ft-harbour",
        h(
            ".ft-berths",
            thing(
                t.say("board.about-harbour"),
                sprite("ft-ship"),
                h("b", t.say("board.harbour")),
                also="ft-sign",
            ),
            (_berth(scene, index, exports) for index in range(len(state.berths))),
        ),
        h(".ft-queue-names.small", h("span", t.say("board.queue")), h("b", t.say("board.buying"))),
        h(".ft-merchants", merchants),
        aria_label=t.say("board.harbour"),
        also=scene.lit("harbour"),
    )


def _merchant(scene: TeaScene, number: int, place: int, exports: list[Export]) -> Html:
    t, state = scene.t, scene.state
    card, estate = state.box.merchant(number), state.estates[scene.viewer]
    offer = words.best_offer(card, estate)
    face, about = _merchant_face(card, offer), words.merchant(t, card, offer, place)
    fresh = not any(number in queue for queue in scene.before.queues)
    also = f"ft-merchant {classes(waiting=place, fresh=fresh)}"
    if place:
        return h("span", thing(about, face, also=also), data_piece=f"merchant-{number}")
    free = next((index for index, docker in enumerate(state.berths, 1) if docker is None), 1)
    control = plain.choose(
        scene,
        f"merchant-{number}",
        t.say("board.export-to", number=number, cubes=words.cubes(t, card.wants)),
        [move for move in exports if move.merchant == number],
        face,
        option=lambda move: _export(scene, move),
        otherwise=Export(free, number, GRADES[0]),
        about=about,
        note=t.say("board.choose-berth"),
        also=also,
    )
    return h("span", control, data_piece=f"merchant-{number}")


@remembered
def _merchant_face(card: Merchant, offer: int | None) -> Html:
    return group(
        pictures.portrait(card.number),
        h("span.name", f"#{card.number}"),
        h("span.wants", pictures.counted(card.wants, "chest")),
        h("span.pays", "·".join(map(str, card.points)), sprite(f"ft-cube-{card.tea}")),
        offer is not None and h("span.offer", icon("check"), offer),
    )


def _berth(scene: TeaScene, index: int, exports: list[Export]) -> Html:
    t, state, block = scene.t, scene.state, Block(index + 1)
    docker = state.berths[index]
    # A tutorial points at the merchant instead.
    through = [move for move in exports if move.berth == index + 1 and not scene.is_guided]
    return plain.choose(
        scene,
        f"berth-{index + 1}",
        t.say("board.berth-name", berth=index + 1),
        [*through, block],
        h("span.name", index + 1),
        pictures.effect(state.box.export_rewards[index]),
        docker and pictures.worker(docker.seat, docker.role),
        option=lambda move: _export(scene, move),
        otherwise=block,
        about=words.berth(t, state, index),
        also=f"ft-berth optional {classes(idle_berth=not through)}",
    )


def _export(scene: TeaScene, move: Move) -> Child:
    t, box = scene.t, scene.state.box
    if not isinstance(move, Export):
        return [h("strong", capital(t.words(move))), h("span.small", t.say("board.block-why"))]
    card, reward = box.merchant(move.merchant), box.export_rewards[move.berth - 1]
    points = card.points[GRADES.index(move.grade)]
    heading = h(
        "strong.row",
        pictures.counted(card.wants, "chest"),
        pictures.grade(t, move.grade),
        t.say("board.points", points=points),
    )
    berth = t.say("board.berth-name", berth=move.berth)
    gain = t.say("board.berth-gives", berth=berth, effect=t.words(reward)) if reward else berth
    seat = scene.state.player or 0
    total = scene.preview(move).after.scores()[seat] - scene.state.scores()[seat]
    bonus = total != points and h("span.small", t.say("board.with-bonus", points=total))
    return [heading, h("span.small.player", pictures.effect(reward), gain), bonus]


def road(scene: TeaScene) -> Html:
    t, box = scene.t, scene.state.box
    cart = plain.choose(
        scene,
        "cart",
        t.say("board.sell"),
        [Sell(leaves) for leaves in SALES],
        sprite("ft-cart"),
        h("span.name", t.say("board.sell")),
        h("span.masters", (seat_mark(pedlar.seat) for pedlar in scene.state.pedlars)),
        option=lambda move: _sale(scene, move),
        otherwise=Sell(
            max(scene.state.estates[scene.viewer].store.items(), key=lambda entry: sum(entry[1]))[0]
        ),
        about=t.say("board.cart"),
        also="ft-cart",
    )
    markers = [estate.domestic for estate in scene.state.estates]
    spaces = (
        _road_space(t, box, space, tuple(seat for seat, at in enumerate(markers) if at == space))
        for space in range(len(box.domestic_points))
    )
    return h(
        "section.ft-road",
        cart,
        h(".spaces", spaces),
        aria_label=t.say("box-table.domestic"),
        also=scene.lit("road"),
    )


@remembered
def _road_space(t: Speaker, box: Components, space: int, here: tuple[int, ...]) -> Html:
    points, reward = box.domestic_points[space], box.domestic_rewards[space]
    about = [
        t.say("board.road-space", space=space, points=points),
        t.say("board.reward", effect=words.effect(t, reward)) if reward else "",
        t.say("board.here", seats=t.join(map(t.name, here))) if here else "",
    ]
    markers = (h("span", seat_mark(seat), data_piece=f"pedlar-{seat}") for seat in here)
    return thing(
        t.sentences(about),
        h("span.amount", h("b", points), pictures.effect(reward)),
        h("span.markers", markers),
    )


def _sale(scene: TeaScene, move: Move) -> Child:
    assert isinstance(move, Sell)
    t, state = scene.t, scene.state
    moved = next(event for event in scene.preview(move).events if isinstance(event, DomesticMoved))
    start = state.estates[moved.seat].domestic
    passed = [reward for reward in state.box.domestic_rewards[start + 1 : moved.position + 1] if reward]
    gain = amount("ft-effect-points", signed(moved.points - state.box.domestic_points[start]))
    heading = h(
        "strong.row", pictures.counted(SALES[move.leaves], "chest"), "→", gain, map(pictures.effect, passed)
    )
    return [heading, h("span.small", t.sentences(scene.outcome(move)))]
