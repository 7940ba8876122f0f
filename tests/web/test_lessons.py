import pytest

from ilha.registry import GAMES
from ilha_web.game_view import lesson_of
from web.fake_browser import Tab


def take_step(tab):
    if tab.all("#lesson-next"):
        tab.click("#lesson-next")
        return
    if tab.all("[data-holds]"):
        tab.click("[data-holds]")
    (control,) = tab.all("[data-move]")
    assert "legal" in control.attributes["class"]
    tab.click("[data-move]")


@pytest.mark.parametrize("language", ["en", "zh-Hant"])
@pytest.mark.parametrize("name", GAMES)
def test_a_lesson_offers_one_thing_a_step_and_ends_against_a_novice(name, language):
    tab = Tab(language=language)
    tab.press("learn", name)
    for step in lesson_of(name).steps:
        assert tab.attribute("[data-step]", "data-step") == step.key
        assert bool(tab.all(".spot")) == bool(step.spot)
        assert len(tab.storage) == 1  # its bookmark, and no saved game
        take_step(tab)
    assert not tab.all("[data-step]")
    assert tab.game.tags.bots == ("", "novice")
    assert len(tab.game.moves) == sum(len(step.moves + step.replies) for step in lesson_of(name).steps)


@pytest.mark.parametrize("name", GAMES)
def test_back_returns_to_each_earlier_step(name):
    tab = Tab()
    tab.press("learn", name)
    pages = []
    for _ in lesson_of(name).steps[:-1]:
        pages.append(tab.text("#dock"))
        take_step(tab)
    for page in reversed(pages):
        tab.click("#lesson-back")
        assert tab.text("#dock") == page


@pytest.mark.parametrize("name", GAMES)
def test_a_move_that_the_lesson_does_not_want_says_so(name):
    tab = Tab()
    tab.press("learn", name)
    assert tab.attribute("#board .unavailable", "data-tip").endswith("For now, do what the lesson asks.")


@pytest.mark.parametrize("name", GAMES)
def test_a_lesson_that_was_cut_short_goes_on_and_one_that_was_left_starts_again(name):
    tab = Tab()
    tab.press("learn", name)
    first = tab.text("#table")
    for _ in range(12):
        take_step(tab)
    reached, tab = tab.text("#table"), tab.reloaded()
    tab.press("learn", name)
    assert tab.text("#table") == reached
    tab.click('.lesson [data-do="home"]')
    tab.press("learn", name)
    assert tab.text("#table") == first
