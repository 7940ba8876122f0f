"""Talk, a late turn and abandoning, between two phones."""

import pytest
from playwright.sync_api import expect

from playing import played, press
from rooms import Party, game_at

pytestmark = pytest.mark.usefixtures("phones")


@pytest.fixture(scope="module")
def party(shared):
    return Party(shared[:2], played("formosa-tea", 2, 0))


def mover_and_other(party):
    return party.pages[party.game.player], party.pages[1 - party.game.player]


def test_a_message_arrives_as_text_and_leaves_encrypted(party):
    mover, other = mover_and_other(party)
    press(mover, "#talk")
    mover.fill("#talk-text", "<i>oolong?</i> 好茶")
    press(other, "#talk")
    press(other, "#react-laugh")
    expect(mover.locator("#talk-lines .reaction")).to_have_count(1, timeout=30_000)
    mover.press("#talk-text", "Enter")
    other.wait_for_selector(".bubble:has-text('<i>oolong?</i> 好茶')")
    assert not any("oolong?" in frame for frame in mover.sent)


def test_a_long_press_points_and_plays_nothing(party):
    mover, other = mover_and_other(party)
    mover.locator("#board [data-place][data-holds]").first.hover()
    mover.mouse.down()
    other.wait_for_selector(".pointer-ring")
    mover.mouse.up()
    expect(mover.locator("#sheet")).to_have_count(0)
    press(mover, "#talk")
    mover.wait_for_selector("#talk-text")
    mover.keyboard.press("Escape")
    assert game_at(mover).moves == party.game.moves


def test_a_bot_plays_a_late_turn_and_then_all_abandon(party):
    late, other = mover_and_other(party)
    press(other, "#menu")
    press(other, "#open-pace")
    other.select_option("#turn-limit", "120")
    press(late, "[data-news=proposal] .primary")
    other.wait_for_selector("[data-news=verdict]")
    for page in (late, other):
        page.evaluate("skew = 180_000")
        press(page, "[data-news=verdict] .primary")
    press(other, "#stand-in")
    other.wait_for_selector(f'#table[data-decider="here {1 - party.game.player}"]')
    for selector in ("#menu", "#open-pace", "#abandon", "#propose-abandon"):
        press(other, selector)
    press(late, "[data-news=proposal] .primary")
    other.wait_for_selector("#dock:has-text('abandoned')")
    assert game_at(late).moves == game_at(other).moves != party.game.moves
