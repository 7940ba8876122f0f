"""Formosa Tea's table: what it draws, and what its choosers say."""

import re
from dataclasses import replace
from html import unescape
from itertools import combinations

import pytest
from selectolax.lexbor import LexborHTMLParser

import ilha
from engine.formosa_tea import tea_positions
from engine.formosa_tea.tea_table import Table, batch
from engine.playing import decisions, first_box, play
from ilha.formosa_tea.rules.estate import Worker
from ilha.formosa_tea.rules.preparation import next_weather
from ilha.text import Translator, languages
from ilha_web.features.journey.chapter import load_chapter
from ilha_web.games.formosa_tea.actions import Passing
from ilha_web.games.formosa_tea.factory import Factory
from ilha_web.games.formosa_tea.hillside import Bush
from ilha_web.games.formosa_tea.layout import layout, yard
from ilha_web.games.formosa_tea.merchants import Buyer
from ilha_web.games.formosa_tea.perks import Gift, Tray
from ilha_web.games.formosa_tea.road import Road
from ilha_web.games.formosa_tea.sky import Timeline, Weather
from ilha_web.games.formosa_tea.stock import Baskets
from ilha_web.games.formosa_tea.technology import Technology
from ilha_web.games.formosa_tea.tracks import Bay
from ilha_web.games.formosa_tea.view import VIEW
from ilha_web.ui.commands import Play
from ilha_web.ui.geometry import Rect
from ilha_web.ui.markup import group
from ilha_web.ui.painter import filled
from ilha_web.ui.scene import Scene
from web.seating import tab_at

TEA = "formosa-tea"
SPEAKERS = {language: Translator(language, TEA, pictured=True) for language in languages()}
PUSHED = "harvest a1 green;bud;make green;make green;gain token aroma;end;harvest c1 mixed;step;step"


def scene_of(state, language="en", history=()):
    return Scene(SPEAKERS[language], state, state, state.player, state.legal_moves(), history=history)


def after(moves, seed=677):
    game = ilha.new_game(TEA, seed=seed, box=first_box(TEA))
    for move in moves.split(";"):
        game.play(move)
    return scene_of(game.view())


def linked(code):
    return scene_of(ilha.load(code).view())


def drawn(scene):
    return filled(group(VIEW.board(scene), VIEW.actions(scene)))


def opened(scene, subject):
    return group(subject.sheet(scene).body)


def values(markup, attribute):
    return re.findall(f' {attribute}="([^"]*)"', markup)


def text(markup):
    return " ".join(unescape(re.sub("<[^>]+>", " ", markup)).split())


def control(markup, move):
    return text(re.search(f'<button[^>]* data-move="{move}".*?</button>', markup)[0])


def test_every_event_lights_places_that_are_on_the_board():
    game = ilha.new_game(TEA, 3, seed=3)
    board = set(values(drawn(scene_of(game.view())), "data-place"))
    for _ in decisions(game, 3):
        pass
    events = [event for moment in game.history() for event in moment.events]
    assert {place for event in events for place in VIEW.places(event)} <= board
    assert {event.kind for event in events if not [*VIEW.places(event)]} <= {"game-ended", "master-joined"}


def test_a_pass_that_ends_the_game_says_so_and_asks_first():
    scene = linked(tea_positions.PASS_ENDS_THE_GAME)
    buttons = group(VIEW.actions(scene))
    assert (text(buttons), values(buttons, "data-move")) == ("Pass ends game", [])
    asked = opened(scene, Passing())
    assert "at least 4 points, starting with “Finish the oolong batch”" in text(asked)
    assert control(asked, "pass") == "Pass anyway This ends the game."


def test_a_pass_that_costs_nothing_is_one_tap():
    table = Table().set(passes=1)
    assert control(group(VIEW.actions(scene_of(table.state))), "pass") == "Pass ends round"


def test_a_pass_warns_of_a_scenting_space_that_the_night_would_skip():
    table = Table(batches={"scented": batch("black", dry=4)}, reserve=("black", "green", "oolong"))
    table.state.pickers[9:11] = [Worker(1, "farmer")] * 2
    scene = scene_of(table.set().state)
    assert values(group(VIEW.actions(scene)), "data-holds") == ["|pass|"]
    assert "scented tea falls from 16 points to 12 points" in text(opened(scene, Passing()))


def test_step_and_rush_show_what_scented_tea_will_be_worth():
    buttons = group(VIEW.actions(linked(tea_positions.STEP_ONTO_SCENTING)))
    assert (control(buttons, "step"), control(buttons, "rush")) == ("Step 12 → 16", "Rush 0")


def test_a_cube_that_goes_straight_back_is_shown_before_picking():
    options = opened(linked(tea_positions.FULL_OF_BLACK_TEA), Bush("c2"))
    assert "1 goes straight back" in control(options, "harvest c2 black")
    assert "2 too many" in control(options, "harvest c2 mixed")


