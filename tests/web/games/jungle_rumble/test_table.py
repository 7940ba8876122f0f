"""Jungle Rumble's table: what it says, and that its patches leave nothing out."""

import random
import re
from dataclasses import replace

import pytest
from selectolax.lexbor import LexborHTMLParser

import ilha
from ilha.jungle_rumble.rules.land import STARTING_LAND, Square
from ilha.jungle_rumble.rules.village import Shop
from ilha.text import Translator, languages
from ilha_web.games.jungle_rumble.geometry import Bounds, patches
from ilha_web.games.jungle_rumble.view import VIEW
from ilha_web.ui.geometry import BoardSize
from ilha_web.ui.markup import group
from ilha_web.ui.painter import filled
from ilha_web.ui.scene import Scene, Subject

GAME, MINUS = "jungle-rumble", "\N{MINUS SIGN}"
PHONE, LAPTOP = BoardSize(390, 560), BoardSize(1366, 605)
COORDINATES = re.compile(r"-?\d,-?\d")


def after(*moves, players=2, box=None):
    game = ilha.new_game(GAME, players, seed=0, box=box)
    for move in moves:
        game.play(move)
    return game


def positions(players, seed):
    game, dice = after(players=players), random.Random(seed)
    while not game.is_over:
        yield game
        game.play(dice.choice(game.legal_moves()))
    yield game


def scene_of(game, t=None):
    history = game.history()
    t = t or Translator("en", GAME, pictured=True)
    before = history[max(len(history) - 3, 0)].view
    viewer = 0 if game.is_over else game.player
    return Scene(t, history[-1].view, before, viewer, game.legal_moves(), history=history)


def arranged(*moves, **village):
    """A position whose first village has been given other belongings."""
    state = after(*moves).view().copy()
    for name, value in village.items():
        setattr(state.villages[0], name, value)
    return state


def scene_at(state, size=PHONE):
    t = Translator("en", GAME, pictured=True)
    return Scene(t, state, state, state.seat, state.legal_moves(), size=size)


def drawn(scene):
    return LexborHTMLParser(filled(group(VIEW.board(scene), VIEW.actions(scene))))


def opened(scene, control):
    return LexborHTMLParser(group(Subject.read(control.attributes["data-opens"]).sheet(scene).body))


def tip(scene, control):
    return Subject.read(control.attributes["data-about"]).about(scene)


def moves_in(page):
    return {node.attributes["data-move"] for node in page.css("[data-move]")}


def middle_of(piece):
    x, y, width, height = map(int, re.findall(r"-?\d+", piece.attributes["style"]))
    return x + width / 2, y + height / 2


def words(node):
    return " ".join(node.text(separator=" ").split())


def test_an_animal_with_no_work_names_the_food_that_it_still_gives():
    state = arranged(gold=0)
    state.card_food["monkey"] = 2
    scene = scene_at(state)
    page = drawn(scene)
    assert "take monkey" not in moves_in(page)
    assert words(page.css_first('[data-key="monkey-sign"]')) == "No work Only +2"
    assert "+2 food" in words(opened(scene, page.css_first("#idle-monkey")).css_first("[data-move]"))


def test_going_hungry_shows_only_what_changes():
    page = drawn(
        scene_at(arranged("take raccoon", "send 2", "send 1", "take monkey", "hire helper", "hire helper"))
    )
    assert f"{MINUS}5 points" in words(page.css_first("#move-starve"))
    state = arranged(food=0)
    state.phase = "feed"
    assert words(drawn(scene_at(state)).css_first("#move-starve .sr-only")) == f"{MINUS}3 points"


def test_a_dismissal_is_chosen_from_a_list_that_shows_its_price():
    state = arranged(food=0, shops=(Shop("gold", 2, 0),))
    state.phase = "feed"
    scene = scene_at(state)
    page = drawn(scene)
    assert moves_in(page) == {"starve"}
    option = opened(scene, page.css_first("#jr-dismiss")).css_first('[data-move="dismiss shop 1"]')
    assert f"+3 food, +2 gold, {MINUS}6 points" in words(option)


def test_a_village_that_has_had_its_last_meal_is_not_short():
    state = arranged("take tiger", "send 1", "rest", food=0)
    assert "2 short" in words(drawn(scene_at(state, LAPTOP)).css_first("#area-gate-0"))
    state.ending = "fields"
    scene = scene_at(state, LAPTOP)
    bill = drawn(scene).css_first("#area-gate-0 .jr-bill")
    assert "short" not in words(bill) + tip(scene, bill)


def test_the_food_bill_shows_before_each_hire():
    page = drawn(scene_of(after("take monkey")))
    assert "Eats 2" in words(page.css_first("#area-gate-0 .jr-bill"))
    assert "Eats 4" in words(page.css_first('[data-move="hire shop"]'))


