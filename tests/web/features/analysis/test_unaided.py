"""Set-up's switch that turns hints and analysis off until the game ends."""

import ilha
from ilha_web.features.analysis import OpenReview
from ilha_web.features.setup import commands as setup
from ilha_web.table import commands as do
from ilha_web.ui import routes
from ilha_web.ui.feature_commands import AskHint
from web.fake_browser import Tab
from web.seating import RUMBLE, choose_sitter, game_after, notice, saved_codes, say, tab_at


def test_it_is_offered_with_other_people_and_goes_into_the_link():
    tab = Tab()
    tab.press(routes.Setup(RUMBLE))
    assert not tab.all('[data-set="set-unaided"]')
    choose_sitter(tab, 1)
    tab.fill(setup.SetUnaided(True))
    tab.submit(setup.Start())
    assert ilha.load(tab.fragment).tags.is_unaided


def test_a_game_against_bots_keeps_its_hints_whatever_was_chosen_before():
    tab = Tab()
    tab.press(routes.Setup(RUMBLE))
    choose_sitter(tab, 1)
    tab.fill(setup.SetUnaided(True))
    choose_sitter(tab, 1, "pudding")
    tab.submit(setup.Start())
    assert not tab.game.tags.is_unaided


def test_whoever_opens_the_game_is_told_and_gets_no_help():
    game = game_after(10, is_unaided=True)
    tab = tab_at(game)
    assert notice(tab, "terms") == tab.tip("#hint.off") == say("unaided.notice")
    for command in (AskHint(), OpenReview(), do.Branch(4)):
        tab.signal(command)
    assert not tab.requests and not tab.all("dialog, #hints")
    assert saved_codes(tab) == [game.code()]
    assert not Tab(f"{game.code()}/review").requests


def test_help_comes_back_when_the_game_is_over():
    tab = tab_at(game_after(None, is_unaided=True))
    assert not tab.all("#hint.off")
    tab.click("#review")
    assert tab.requests[-1]["job"] == "review"
