"""The engine's benchmark measures what it says. No test here depends on how long anything takes."""

import pytest

import ilha
from ilha.registry import GAMES
from ilha_tools.benchmark import engine


def test_the_records_that_are_timed_have_the_lengths_that_their_row_gives(monkeypatch):
    def lengths_for_rates(works, seconds):
        return [1000 / len(ilha.load(*work.args).moves) for work in works]

    monkeypatch.setattr(engine, "rates", lengths_for_rates)
    rows = engine.opening_rows(0)
    assert len(rows) == len(GAMES)
    for row in rows:
        assert row.ratio == pytest.approx(10)
        assert f"opening {row.value:,.0f} decisions" in row.measure
        assert row.peer == f"{row.peer_value:.0f} decisions"


@pytest.mark.parametrize("name", GAMES)
def test_a_long_game_survives_its_link(name):
    game = engine.long_game(name, 1300)
    assert len(game.moves) == 1300 and ilha.load(game.code()).moves == game.moves


@pytest.mark.parametrize(("more_is_better", "verdict"), [(True, "least 3, missed"), (False, "most 3, met")])
def test_a_row_holds_its_ratio_against_its_target(more_is_better, verdict):
    row = engine.Row("ours", 50, "ms", "theirs", 20, 3, more_is_better)
    assert str(row) == f"ours: 50.00 ms; theirs: 20.00; 2.50 times (target: at {verdict})"
