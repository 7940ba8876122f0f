"""The engine's benchmark measures what it says. No test here depends on how long anything takes."""

import pytest

import ilha
from ilha.registry import GAMES
from ilha_tools.benchmark import engine


def test_a_record_ten_times_the_usual_length_opens():
    rows = engine.opening_rows(0)
    assert len(rows) == len(GAMES)
    for row in rows:
        assert f"opening {10 * int(row.peer.split()[0]):,} decisions" in row.measure


@pytest.mark.parametrize("name", GAMES)
def test_a_long_game_survives_its_link(name):
    game = engine.long_game(name, 1300)
    assert len(game.moves) == 1300 and ilha.load(game.code()).moves == game.moves


@pytest.mark.parametrize(("more_is_better", "verdict"), [(True, "least 3, missed"), (False, "most 3, met")])
def test_a_row_holds_its_ratio_against_its_target(more_is_better, verdict):
    row = engine.Row("ours", 50, "ms", "theirs", 20, 3, more_is_better)
    assert str(row) == f"ours: 50.00 ms; theirs: 20.00; 2.50 times (target: at {verdict})"
