import pytest

from ilha.registry import GAMES
from ilha_web.features.lesson.teacher import LeaveLesson
from ilha_web.games.registry import extras_of
from ilha_web.table import commands as do
from ilha_web.ui import routes
from web.fake_browser import Tab
from web.seating import decisions_shown, look_back_to


def take_step(tab):
    if tab.all("#lesson-next"):
        tab.click("#lesson-next")
        return
    (move,) = tab.attribute("#table", "data-legal").split("|")
    tab.play(move)


@pytest.mark.parametrize("language", ["en", "zh-Hant"])
@pytest.mark.parametrize("name", GAMES)
def test_a_lesson_offers_one_thing_a_step_and_ends_against_a_novice(name, language):
    tab = Tab(language=language)
    tab.signal(routes.Learn(name))
    for step in extras_of(name).lesson.steps:
        assert tab.attribute("[data-step]", "data-step") == step.key
        assert bool(tab.all(".spot")) == bool(step.spot)
        assert len(tab.storage) == 1  # its bookmark, and no saved game
        take_step(tab)
    assert not tab.all("[data-step]")
    assert tab.game.tags.bots == ("", "novice")
    assert len(tab.game.moves) == sum(len(step.moves + step.replies) for step in extras_of(name).lesson.steps)


@pytest.mark.parametrize("name", GAMES)
def test_back_returns_to_each_earlier_step(name):
    tab = Tab()
    tab.signal(routes.Learn(name))
    pages = []
    for _ in extras_of(name).lesson.steps[:-1]:
        pages.append(tab.text("#dock, #lesson"))
        take_step(tab)
    for page in reversed(pages):
        tab.click("#lesson-back")
        assert tab.text("#dock, #lesson") == page


@pytest.mark.parametrize("name", GAMES)
def test_a_move_that_the_lesson_does_not_want_says_so(name):
    tab = Tab()
    tab.signal(routes.Learn(name))
    assert tab.tip("#board .unavailable").endswith("For now, do what the lesson asks.")


@pytest.mark.parametrize("name", GAMES)
def test_a_lesson_that_was_cut_short_goes_on_and_one_that_was_left_starts_again(name):
    tab = Tab()
    tab.signal(routes.Learn(name))
    first = tab.text("#table")
    for _ in range(12):
        take_step(tab)
    reached, tab = tab.text("#table"), tab.reloaded()
    assert tab.text("#table") == reached
    tab.press(LeaveLesson())
    tab.signal(routes.Learn(name))
    assert tab.text("#table") == first


def test_a_lessons_menu_offers_nothing_that_it_would_refuse():
    tab = Tab("/learn/formosa-tea")
    for _ in range(6):
        take_step(tab)
    tab.click("#menu")
    assert not tab.all('dialog :is(select, [type="checkbox"], [data-do="open-review"])')


@pytest.mark.parametrize("name", GAMES)
def test_the_arrow_keys_take_a_whole_lesson_and_none_of_its_moves_is_blamed(name):
    tab, lesson = Tab(f"/learn/{name}"), extras_of(name).lesson
    for step in lesson.steps:
        assert tab.attribute("#lesson", "data-step") == step.key
        tab.signal(do.Step(1))
    game = tab.game
    assert lesson.dictated(game) == len(game.moves) > 10
    assert lesson.dictated(game.after(5)) == 5
    assert tab.arrivals == ["replace"]


def test_looking_back_in_a_lesson_neither_moves_it_on_nor_leads_out_of_it():
    tab = Tab("/learn/formosa-tea")
    while decisions_shown(tab) < 4:
        take_step(tab)
    step = tab.attribute("#lesson", "data-step")
    look_back_to(tab, 1)
    for control, shown in (("#forward", 2), ("#forward", 3), ("#back", 2)):
        tab.click(control)
        assert (tab.attribute("#lesson", "data-step"), tab.app.screen.table.shown) == (step, shown)
    assert not tab.all("#branch")
