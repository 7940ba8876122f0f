"""The whole board, and the buttons beside the prompt."""

from collections.abc import Iterable
from itertools import repeat

from ilha import Move
from ilha.jungle_rumble.act import Done, Rest
from ilha.jungle_rumble.events import Fed, RestedForFood, Starved
from ilha.jungle_rumble.feed import Feed, Starve
from ilha.jungle_rumble.state import JungleState
from ilha.jungle_rumble.turn import coming_turns
from ilha.jungle_rumble.wake import Sell, Wake
from ilha_web.games.jungle_rumble.cards import cards
from ilha_web.games.jungle_rumble.position import supply
from ilha_web.games.jungle_rumble.village import large_village, points_lost, small_village
from ilha_web.ui.markup import Child, Html, h
from ilha_web.ui.scene import Scene, thing
from ilha_web.ui.widgets import amount, player, seat_mark, signed, sprite

JungleScene = Scene[JungleState]

_SUPPLY_SPRITES = {"fields": "jr-field-dry", "rivers": "jr-river-piece", "cats": "jr-paw", "shops": "jr-shop"}


def board(scene: JungleScene) -> Html:
    return h(
        ".jr",
        h(
            ".jr-strip",
            _turn_order(scene),
            _supply(scene),
            scene.scores_button(scene.state.scores()[scene.viewer], also=scene.lit("scores")),
        ),
        cards(scene),
        large_village(scene, scene.viewer),
        h(".jr-neighbours", (small_village(scene, seat) for seat in scene.others())),
    )


def _turn_order(scene: JungleScene) -> Child:
    t = scene.t
    return [
        thing(
            t.say("board.named", name=t.say(key), what=t.join(map(t.name, seats))),
            h("span.small", t.say(key)),
            (player(t, seat) if key == "board.this-round" else seat_mark(seat) for seat in seats),
            also="jr-order",
        )
        for key, seats in zip(
            ("board.this-round", "board.next-round"), coming_turns(scene.state), strict=False
        )
    ]


def _supply(scene: JungleScene) -> Html:
    t = scene.t
    piles = (
        thing(t.say(f"supply.{piece}", count=count), amount(_SUPPLY_SPRITES[piece], count))
        for piece, count in supply(scene.state).items()
    )
    return h(".jr-supply", h("span.small", t.say("board.supply")), piles, also=scene.lit("supply"))


def actions(scene: JungleScene) -> Child:
    if not scene.legal:
        return None
    t, state = scene.t, scene.state
    wakes = (
        _playable(state, repeat(Wake(), state.villages[state.seat].asleep)) if scene.allows(Wake()) else []
    )
    sales = (
        _playable(state, _last_sales(scene)) if any(isinstance(move, Sell) for move in scene.legal) else []
    )
    shortcuts = [
        (
            scene.shortcut(
                f"wake-{count}",
                wakes[:count],
                t.say("board.wake-many", count=count),
                amount("jr-food", signed(-count * state.box.wake_cost)),
            )
            for count in range(max(2, len(wakes) - 2), len(wakes) + 1)
        ),
        len(sales) > 1 and scene.shortcut("same-sales", sales, t.say("board.same-sales", count=len(sales))),
    ]
    buttons = (
        scene.button(move, _result(scene, move))
        for move in (Done(), Rest(), Feed(), Starve())
        if scene.allows(move)
    )
    return [not scene.is_guided and shortcuts, buttons]


def _result(scene: JungleScene, move: Move) -> Child:
    """The move's own first event, in a picture."""
    match scene.preview(move).events[:1]:
        case [RestedForFood(food=food)]:
            return amount("jr-food", signed(food))
        case [Fed(food=food)]:
            return amount("jr-food", signed(-food))
        case [Starved(food=food)]:
            return [amount("jr-food", signed(-food)), sprite("jr-penalty"), points_lost(scene, move)]
    return sprite("jr-wake") if isinstance(move, Rest) else None


def _playable(state: JungleState, moves: Iterable[Move]) -> list[Move]:
    """Those of the moves that can be played in turn, before the phase ends."""
    start, found = (state.player, state.phase, state.round), []
    for move in moves:
        if (state.player, state.phase, state.round) == start and move in state.legal_moves():
            found.append(move)
            state = state.preview(move).after
    return found


def _last_sales(scene: JungleScene) -> list[Move]:
    """The decider's sales in the latest earlier round that had any."""
    sales: dict[int, list[Move]] = {}
    for earlier, moment in zip(scene.history, scene.history[1:], strict=False):
        if (
            isinstance(moment.move, Sell)
            and moment.seat == scene.state.player
            and earlier.view.round < scene.state.round
        ):
            sales.setdefault(earlier.view.round, []).append(moment.move)
    return sales[max(sales)] if sales else []
