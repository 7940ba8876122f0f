"""What to do now, and the buttons that do it."""

from typing import Any

from ilha.text import Translator
from ilha_web.table import commands as do
from ilha_web.table.ending import verdict
from ilha_web.table.session import match
from ilha_web.table.session.drivers import Decider
from ilha_web.table.session.policy import Can
from ilha_web.table.table import Prompt, Table
from ilha_web.ui.markup import Child
from ilha_web.ui.scene import Scene
from ilha_web.ui.widgets import button, checkbox, tool


def usual_prompt(table: Table, scene: Scene[Any], board_actions: Child) -> Prompt:
    t, session, seat = scene.t, table.session, scene.state.player
    if table.shown is not None:
        return _looking_back(t, table, table.shown)
    if seat is None:
        return _over(table, scene)
    name = t.name(seat)
    if session.decider is Decider.HERE:
        return Prompt(table.view.prompt(scene) or t.words(scene.state.prompt()), board_actions)
    if session.decider is Decider.LINK:
        play_here = button(do.TakeSeat(seat), t.say("table.play-here"), id="play-here")
        if not session.seats:
            return Prompt(t.say("table.waiting", seat=name), play_here)
        return Prompt(t.say("table.send-on", seat=name), [play_here, table.feature_buttons(table, "sending")])
    is_paused = table.session.bots.is_paused
    pause = button(do.Pause(not is_paused), t.say("table.resume" if is_paused else "table.pause"), id="pause")
    return Prompt(
        t.say("table.paused" if is_paused else "table.thinking", seat=name),
        (is_paused or not session.people_here()) and pause,
        not is_paused and tool(do.FastForward(), "skip", t.say("table.skip"), id="skip"),
    )


def _over(table: Table, scene: Scene[Any]) -> Prompt:
    t, owed = scene.t, table.session.result_is_owed_to()
    result = tool(do.ToggleEnding(), "list", verdict(t, scene.state), id="result-button")
    after_match = "match.next" if match.goes_on(table.game) else "match.again"
    onward = t.say("table.again" if table.game.tags.match is None else after_match)
    again = button(do.Again(), onward, also="primary" if owed is None else "", id="again")
    return Prompt("", [table.feature_buttons(table, "result"), again], result)


def _looking_back(t: Translator, table: Table, shown: int) -> Prompt:
    steps = [
        tool(do.Show(0), "first", t.say("table.first"), also="roomy"),
        tool(do.Step(-1), "back", t.say("table.back"), id="back", data_repeats=True),
        tool(do.Step(1), "forward", t.say("table.forward"), id="forward", data_repeats=True),
        tool(do.ShowPresent(), "last", t.say("table.present"), id="present", data_next=True),
    ]
    can_branch, count = table.session.allows(Can.BRANCH), len(table.game.moves)
    branch = can_branch and button(do.Branch(shown), t.say("table.branch"), id="branch")
    return Prompt(
        t.say("table.position", number=shown, count=count),
        [table.feature_buttons(table, "history"), branch],
        steps,
    )


def order_offer(table: Table, scene: Scene[Any]) -> Child:
    """The standing order that would have spared this decision, offered where it is missed."""
    seat = scene.state.player
    if seat is None or not scene.legal or not table.session.allows(Can.GIVE_ORDERS):
        return None
    # An order for one round only would be offered at every turn, so it is left to the menu.
    lasting = (name for name, words in scene.state.open_orders(()).items() if name == words)
    order = next((name for name in lasting if scene.state.standing_move([name])), None)
    if order is None:
        return None
    return checkbox(do.AcceptOrder(seat, order, False), scene.t.term("order", order))
