"""Games to open in a tab, and what a tab shows of them. A tab takes the seat that a link names."""

from itertools import islice

import ilha
from engine.playing import decisions
from ilha.core.tags import Tags
from ilha.text import Translator
from ilha_web.features.home.commands import Paste
from ilha_web.features.saves import screen as shelved
from ilha_web.features.setup import commands as setup
from ilha_web.storage.saves import Saves
from ilha_web.table import commands as do
from ilha_web.table.log import OpenTurn, ShowWholeLog
from ilha_web.ui import routes
from ilha_web.ui.app_commands import Choose
from ilha_web.ui.cast import character_of
from web.fake_browser import Tab

RUMBLE, TEA = "jungle-rumble", "formosa-tea"
say = Translator("en").say


def game_after(count=0, name=RUMBLE, players=2, seed=1, **tags):
    """After that many random decisions; finished, with None. One seed gives one line of play."""
    game = ilha.new_game(name, players, seed=seed)
    game.tags = Tags(**{"id": "c0ffee123456"} | tags)
    for _ in islice(decisions(game, seed), None if count is None else count + 1):
        pass
    return game


def tab_at(game, storage=None, pace="instant", **facts):
    tab = Tab(storage=storage, **facts)
    tab.signal(Choose("pace", pace))
    tab.go_to(game.code())
    if tab.all("#dialog-which-player"):
        tab.click(".primary")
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


def go_home(tab):
    if tab.all("#table"):
        tab.click("#menu")
    tab.press(routes.Home())


def go_to_saves(tab):
    if not tab.all("#saves"):
        if not tab.all("#home"):
            go_home(tab)
        tab.press(routes.Saves())


def choose_sitter(tab, row, character=""):
    """At set-up, gives a row to the character with that id, or else to a person."""
    one = character_of(tab.app.screen.t.game, character)
    tab.press(setup.ChooseSitter(row))
    tab.press(setup.SetSitter(row, one.level, one.style) if one else setup.SetSitter(row))


def rename(tab, title):
    """The first save in the list."""
    go_to_saves(tab)
    slot = tab.find(".saves li").id.removeprefix("save-")
    tab.press(shelved.Rename(slot))
    tab.submit(shelved.SetTitle(slot, title))


def open_log(tab):
    if not tab.all("#log"):
        tab.click("#open-log")
    if tab.all("#log .link"):
        tab.press(ShowWholeLog())


def look_back_to(tab, decisions):
    open_log(tab)
    starts = [int(turn.id.removeprefix("turn-")) for turn in tab.all("#log .turn")]
    tab.press(OpenTurn(max(start for start in starts if start <= decisions)))
    tab.press(do.Show(decisions))


def paste(tab, text):
    if not tab.all("#home"):
        go_home(tab)
    tab.submit(Paste(text))
