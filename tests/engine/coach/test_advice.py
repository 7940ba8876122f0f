"""Hints, verdicts and reviews."""

import pytest

import ilha
from engine.bots.positions import with_other_secrets
from engine.coach.games import GAMES, fork, little_effort, played, steps_of_review  # noqa: F401
from ilha.bots.thinking import finish
from ilha.coach.advice import blunder, hints, verdict
from ilha.coach.review import reviewing, turning_points


def test_the_watered_field_is_the_reason():
    game = ilha.new_game("jungle-rumble")
    for move in ("take beaver", "river 0,0 n", "done", "rest", "take buffalo", "field 0,1", "done"):
        game.play(move)
    legal = {str(move): move for move in game.legal_moves()}
    dry, watered = legal["field -1,0"], legal["field 0,-1"]
    grade, contrast = finish(verdict(game, dry, dry, watered))
    assert grade == "same"
    assert "FieldWatered(points=1, food=1)" in [repr(why.claim) for why in contrast.reasons]


@pytest.mark.parametrize("name", GAMES)
def test_a_hint_is_the_analysis_with_lines_that_can_be_played(name):
    for decision in (0, 21, 40):
        game = played(name).after(decision)
        found, best = finish(hints(game)), ilha.analyse(game).moves[0]
        assert 1 <= len(found) <= 2
        for better, worse, _ in found:
            assert (better.move, better.chance) == (best.move, round(100 * best.chance))
            assert better.move is not worse.move and better.chance >= worse.chance
            for option in (better, worse):
                copy = game.copy()
                for move in option.line:
                    copy.play(move)
    assert finish(hints(played(name))) == []


def test_hints_see_no_secret():
    game = played("formosa-tea").after(70)
    assert finish(hints(game)) == finish(hints(with_other_secrets(game, 7)))


@pytest.mark.parametrize("name", GAMES)
def test_a_review_tells_only_its_progress_until_it_ends_on_the_real_result(name):
    game, (*progress, review) = played(name), steps_of_review(name)
    assert len(progress) > 5 and progress == sorted(progress) and progress[-1] < 100
    assert len(review.chances) == len(game.moves) + 1 and review.is_whole
    assert all(98 <= sum(row) <= 102 for row in review.chances)
    assert [seat for seat, chance in enumerate(review.chances[-1]) if chance] == game.view().winners()


@pytest.mark.parametrize("name", GAMES)
def test_four_mistakes_in_five_have_a_reason(name):
    mistakes = steps_of_review(name)[-1].mistakes
    assert len(mistakes) >= 5
    assert 5 * sum(bool(one.contrast.reasons) for one in mistakes) >= 4 * len(mistakes)


@pytest.mark.parametrize("name", GAMES)
def test_a_second_try_is_good_with_the_better_move_and_never_with_the_same(name):
    game = played(name)
    for decision, seat, (better, worse, _), _ in steps_of_review(name)[-1].mistakes[:3]:
        then = game.after(decision)
        assert (then.player, worse.move) == (seat, game.moves[decision])
        grades = [finish(verdict(then, one.move, worse.move, better.move))[0] for one in (better, worse)]
        assert grades == ["good", "same"]


def test_the_worst_move_is_a_blunder_and_the_best_is_not():
    game, *moves = fork()
    found = []
    for move in moves:
        copy = game.copy()
        copy.play(move)
        found.append(finish(blunder(copy, len(game.moves))))
    assert found[0] is None and found[1].worse.move is moves[1]


@pytest.mark.parametrize("name", GAMES)
def test_a_review_that_runs_out_of_time_stops_and_says_so(name):
    *_, review = reviewing(played(name), spent=lambda: 2)
    assert (review.is_whole, review.mistakes) == (False, [])
    assert len(review.chances) == len(played(name).moves) + 1


@pytest.mark.parametrize("name", GAMES)
def test_a_game_without_decisions_has_an_empty_review(name):
    *_, review = reviewing(ilha.new_game(name, 3, seed=0))
    assert (len(review.chances), review.turning_points, review.mistakes) == (1, [], [])


def test_turning_points_are_the_largest_swings_that_stand_apart():
    firsts = [50, 52, 80, 60, 60, 60, 60, 55, 20, 20, 20, 20, 20, 28]
    assert turning_points([[chance, 100 - chance] for chance in firsts]) == [(1, 0), (7, 1)]
