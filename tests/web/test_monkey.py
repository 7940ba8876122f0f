"""An impatient user, who presses anything, types anything, goes Back and reloads."""

import random
from dataclasses import replace

import pytest

from ilha.core.tags import Showing
from ilha_web.platform import signals
from ilha_web.platform.wire import Command
from ilha_web.screens import routes
from ilha_web.screens.table.commands import Step
from ilha_web.ui.commands import Redo, Undo
from web.fake_browser import Tab
from web.seating import RUMBLE, TEA, game_after

CONTROLS = "[data-do], [data-move], [data-opens], [data-set], [data-submit]"
TYPED = ("", "3", "-1", "小林", '"><img src=x>{0}')
KEYS = (Undo(), Redo(), Step(-1), Step(1))


def watched(game):
    game.tags = replace(game.tags, id="", showing=Showing(5, TYPED[-1], ((6, TYPED[-1]),)))
    return game


STARTS = {
    "home": lambda: "",
    "bots": lambda: game_after(20, TEA, bots=("", "beginner")).code(),
    "link": lambda: game_after(20, players=3, receiver=1).code(),
    "match": lambda: game_after(None, match=()).code(),
    "viewer": lambda: watched(game_after(30, TEA)).code(),
    "lesson": lambda: routes.Learn(RUMBLE).address(),
    "puzzle": lambda: routes.Puzzle(RUMBLE, 1).address(),
}


class Offline(Tab):
    def load_mail(self):
        pass  # it never arrives


def kind_of(control):
    data = control.attributes
    return (data.get("data-do") or data.get("data-set") or data.get("data-submit") or "board").split()[0]


def use_a_control(tab, dice):
    """Each kind is as likely as another, or the board would take nearly every turn."""
    within = tab.find("dialog" if tab.all("dialog") else "body")
    usable = [one for one in within.css(CONTROLS) if one.attributes.get("aria-disabled") != "true"]
    kind = dice.choice(sorted({*map(kind_of, usable)}))
    control = dice.choice([one for one in usable if kind_of(one) == kind])
    data = control.attributes
    if wire := data.get("data-set") or data.get("data-submit"):
        filled = [] if control.tag == "form" and not control.css("[name=value]") else [value(control, dice)]
    elif "data-do" in data:
        wire, filled = data["data-do"], []
    else:
        wire, filled = (
            ("play", [data["data-move"]]) if "data-move" in data else ("open-sheet", [data["data-opens"]])
        )
    if command := Command.read(wire, *filled):
        tab.signal(command)


def value(field, dice):
    data = field.attributes
    if field.tag == "select":
        return dice.choice(field.css("option")).attributes["value"] or ""
    if data.get("type") == "range":
        return str(dice.randint(0, int(data["max"])))
    return dice.choice(
        {"radio": [data.get("value") or ""], "checkbox": ["", "on"]}.get(data.get("type"), TYPED)
    )


def fidget(tab, dice):
    """Returns the tab, which is a new one after a reload."""
    roll = dice.random()
    if roll < 0.04:
        tab = Offline(tab.fragment, tab.storage)
        assert not tab.all("#notice-link:not(:has(.primary))"), "its own address was refused"
    elif roll < 0.12:
        tab.signal(signals.Uncover())
    elif roll < 0.18 and not tab.all("dialog"):
        tab.signal(dice.choice(KEYS))
    elif roll < 0.26 and tab.timers:
        tab.ring(dice.choice(list(tab.timers)))
    elif roll < 0.4 and tab.job and tab.requests[-1]["job"] == "play":  # the other jobs take seconds
        tab.hear(1)
    else:
        use_a_control(tab, dice)
    assert not tab.all('img[src="x"]')
    return tab


@pytest.mark.parametrize("start", STARTS)
def test_nothing_that_can_be_pressed_breaks_the_page(start):
    dice, address = random.Random(start), STARTS[start]()
    tab = Offline(address)
    for _ in range(4):
        tab.go_to(address)
        for _ in range(25):
            tab = fidget(tab, dice)