def test_the_hire_that_brings_the_last_round_says_so():
    assert "Triggers the end" not in words(drawn(scene_of(after("take monkey"))).css_first("#area-clearing"))
    state = arranged("take monkey", asleep=4, food=40)
    assert "Triggers the end" in words(drawn(scene_at(state)).css_first("#move-hire_helper"))


def test_the_last_field_says_that_it_is():
    state = arranged("take buffalo")
    assert not drawn(scene_at(state)).css(".jr-banner")
    state.fields_left = 1
    assert "makes this round the last" in words(drawn(scene_at(state)).css_first(".jr-banner"))


def test_the_tigers_table_has_a_column_for_each_number_of_helpers():
    columns = drawn(scene_of(after("take tiger"))).css(".jr-errand")
    assert [(one.css_first("span[aria-hidden]").text(), one.css_first("b").text()) for one in columns] == [
        *zip("123456", ("+2", "+6", "+10", "+14", "+18", "+22"), strict=True)
    ]
    assert ["data-move" in one.attributes for one in columns] == [True] * 2 + [False] * 4


def test_no_tip_repeats_that_values_are_stand_ins():
    scene = scene_of(after())
    tips = [tip(scene, control) for control in drawn(scene).css(".jr-animal")]
    assert len(tips) == 5
    assert not any("stand-ins" in said for said in tips)


def test_more_stalls_than_fit_are_touched_together():
    scene = scene_at(arranged(shops=(Shop("food", 1, 0),) * 7))
    market = drawn(scene).css_first('[data-key="market"]')
    assert moves_in(opened(scene, market)) == {f"sell {number} food" for number in range(1, 8)}


@pytest.mark.parametrize("seed", range(20))
def test_every_spot_is_in_its_own_patch_and_shows_when_that_is_enlarged(seed):
    land, dice = STARTING_LAND, random.Random(seed)
    for _ in range(seed * 2):
        land = land.with_field(dice.choice(land.open_squares[-3:]))
        land = land.with_river(dice.choice(land.open_edges)) if land.open_edges else land
    bounds = Bounds.around(land.fields)
    for places in (land.open_squares, land.open_edges):
        found = patches(bounds, places)
        for x, y in map(bounds.middle, places):
            (own,) = [p for p in found if abs(x - p.x) < p.width / 2 and abs(y - p.y) < p.height / 2]
            assert own.shows((x, y))


def test_a_plot_outside_the_fields_knows_its_side():
    bounds = Bounds.around(STARTING_LAND.with_field(Square(0, 1)).fields)
    squares = (Square(-1, 0), Square(2, 0), Square(0, -1), Square(0, 2), Square(1, 1))
    assert [*map(bounds.verge, squares)] == ["west", "east", "north", "south", ""]


@pytest.mark.parametrize("language", languages())
def test_no_coordinate_is_said_beside_the_drawn_board(language):
    t = Translator(language, GAME, pictured=True)
    said = []
    for game in positions(2, seed=1):
        scene = scene_of(game, t)
        said += [words(drawn(scene).body), *(scene.tip(None, move) for move in scene.legal)]
    said += [t.words(event) for moment in game.history() for event in moment.events]
    assert not any(map(COORDINATES.search, said))
    laid = next(move for move in game.moves if move.kind == "lay-river")
    assert COORDINATES.search(Translator(language, GAME).words(laid))


def test_every_event_that_names_a_place_finds_it_on_the_board():
    for game in positions(4, seed=3):
        on_board = {
            word
            for size in (PHONE, LAPTOP)
            for node in drawn(replace(scene_of(game), size=size)).css("[data-place]")
            for word in node.attributes["data-place"].split()
        }
        on_board.add(f"village-{scene_of(game).viewer}")  # Only a thumbnail has that name.
        assert {place for event in game.history()[-1].events for place in VIEW.places(event)} <= on_board


def test_a_helper_walks_from_the_yard_to_the_field_that_it_lays():
    page = drawn(scene_of(after("take buffalo", "field 0,1")))
    worker = page.css_first("#area-land-0 .jr-traveller")
    assert page.css_first(f'#area-yard-0 [data-place="{worker.attributes["data-from"]}"]')
    assert middle_of(worker) == pytest.approx(middle_of(page.css_first('[data-place="land-0-0,1"]')), abs=1)


def test_water_runs_only_into_the_paddy_that_a_new_river_reaches():
    game = after("take buffalo", "field 0,1", "done", "rest", "take beaver", "river 0,0 n", "done")
    before = game.view()
    game.play("river 0,1 n")
    page = drawn(Scene(Translator("en", GAME), game.view(), before))
    assert [node.attributes["data-key"] for node in page.css("#area-land-0 .jr-flooding")] == ["flood-0,1"]
    assert len(page.css("#area-land-0 .jr-running")) == 1


@pytest.mark.parametrize(
    ("village", "said"),
    [
        ({}, "take an animal."),
        ({"asleep": 2}, "You may wake cats first."),
        ({"shops": (Shop("food", 1, 0),)}, "You may sell first."),
    ],
)
def test_the_prompt_names_only_what_is_open(village, said):
    assert VIEW.prompt(scene_at(arranged(**village))).endswith(said)


