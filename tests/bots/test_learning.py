"""Hints and reviews."""

from functools import cache

import pytest

import ilha
from bots.positions import finished, moments, with_other_secrets
from engine.playing import snapshot
from ilha.bots.hint import hints
from ilha.bots.judge import Judge
from ilha.bots.review import review
from ilha.bots.search import sensible
from ilha.bots.thinking import finish
from ilha.registry import GAMES

each_game = pytest.mark.parametrize("name", GAMES)


def final_review(game):
    return [*review(game)][-1]


@cache
def reviews(name):
    return [step for step in review(finished(name)) if step]


@each_game
def test_hints_are_a_few_legal_moves_best_first_with_lines_that_can_be_played(name):
    for game in moments(name, 4):
        before = snapshot(game._state)
        found = finish(hints(game))
        assert snapshot(game._state) == before
        assert (
            len({hint.move for hint in found})
            == len(found)
            == min(3, len(sensible(Judge(game, 0, 1), game.view())))
        )
        gains = [hint.gain for hint in found]
        assert gains == sorted(gains, reverse=True) and gains[0] >= 0
        assert all(type(gain) is int for gain in gains)
        for hint in found:
            twin = with_other_secrets(game, 7)
            for move in (hint.move, *hint.line):
                assert twin.player == game.player
                twin.play(move)


def test_no_hint_spends_aroma_on_a_batch_that_is_still_damp():
    game = ilha.new_game("formosa-tea", seed=2)
    for move in ("harvest c1 black", "harvest c2 mixed", "skip", "make black", "gain token aroma"):
        game.play(move)
    assert "token aroma" in map(str, game.legal_moves())
    assert [str(hint.move) for hint in finish(hints(game))] == ["end"]


def test_hints_see_no_secret():
    game = moments("formosa-tea", 3)[1]
    assert finish(hints(game)) == finish(hints(with_other_secrets(game, 7)))


@each_game
def test_a_finished_game_has_no_hints(name):
    assert finish(hints(finished(name))) == []


@each_game
def test_a_review_shows_its_progress_and_ends_on_the_real_result(name):
    game, steps = finished(name), reviews(name)
    progress = [step.progress for step in steps]
    assert progress == sorted(progress) and progress.count(100) == 1 and len(set(progress)) > 5
    first, second = game.scores()
    assert len(steps[-1].leads) == len(game.moves) + 1
    assert steps[-1].leads[-1] == [100 * (first - second), 100 * (second - first)]


@each_game
def test_a_review_names_each_novices_mistakes_and_a_better_move_to_play_on_with(name):
    game, mistakes = finished(name), reviews(name)[-1].mistakes
    assert {mistake.seat for mistake in mistakes} == {0, 1}
    losses = [mistake.loss for mistake in mistakes]
    assert losses == sorted(losses, reverse=True) and losses[-1] > 0
    for decision, seat, played, better, _ in mistakes:
        then = game.after(decision)
        assert (then.player, game.moves[decision]) == (seat, played)
        assert better is not played and better in then.legal_moves()


@each_game
def test_a_review_finds_the_one_blunder_in_a_good_game(name):
    def gap(game):
        judge = Judge(game, 0, 1)
        leads = {move: judge.glance(game.view(), move)[1][game.player] for move in game.legal_moves()}
        best, worst = max(leads, key=leads.get), min(leads, key=leads.get)
        return best, worst, leads[best] - leads[worst]

    game = ilha.new_game(name, seed=2)
    while gap(game)[2] < 700:
        game.play(gap(game)[0])
    decision, blunder = len(game.moves), gap(game)[1]
    game.play(blunder)
    costliest = final_review(game).mistakes[0]
    assert (costliest.decision, costliest.played) == (decision, blunder)


def test_a_review_judges_by_what_could_be_known_then():
    game = finished("formosa-tea").after(12)
    twin = game.copy()
    game.history()
    twin._past = [(moment, state.with_secrets(7)) for moment, state in game._past]
    twin._state = twin._past[-1][1].copy()
    assert final_review(twin) == final_review(game)


@each_game
def test_a_game_without_decisions_has_an_empty_review(name):
    found = final_review(ilha.new_game(name, 3, seed=0))
    assert (found.progress, found.mistakes, [len(lead) for lead in found.leads]) == (100, [], [3])
