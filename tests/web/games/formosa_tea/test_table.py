"""Formosa Tea's table: what it draws, and what its choosers say."""

import re
from html import unescape

import pytest

import ilha
from engine.formosa_tea import tea_positions
from engine.formosa_tea.test_rules import Table, batch
from engine.playing import box_with, decisions, first_box
from ilha.formosa_tea.rules.estate import Worker
from ilha.text import Translator, languages
from ilha_web.games.formosa_tea.actions import Passing
from ilha_web.games.formosa_tea.factory import Factory
from ilha_web.games.formosa_tea.harbour import Buyer
from ilha_web.games.formosa_tea.hillside import Bay, Bush
from ilha_web.games.formosa_tea.road import Milestone
from ilha_web.games.formosa_tea.sky import Timeline, Weather
from ilha_web.games.formosa_tea.technology import Technology
from ilha_web.games.formosa_tea.tray import Tray
from ilha_web.games.formosa_tea.view import VIEW
from ilha_web.ui.markup import group
from ilha_web.ui.painter import filled
from ilha_web.ui.scene import Scene

TEA = "formosa-tea"
SPEAKERS = {language: Translator(language, TEA, pictured=True) for language in languages()}
PUSHED = "harvest a1 green;bud;make green;make green;gain token aroma;end;harvest c1 mixed;step;step"
STAND_IN = SPEAKERS["en"].say("board.stand-in")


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
    assert (text(buttons), values(buttons, "data-move")) == ("Pass, ending the game", [])
    asked = opened(scene, Passing())
    assert "at least 4 points, starting with “Finish the oolong batch”" in text(asked)
    assert control(asked, "pass") == "Pass anyway This ends the game."


def test_a_pass_that_costs_nothing_is_one_tap():
    table = Table().set(passes=1)
    assert control(group(VIEW.actions(scene_of(table.state))), "pass") == "Pass, ending the round"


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
    ticked = re.findall('<span class="met">(.*?)</span>', drawn(scene_of(table.state)))
    assert [*map(text, ticked)] == ["fair 5"]


@pytest.mark.parametrize(("move", "sails"), [("export 2 m3 fair", True), ("export 2 none", False)])
def test_a_junk_sails_only_with_tea_aboard(move, sails):
    game = ilha.load(tea_positions.MANY_SCENTINGS)
    game.play(move)
    page = drawn(scene_of(game.view(), history=game.history()))
    assert ("sailed" in re.search('<button[^>]* id="berth-2"', page)[0]) == sails


def test_a_harvest_says_whose_masters_it_moves_and_how_far():
    said = text(opened(after(PUSHED), Bush("c2")))
    assert "It moves the green tea masters: Player 1 by 2, Player 2 by 2." in said


def test_step_and_rush_each_show_the_grade_that_they_lead_to():
    buttons = group(VIEW.actions(after(f"{PUSHED};harvest c2 mixed")))
    assert (control(buttons, "step"), control(buttons, "rush")) == ("Step good", "Rush fair")


def test_a_token_shows_its_result_before_it_is_spent():
    scene = after("harvest c1 black;harvest c2 mixed;skip;make black;gain token aroma", seed=2)
    options = opened(scene, Tray(0))
    assert options.count("fragrant") == 2 and "→ good" in control(options, "token aroma")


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
    assert scene.t.say("board.events-stand-in") in said


def test_stand_ins_are_marked_until_the_box_has_values_of_its_own():
    subjects = Weather(0), Bay("green", 1), Buyer(1), Milestone(3), Technology(0, "green")
    standard = scene_of(ilha.new_game(TEA, seed=1).view())
    assert all(STAND_IN in subject.about(standard) for subject in subjects)
    own = scene_of(ilha.new_game(TEA, seed=1, box=box_with(TEA, weather={"tiles": [[0, 0]] * 4})).view())
    assert [STAND_IN in subject.about(own) for subject in subjects] == [False, True, True, True, True]
