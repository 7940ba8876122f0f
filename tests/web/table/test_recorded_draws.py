"""The page with a game whose draws are recorded."""

import pytest

from web.seating import TEA, game_after, saved_codes, tab_at


def before_a_draw():
    """Returns a game with recorded draws, and the move that draws the most in it."""
    whole = game_after(None, TEA)
    whole.record_draws()
    number = whole.steps.index(max(whole.steps, key=lambda step: len(step.partition("@")[2])))
    return whole.after(number), whole.moves[number]


@pytest.mark.parametrize("pace", ["instant", "normal"])
def test_bots_finish_a_game_whose_draws_the_page_makes(pace):
    game = game_after(30, TEA, bots=("beginner", "beginner"))
    game.record_draws()
    tab = tab_at(game, pace=pace)
    tab.wait_for_bots()
    assert tab.game.is_over and tab.game.records_draws


def test_the_same_move_with_other_draws_is_another_game():
    game, move = before_a_draw()
    tab, codes = tab_at(game), set()
    while len(codes) < 2:
        twin = game.copy()
        twin.play(move)
        codes.add(twin.code())
        tab.go_to(twin.code())
    assert saved_codes(tab) == sorted(codes)
