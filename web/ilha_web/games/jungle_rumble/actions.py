"""The prompt, and the buttons beside it."""

from collections.abc import Iterable
from itertools import repeat

from ilha import Move
from ilha.jungle_rumble.rules.act import Done, LayField, LayRiver, Rest
from ilha.jungle_rumble.rules.feed import Feed, Starve
from ilha.jungle_rumble.rules.forecast import forecast
from ilha.jungle_rumble.rules.state import JungleState
from ilha.jungle_rumble.rules.wake import Sell, Take, Wake
from ilha_web.games.jungle_rumble import previews
from ilha_web.games.jungle_rumble.pictures import JungleScene
from ilha_web.games.jungle_rumble.yard import Dismissal, dismissals
from ilha_web.ui.markup import Child, Html, h
from ilha_web.ui.widgets import amount, signed


def prompt(scene: JungleScene) -> str:
    """It names waking and selling only if they are open, and says how to follow where no button does."""
    t, can_wake, can_sell = scene.t, scene.allows(Wake()), bool(scene.offered(Sell))
    if scene.allows(Rest()) and scene.offered(LayField, LayRiver):
        return t.say(f"open-prompt.follow-{scene.state.card}", seat=t.name(scene.state.seat))
    if not scene.offered(Take) or (can_wake and can_sell):
        return ""
    key = "take-or-wake" if can_wake else "take-or-sell" if can_sell else "take"
    return t.say(f"open-prompt.{key}", seat=t.name(scene.state.seat))


def actions(scene: JungleScene) -> Child:
    if not scene.legal:
        return None
    t, cats = scene.t, dismissals(scene)
    dismiss = bool(cats) and scene.chooser(
        Dismissal("button"),
        "",
        cats,
        t.say("board.dismiss"),
        otherwise=cats[0],
        also="button",
        id="jr-dismiss",
    )
    buttons = (_button(scene, move) for move in (Done(), Rest(), Feed(), Starve()) if scene.allows(move))
    return [not scene.is_guided and _shortcuts(scene), dismiss, buttons]


def _button(scene: JungleScene, move: Move) -> Html | None:
    t, said = scene.t, forecast(scene.state, move)
    said = previews.goods_only(said) if isinstance(move, Rest) else said
    wakes = isinstance(move, Rest) and not said.food
    note = previews.fate(t, said) or (t.say("board.one-wakes") if wakes else "")
    has_result = bool(note or previews.changes(said))
    return scene.button(move, has_result and h("small", previews.result(t, said), note), also="jr-action")


def _shortcuts(scene: JungleScene) -> Child:
    t, state = scene.t, scene.state
    wakes = (
        _playable(state, repeat(Wake(), state.villages[state.seat].asleep)) if scene.allows(Wake()) else []
    )
    sales = _playable(state, _last_sales(scene)) if scene.offered(Sell) else []
    count, price = len(wakes), amount("jr-food", signed(-len(wakes) * state.box.wake_cost))
    return [
        count > 1 and scene.shortcut(f"wake-{count}", wakes, t.say("board.wake-many", count=count), price),
        len(sales) > 1 and scene.shortcut("same-sales", sales, t.say("board.same-sales", count=len(sales))),
    ]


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
