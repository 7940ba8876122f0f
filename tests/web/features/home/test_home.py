"""The home screen: what each game's main button does, and what shows for whom."""

import time

import pytest
from selectolax.lexbor import LexborHTMLParser

from ilha.puzzle.shipped import numbered
from ilha.registry import GAMES, rules_of
from ilha_web.features.home.commands import OpenTools
from ilha_web.features.home.front import first_screens
from ilha_web.features.home.visitor import Standing
from ilha_web.features.setup import commands as setup
from ilha_web.storage import solved
from ilha_web.storage.journey import Progress
from ilha_web.storage.saves import Save, Saves
from ilha_web.ui import routes
from web.fake_browser import Tab
from web.seating import RUMBLE, TEA, choose_sitter, game_after, go_home, play_first, tab_at


def main_route(tab, game):
    return Standing.read(tab.app.services.store, game).route()


def with_save(game, age=0, tab=None):
    tab = tab or Tab()
    Saves(tab).put(game.tags.id, Save.of(game, game.code())._replace(time=int(time.time()) - age))
    return tab.reloaded()


@pytest.mark.parametrize("game", GAMES)
def test_a_newcomer_sees_one_way_into_each_game_and_it_teaches(game):
    tab = Tab()
    assert len(tab.all(f'[data-play="{game}"]')) == 1 and not tab.all("#practice, .to-journey")
    tab.click(f'[data-play="{game}"]')
    assert tab.all("#table") and tab.fragment == Tab(routes.Learn(game).address()).fragment


def test_the_page_that_the_build_draws_is_a_newcomers():
    built = LexborHTMLParser(first_screens(has_static_pages=False)["en"])
    assert built.css_first("main").html == Tab().find("main").html


def test_the_game_played_last_comes_first_and_its_button_continues_it():
    tea = game_after(3, TEA, id="b" * 12, bots=("", "master"))
    tab = with_save(tea, tab=with_save(game_after(3), age=60))
    assert [box.id for box in tab.all(".game-box")] == [f"box-{TEA}", f"box-{RUMBLE}"]
    assert "Captain Hai" in tab.text(f'[data-play="{TEA}"]') and not tab.all("#practice")
    tab.click("[data-play]")
    assert tab.game.tags.id == tea.tags.id


def test_after_a_finished_game_the_button_repeats_the_last_set_up():
    tab = with_save(game_after(None))
    tab.press(routes.Setup(RUMBLE))
    choose_sitter(tab, 1, "chilli")
    tab.fill(setup.SetName(0, "Mei"))
    go_home(tab)
    assert "Chilli" in tab.text("[data-play]")
    tab.click("[data-play]")
    assert {"Mei", "regular", "hunter"} <= {*tab.game.tags.names, *tab.game.tags.bots, *tab.game.tags.styles}


def test_the_journey_goes_on_until_a_game_of_ones_own_is_newer():
    tab = Tab()
    Progress(tab, TEA).add_stars(1, 2)
    assert main_route(tab, TEA) == routes.Journey(TEA, 2) and main_route(tab, RUMBLE) == routes.Learn(RUMBLE)
    Progress(tab, TEA).keep_in_play(4, "code")
    game = game_after(3, TEA)
    assert main_route(with_save(game, 60, tab), TEA) == routes.Journey(TEA, 4)
    tab = with_save(game, -60, tab)
    assert main_route(tab, TEA) == routes.Open(game.code())
    assert tab.text(".to-journey .amount") == "2"


def test_a_turn_that_waits_stands_before_the_games():
    tab = tab_at(game_after(id="a" * 12, receiver=0, names=("Mei", "Lin")))
    tab = tab_at(game_after(id="c" * 12, receiver=1), tab.storage)
    go_home(tab)
    assert len(tab.all(".turn")) == 1 and "Lin" in tab.text("#waiting .turn")
    tab.click(".turn")
    play_first(tab)
    assert tab.game.tags.id == "a" * 12


@pytest.mark.parametrize("game", GAMES)
def test_the_first_puzzle_comes_after_a_first_game_and_is_easy(game):
    tab = with_save(game_after(None, game))
    assert not tab.all('[data-do="daily"]')
    tab.press(routes.Puzzle(game, solved.EASIEST))
    assert numbered(rules_of(game), solved.EASIEST).grade == "easy"


@pytest.mark.parametrize("route", [routes.ScorePad(TEA), routes.Editor(TEA), routes.Results()])
def test_tools_are_one_tap_further(route):
    tab = Tab()
    assert not tab.all(f'[data-do="{route.wire()}"]')
    tab.press(OpenTools())
    tab.press(route)
    assert tab.fragment.startswith(f"/{route.wire_name}")