def tones(page):
    return {node.id: node.attributes["data-tone"] for node in page.css(".area[data-tone]")}


def test_what_can_be_used_is_bright_and_the_rest_steps_back():
    choosing, laying = drawn(scene_of(after())), drawn(scene_of(after("take buffalo")))
    assert tones(choosing) == {"area-ground": "back"}
    assert not choosing.css('.jr-portrait[data-tone="back"]')
    assert tones(laying) == {"area-scenery": "back", "area-ground": "bright", "area-land-0": "bright"}
    assert [node.attributes["data-key"] for node in laying.css(".jr-portrait:not([data-tone])")] == [
        "buffalo"
    ]
    assert not drawn(replace(scene_of(after()), legal=())).css("[data-tone]")


def test_hidden_parts_are_not_drawn_and_nothing_else_moves():
    scene = scene_of(after())
    whole = drawn(scene)
    page = drawn(replace(scene, hidden=frozenset({"supply", "rival", "land", "animal-monkey", "gold"})))
    assert not page.css('#area-supply, .jr-rival, #area-land-0, #move-take_monkey, [data-place="gold-0"]')
    for kept in ("#move-take_tiger", "#area-yard-0", '[data-place="food-0"]'):
        assert page.css_first(kept).html == whole.css_first(kept).html


@pytest.mark.parametrize("size", [(390, 560), (375, 449), (844, 288), (768, 920), (1366, 605), (1024, 716)])
@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_board_fits_without_scrolling(players, size):
    page = drawn(replace(scene_of(after(players=players)), size=BoardSize(*size)))
    assert page.css_first(".stage-frame").attributes["style"] == f"height:{size[1]}px"


def test_a_spot_shows_what_the_rivers_gain_whether_or_not_a_point_is_rounded_away():
    seen = set()
    for game in positions(2, seed=1):
        for spot in drawn(scene_of(game)).css(".jr-spot[data-move]"):
            state, drop = game.view(), spot.css_first(".jr-drop")
            move = next(move for move in state.legal_moves() if str(move) == spot.attributes["data-move"])
            then = state.copy()
            move.play(then)
            gain = then.score_sheet(state.seat)["rivers"] - state.score_sheet(state.seat)["rivers"]
            assert (int(drop.text()) if drop else 0) == gain
            seen.add(gain)
    assert seen >= {0, 1, 2}


@pytest.mark.parametrize("food", [4, 5])
def test_resting_and_following_promise_no_points(food):
    state = arranged("take tiger", "send 1")
    state.villages[1].food = food
    page = drawn(scene_at(state))
    assert "point" not in words(page.css_first("#move-rest")) + words(page.css_first("#move-send_1"))


def test_the_ditches_of_four_rows_are_touched_without_enlarging_them():
    land = STARTING_LAND
    for row in (1, 2, 3):
        land = land.with_field(Square(0, row))
    scene = scene_at(arranged("take beaver", land=land))
    assert moves_in(drawn(scene)) == set(map(str, scene.legal))


def test_a_sale_speaks_of_the_meal_only_if_it_would_leave_too_little():
    for food, is_short in ((9, False), (4, True)):
        scene = scene_at(arranged(food=food, shops=(Shop(None, 0, 0),)))
        sale = opened(scene, drawn(scene).css_first("#jr-sell-1")).css_first('[data-move="sell 1 food"]')
        assert ("1 short" in words(sale), "Eats" in words(sale)) == (is_short, is_short)


def test_only_a_village_that_is_not_on_the_board_is_pictured_over_its_points():
    scene = scene_of(after())
    own, rivals = (opened(scene, drawn(scene).css_first(one)) for one in ("#look-at-0", "#rival-1"))
    assert [bool(one.css(".still-life")) for one in (own, rivals)] == [False, True]
    assert len(own.css(".jr-points li")) == 6


@pytest.mark.parametrize("text_scale", [1.5, 2])
def test_the_board_grows_as_much_as_the_text_and_keeps_every_move(text_scale):
    for game in positions(4, seed=3):
        if len(game.moves) < 30:
            scene = replace(scene_of(game), size=BoardSize(390, 470, text_scale))
            page = drawn(scene)
            assert page.css_first(".stage").attributes["style"].endswith(f"scale:{text_scale:.1f}")
            assert len(page.css(".jr-animal")) == 5
            assert {str(move) for move in scene.legal if move.kind in ("send", "hire")} <= moves_in(page)


@pytest.mark.parametrize(
    ("moves", "said"),
    [
        (("take buffalo", "field 0,1", "done"), "tap a plot"),
        (("take beaver", "river 0,0 n", "done"), "tap an edge"),
    ],
)
def test_the_prompt_says_how_to_follow_where_no_button_does(moves, said):
    assert said in VIEW.prompt(scene_of(after(*moves)))
    assert not VIEW.prompt(scene_of(after(moves[0])))