def test_each_size_of_scented_batch_shows_its_points():
    options = opened(linked(tea_positions.MANY_SCENTINGS), Factory(0, "scented"))
    assert control(options, "scent oolong 2") == "Scent 2 oolong 10"
    assert control(options, "scent black 2") == "Scent 2 black tea 8"


def test_a_merchant_ticks_the_price_that_the_store_can_meet():
    table = Table(store={"green": (1, 1, 1)}).set(queues=((7,), (1,), (), ()))
    ticked = LexborHTMLParser(drawn(scene_of(table.state))).css(".ft-price.met")
    assert [price.text().strip() for price in ticked] == ["fair 5"]


@pytest.mark.parametrize(("move", "sails"), [("export 2 m3 fair", True), ("export 2 none", False)])
def test_a_junk_sails_only_with_tea_aboard(move, sails):
    game = ilha.load(tea_positions.MANY_SCENTINGS)
    game.play(move)
    page = drawn(scene_of(game.view(), history=game.history()))
    assert ("sailed" in re.search('<button[^>]* id="berth-2"', page)[0]) == sails


def test_a_harvest_says_whose_masters_it_moves_and_how_far():
    said = text(opened(after(PUSHED), Bush("c2")))
    assert "Player 1’s master moves 2 spaces. Player 2’s master moves 2 spaces. Masters move: +2 +2" in said
    assert "master" not in text(opened(after(PUSHED), Bush("a2")))


def test_the_row_that_would_move_ones_own_master_is_marked_with_the_spaces_ahead():
    page = LexborHTMLParser(drawn(after(PUSHED)))
    assert len(page.css(".ft-path")) == len(page.css("#area-bushes-2 .ft-path")) == 1
    assert len(page.css("#area-track-2 .entered")) == 2
    assert not LexborHTMLParser(drawn(replace(after(PUSHED), legal=()))).css(".ft-path, .entered")


def test_stepping_stands_out_only_if_it_makes_better_tea():
    assert LexborHTMLParser(drawn(after(f"{PUSHED};harvest c2 mixed"))).css("#move-step.primary")
    page = LexborHTMLParser(drawn(scene_of(load_chapter(TEA, 3).new_game().view())))
    assert page.css("#move-step") and not page.css(".primary")


def test_export_spaces_that_give_the_same_are_not_offered_as_a_choice():
    game = load_chapter(TEA, 1).new_game()
    while "export 1 m1 good" not in (legal := [*map(str, game.legal_moves())]):
        wanted = ("finish oolong", "make oolong", "step", "skip", "harvest b1 oolong")
        game.play(next((move for move in wanted if move in legal and game.player == 0), legal[0]))
    page = LexborHTMLParser(drawn(scene_of(game.view())))
    assert page.css_first("#merchant-1").attributes["data-move"] == "export 1 m1 good"
    assert "export 3 m1 good" in page.css_first("#berth-3").attributes["data-holds"]


def test_step_and_rush_each_show_the_grade_that_they_lead_to():
    buttons = group(VIEW.actions(after(f"{PUSHED};harvest c2 mixed")))
    assert (control(buttons, "step"), control(buttons, "rush")) == ("Step good", "Rush fair")


def test_a_token_shows_its_result_before_it_is_spent():
    scene = after("harvest c1 black;harvest c2 mixed;skip;make black;gain token aroma", seed=2)
    options = opened(scene, Tray(0))
    assert "→ good" in control(options, "token aroma")
    assert control(group(VIEW.actions(scene)), "token aroma").startswith("Use the aroma token")


def test_a_pass_warns_of_a_grade_that_the_night_would_cost():
    opening = "harvest c2 mixed;bud;harvest c3 oolong;make green;gain token boost;end;make oolong"
    scene = after(f"{opening};gain token harvest;token harvest;pick d1 black", seed=7)
    assert "green tea falls from fair to poor" in text(opened(scene, Passing()))


@pytest.mark.parametrize("language", languages())
def test_every_shipped_event_tells_its_line_of_history(language):
    scene = scene_of(ilha.new_game(TEA, seed=1).view().copy(), language)
    scene.state.timeline = scene.state.box.events
    said = text(opened(scene, Timeline()))
    assert all(scene.t.say(f"text.story.{card.name}") in said for card in scene.state.timeline)


def test_the_board_leaves_it_to_the_rules_to_say_which_values_are_stand_ins():
    scene = scene_of(ilha.new_game(TEA, seed=1).view())
    subjects = Weather(0), Bay("green", 1), Buyer(1), Road(), Technology(0, "green"), Timeline()
    assert not any("stand-in" in subject.about(scene) for subject in subjects)


