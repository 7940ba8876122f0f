"""`ilha.analyse`, and the solver of endings."""

import pytest

import ilha
from engine.bots.positions import finished, moments, play_out, with_other_secrets
from engine.playing import snapshot
from ilha.bots.evaluator import evaluator_for
from ilha.registry import GAMES

each_game = pytest.mark.parametrize("name", GAMES)


@each_game
@pytest.mark.parametrize("players", [2, 4])
def test_chances_add_up_and_every_legal_move_is_ranked(name, players):
    for game in moments(name, 5, players):
        before = snapshot(game._state)
        analysis = ilha.analyse(game)
        assert snapshot(game._state) == before
        assert len(analysis.chances) == players and min(analysis.chances) >= 0
        assert sum(analysis.chances) == pytest.approx(1)
        assert sorted(rated.move for rated in analysis.moves) == sorted(game.legal_moves())
        ranks = [(rated.chance, rated.margin) for rated in analysis.moves]
        assert ranks == sorted(ranks, reverse=True) and ranks[0][0] == analysis.chances[game.player]


@each_game
def test_a_finished_game_has_its_winner_and_no_moves(name):
    game = finished(name)
    analysis = ilha.analyse(game)
    assert [seat for seat, chance in enumerate(analysis.chances) if chance] == game.view().winners()
    assert sum(analysis.chances) == 1 and not analysis.moves


def test_an_analysis_sees_no_secret():
    game = moments("formosa-tea", 3)[1]
    assert ilha.analyse(game) == ilha.analyse(with_other_secrets(game, 7))


def margins(game, seat, budget):
    """After each move, by plain minimax. Raises IndexError once the budget is used up."""
    found = {}
    for move in game.legal_moves():
        budget.pop()
        twin = game.copy()
        twin.play(move)
        if twin.is_over:
            found[move] = twin.scores()[seat] - twin.scores()[1 - seat]
        else:
            found[move] = (max if twin.player == seat else min)(margins(twin, seat, budget).values())
    return found


@each_game
def test_the_last_decisions_are_solved_exactly(name):
    wholes, checked = [play_out(ilha.new_game(name, seed=seed), "beginner") for seed in range(3)], 0
    evaluator = evaluator_for(name, wholes[0].view())
    for game in (whole.after(-1 - left) for whole in wholes for left in range(1, 6)):
        if not evaluator.is_ending(game.view()):
            continue
        try:
            wanted = margins(game, game.player, [None] * 400)
        except IndexError:
            continue
        checked += 1
        for rated in ilha.analyse(game).moves:
            margin = wanted[rated.move]
            assert (rated.chance, rated.margin) == ((margin > 0) + (margin == 0) / 2, margin)
        assert wanted[ilha.bot("master").choose(game)] == max(wanted.values())
    assert checked
