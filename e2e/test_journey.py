"""The journey by real taps on a phone, against the real bots."""

import pytest

from ilha.registry import GAMES
from ilha_tools.journey.lines import line_of
from ilha_tools.journey.players import finish
from ilha_web.features.journey.attempt import Attempt
from ilha_web.features.journey.chapter import load_chapter
from playing import PHONE, press, tap_move, wait_for_decision

# The moves on the board whose middle the guide's remark covers.
MOVES_UNDER_THE_GUIDE = """() =>
[...document.querySelectorAll("#board .legal:not(.optional)")].filter((one) => {
  const { x, y, width, height } = one.getBoundingClientRect();
  return document.elementFromPoint(x + width / 2, y + height / 2)?.closest(".guide-remark");
}).map((one) => one.id)"""


@pytest.mark.parametrize("name", GAMES)
def test_the_first_chapter_is_won_by_taps_and_the_map_shows_its_stars(live, name):
    chapter = load_chapter(name, 1)
    finish(rehearsal := Attempt(chapter), "regular", seed=0)
    game, page = chapter.new_game(), live(f"/learn/{name}", size=PHONE, touch=True)
    page.wait_for_selector("#chapter-onward:focus")
    for _ in range(8):
        page.keyboard.press("Shift+Tab")
        assert page.evaluate("document.activeElement.matches('body, #chapter-story *')")
    press(page, "#chapter-onward")
    for move in line_of(rehearsal):
        if game.player == chapter.seat and not game.view().standing_move(chapter.orders):
            wait_for_decision(page, len(game.moves))
            assert page.evaluate(MOVES_UNDER_THE_GUIDE) == []
            tap_move(page, move)
        game.play(move)
    press(page, "#chapter-passed #chapter-map")
    assert page.inner_text(".journey-tally") == f"{rehearsal.stars()}/30"