def test_a_harvest_option_shows_the_grade_that_it_leads_to():
    table = Table(baskets={"oolong": (0, 2, 0)}).bush("a1", (1, 0, 0)).bush("a3", (3, 0, 0))
    scene = scene_of(table.state)
    assert control(opened(scene, Bush("a1")), "harvest a1 oolong").endswith("3 → good")
    assert control(opened(scene, Bush("a3")), "harvest a3 oolong").endswith("5 → poor")


def test_a_token_in_the_bar_shows_the_grade_that_it_wins():
    table = Table(batches={"green": batch("green", 4, dry=2)}, tokens=("aroma",))
    assert control(group(VIEW.actions(scene_of(table.state))), "token aroma").endswith("→good")


def test_the_only_sale_is_made_from_the_cart_which_shows_its_points():
    table = Table(store={"green": (2, 0, 0)})
    assert control(drawn(scene_of(table.state)), "sell green").endswith("Sell +4")


def test_a_reward_opens_its_own_chooser_but_not_after_an_undo():
    tab = tab_at(ilha.new_game(TEA, seed=2, box=first_box(TEA)))
    for move in ("harvest c1 black", "harvest c2 mixed", "skip", "make black"):
        tab.play(move)
    assert tab.all('#sheet [data-move="gain token aroma"]')
    tab.play("gain token aroma")
    assert not tab.all("#sheet")
    tab.click("#undo")
    assert not tab.all("#sheet") and tab.all("#gift")


def follow_ups(scene, subject):
    return [Play.read(command, "").moves for command in values(opened(scene, subject), "data-do")]


def test_an_option_can_be_played_together_with_the_decision_that_usually_follows():
    scene = scene_of(Table().bush("a1", (1, 0, 0), bud="black").state)
    assert follow_ups(scene, Bush("a1")) == ["harvest a1 oolong;bud"]
    assert "harvest a1 oolong" in values(opened(scene, Bush("a1")), "data-move")
    assert follow_ups(replace(scene, is_guided=True), Bush("a1")) == []
    table = Table(baskets={"black": (0, 0, 6)}).bush("a1", (2, 0, 0))
    table.play("harvest a1 oolong")
    assert "discard black 2;discard black 2" in follow_ups(scene_of(table.state), Baskets(0))
    scene = after("harvest c1 black;harvest c2 mixed;skip;make black", seed=2)
    offered = follow_ups(scene, Gift())
    assert {"gain token aroma;token aroma", "gain token aroma;end"} <= set(offered)
    for moves in offered:
        trial = scene.state.with_secrets(1)
        for move in moves.split(";"):
            assert trial.player == 0
            play(trial, move)


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("version", [1, 2])
def test_a_phone_shows_every_step_name_and_next_rounds_weather_and_orders(language, version):
    state = ilha.new_game(TEA, 4, seed=1, box=ilha.shipped_box(TEA, "standard", version)).view()
    page, t = LexborHTMLParser(drawn(scene_of(state, language))), SPEAKERS[language]
    steps = [t.term("step", stage.step) for stages in state.box.process.values() for stage in stages]
    assert [name.text() for name in page.css(".ft-step")] == steps
    assert [int(one.text()[-1]) for one in page.css(".ft-then")] == [
        now for now, _ in next_weather(state.weather)
    ]
    wanted = [sum(dict(state.box.merchant(line[1]).wants).values()) for line in state.queues]
    assert [len(slip.css('[data-picture^="ft-chest"]')) for slip in page.css(".ft-waiting")] == wanted


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("size", [(390, 564), (375, 453), (844, 292), (768, 924), (1024, 712), (1366, 601)])
def test_the_areas_fit_the_screen_unshrunk_and_never_overlap(size, players):
    at = layout(Rect(0, 0, *size), players, 4)
    assert at.room.width <= size[0] and at.room.height * size[0] / at.room.width <= size[1] + 0.5
    areas = [*at.hill[1:4], *at.hill.bushes, *at.hill.tracks, *at.town[1:], *filter(None, [at.rivals])]
    areas += [part for estate in at.estates for part in yard(estate)]
    assert all(one.right < at.room.width + 1 and one.bottom < at.room.height + 1 for one in areas)
    for one, other in combinations(areas, 2):
        across = min(one.right, other.right) - max(one.x, other.x)
        assert min(across, min(one.bottom, other.bottom) - max(one.y, other.y)) < 0.5


def test_hidden_areas_and_parts_are_left_out():
    hidden = frozenset({"road", "technology", "track-3", "buds", "factory-scented"})
    page = LexborHTMLParser(drawn(replace(scene_of(ilha.new_game(TEA, seed=1).view()), hidden=hidden)))
    assert not page.css('#area-road, .ft-tech, #area-track-3, [data-picture^="ft-bud"], #scented-factory')
    assert len(page.css(".ft-factory")) == len(page.css(".ft-track")) == 3
