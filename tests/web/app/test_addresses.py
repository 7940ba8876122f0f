"""Every screen has an address, and commands cross the wire as themselves."""

import pkgutil
import re
from importlib import import_module

import pytest
from hypothesis import given
from hypothesis import strategies as st

import ilha_web
from engine.playing import examples
from ilha_tools.site.app import WEB
from ilha_web.app.features import FEATURES
from ilha_web.features.editor import commands as edit
from ilha_web.features.setup import commands as setup
from ilha_web.platform.wire import Command, Serializable
from ilha_web.table import commands as do
from ilha_web.ui import routes
from ilha_web.ui.app_commands import Choose
from ilha_web.ui.commands import Copy
from ilha_web.ui.parts import Part
from web.fake_browser import SITE, Tab
from web.seating import RUMBLE, TEA, game_after, notice, paste, tab_at


@pytest.mark.parametrize(
    ("route", "address", "screen"),
    [
        (routes.Setup(TEA), "/setup/formosa-tea", "#setup"),
        (routes.Rules(TEA), "/rules/formosa-tea", "#rulebook"),
        (routes.Learn(RUMBLE), "/journey/jungle-rumble/1", "#chapter-story"),
        (routes.Editor(RUMBLE), "/editor/jungle-rumble", "#editor"),
    ],
)
def test_a_screen_comes_back_after_a_reload(route, address, screen):
    tab = Tab()
    tab.signal(route)
    assert (tab.fragment, tab.arrivals) == (address, ["push"])
    assert tab.reloaded().all(screen)


@pytest.mark.parametrize("page", ["rules", "review"])
def test_a_games_rules_and_review_come_back_after_a_reload(page):
    game = game_after(9)
    tab = tab_at(game)
    tab.click("#menu")
    tab.click(f'[data-do^="open-{page}"]')
    assert tab.fragment == f"{game.code()}/{page}"
    tab = tab.reloaded()
    assert tab.all(f"#dialog-{page}")
    tab.back()
    assert tab.fragment == game.code()


def test_the_editors_address_names_its_draft():
    tab = Tab("/editor/jungle-rumble")
    tab.fill(edit.TitleDraft("First"))
    first = tab.fragment
    tab.press(edit.NewDraft())
    tab.fill(edit.TitleDraft("Second"))
    assert Tab(first, tab.storage).attribute("#box-title", "value") == "First"


def test_the_game_takes_set_ups_place_in_the_history():
    tab = Tab("/setup/jungle-rumble")
    tab.submit(setup.Start())
    assert tab.arrivals == ["replace"]


@pytest.mark.parametrize("form", ["/{}", "/#{}", "/setup/{}/x/y", "/open/{}", "{}/nothing"])
def test_an_address_that_held_a_game_still_opens_it(form):
    code = game_after(3).code()
    assert Tab(form.format(code)).fragment == code


@pytest.mark.parametrize(("address", "cause"), [("/setup/chess", "chess"), ("/undo", "no game code")])
def test_an_address_of_nothing_says_so_on_the_home_screen(address, cause):
    tab = Tab(address)
    assert tab.all("#home") and cause in notice(tab, "link")


def test_a_route_waits_for_its_feature_to_arrive():
    tab = Tab(missing={"setup"})
    tab.press(routes.Setup(TEA))
    assert tab.all("#home")
    tab.finish_downloading()
    assert tab.all("#setup") and tab.arrivals == ["push"]


def test_an_address_keeps_its_place_while_its_feature_arrives():
    address = routes.Rules(TEA).address()
    first, later = Tab(address, missing={"rules"}), Tab(missing={"rules"})
    later.go_to(address)
    assert first.html == "" and later.all("#home")
    for tab in (first, later):
        assert tab.fragment == address
        tab.finish_downloading()
        assert tab.all("#rules-search") and tab.arrivals == []


def test_a_table_goes_on_while_a_feature_arrives():
    tab = Tab(game_after(9).code() + "/review", missing={"analysis"})
    assert tab.all("[data-move]") and not tab.all("dialog")
    tab.finish_downloading()
    assert tab.all("#dialog-review")


@examples(100)
@given(st.text(st.characters(codec="utf-8")), st.integers(), st.booleans())
def test_a_command_comes_back_from_the_wire_as_itself(text, number, flag):
    for command in (Copy(text), do.GiveOrder(number, text, flag)):
        assert Command.read(command.wire()) == command
    assert Command.read(Copy("").wire(without=1), text) == Copy(text)


@pytest.mark.parametrize("wire", ["", "undo 1", "show", "show one", "choose colour red", "take-seet 1"])
def test_anything_else_is_no_command(wire):
    assert Command.read(wire) is None
    assert Command.read("choose theme dark") == Choose("theme", "dark")


def descendants(kind):
    return {below for sub in kind.__subclasses__() for below in (sub, *descendants(sub))}


@pytest.fixture(scope="module")
def commands():
    for module in pkgutil.walk_packages(ilha_web.__path__, "ilha_web."):
        if module.name != "ilha_web.main":
            import_module(module.name)
    return descendants(Command)


def test_some_part_takes_every_command(commands):
    parts = [*descendants(Part), *FEATURES]
    assert [kind for kind in commands if not any(issubclass(kind, part.commands) for part in parts)] == []


def test_the_scripts_send_only_commands_that_exist(commands):
    scripts = "".join(path.read_text("utf-8") for path in (WEB / "static/js").glob("*.js"))
    sent = set(re.findall(r'\b(?:send|report)\("([a-z-]+)"', scripts))
    assert len(sent) > 12 and sent <= Serializable._kinds.keys()


@pytest.mark.parametrize("route", [routes.Journey(RUMBLE, 1), routes.Puzzle(RUMBLE, 1)])
def test_a_chapter_or_a_puzzle_survives_a_reload_with_its_rules_open(route):
    tab = Tab(route.address())
    tab.click("#rules")
    assert tab.reloaded().fragment == route.address()


def test_a_pasted_link_leads_where_a_tap_on_it_would():
    for route in (routes.Puzzle(RUMBLE, 1), routes.Box(game_after().code(), "My box")):
        tab = Tab()
        paste(tab, f"Look: {SITE}#{route.address()}\n")
        assert (tab.fragment, tab.storage) == (route.address(), {})


def test_about_waits_for_the_other_game_since_it_names_its_box():
    tab = Tab(game_after(9).code())
    tab.click("#menu")
    tab.missing = {"games"}
    tab.click('[data-do="open-about"]')
    assert not tab.all("#version")
    tab.finish_downloading()
    assert tab.all("#version")
