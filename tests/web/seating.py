"""Games to open in a tab, and what a tab shows of them."""

from itertools import islice

import ilha
from engine.playing import decisions
from ilha.core.tags import Tags
from ilha.text import Speaker
from ilha_web.saves import Saves
from web.fake_browser import Tab

RUMBLE, TEA = "jungle-rumble", "formosa-tea"
say = Speaker("en").say


def game_after(count=0, name=RUMBLE, players=2, seed=1, **tags):
    """After that many random decisions; finished, with None. One seed gives one line of play."""
    game = ilha.new_game(name, players, seed=seed)
    game.tags = Tags(**{"id": "c0ffee123456"} | tags)
    for _ in islice(decisions(game, seed), None if count is None else count + 1):
        pass
    return game


def tab_at(game, storage=None, pace="instant", **facts):
    tab = Tab(storage=storage, **facts)
    tab.signal("set", "setting", "pace", pace)
    tab.go_to(game.code())
    return tab


def play_first(tab, count=1):
    for _ in range(count):
        tab.play(tab.game.legal_moves()[0])


def decider(tab):
    return tab.attribute("#table", "data-decider").split()[0]


def decisions_shown(tab):
    return int(tab.attribute("#table", "data-decision"))


def saved_codes(tab):
    return sorted(save.code for save in Saves(tab).entries().values() if save)


def notice(tab, topic):
    return tab.text(f"#notice-{topic} p")


def paste(tab, text):
    if not tab.all("#home"):
        tab.press("home")
    tab.submit("paste", text)
