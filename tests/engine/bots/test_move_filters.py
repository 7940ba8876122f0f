"""No silly moves, and moves that follow the box."""

from random import Random

import pytest

import ilha
from ilha.bots.evaluator import evaluator_for
from ilha.registry import GAMES
from ilha_tools.strength.following import RICHER, longer_tracks, mean_points, played, replayed
from ilha_tools.training.boxes import random_box

IDLE_PASS = "ILHA01805Yii19NKMN8LGyhrURLEY0X1H0jejY9oBtDkrwdapk08At72bBFht73M1dRDkP"
IDLE_TOKEN = "ILHA00y05Yii19NKMN8LGyhrURLEZ0roOozFfAw2IJvoxAUB8FJ57I0XKXOl"
WET_LEAF = (
    "ILHA02Z05Yii19NKMN8LGyhrURLEY0KPxWvgQUTjLbblMgmYxd08bQ2fjUKOCOHYmUCqgB0yY9J14PUFHUnTFMvKGScSHP5ICndz0ibSP"
    "d1MrDwRaxYozElyY4il5rioIu2rirgreM64k6qlvnUR0h5nh1hWPUL"
)


@pytest.mark.parametrize("level", ["regular", "master", "grandmaster"])
@pytest.mark.parametrize(
    ("code", "decisions", "silly"),
    [
        (IDLE_PASS, -2, ["pass"]),
        (IDLE_TOKEN, -1, ["token aroma"]),
        (WET_LEAF, -1, ["discard black 0", "discard black 1"]),
    ],
)
def test_no_level_above_novice_repeats_a_silly_move_of_the_first_release(level, code, decisions, silly):
    game = ilha.load(code).after(decisions)
    evaluator, legal = evaluator_for(game.name, game.view()), {str(move): move for move in game.legal_moves()}
    assert all(evaluator.silly_kind(game.view(), legal[move]) for move in silly)
    assert not {str(ilha.bot(level, seed=seed).choose(game)) for seed in (0, 10)} & {*silly}


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("seed", range(4))
def test_the_candidates_are_legal_in_any_box(name, seed):
    dice = Random(seed)
    game = ilha.new_game(name, 2 + seed % 3, seed=seed, box=random_box(name, dice, held_out=1))
    evaluator = evaluator_for(name, game.view())
    while not game.is_over:
        candidates = evaluator.candidates(game.view())
        assert candidates and {*candidates} <= {*game.legal_moves()}
        game.play(dice.choice(candidates))


@pytest.mark.parametrize("richer", [RICHER[0], RICHER[1], RICHER[5]], ids=lambda richer: richer.title)
def test_masters_go_for_what_a_box_makes_rich(richer):
    """Masters, since a regular is short-sighted on purpose, and may chase a rich route at a loss."""
    blind = [replayed(played(richer.game, None, "master", seed), richer.box) for seed in range(12)]
    knowing = [played(richer.game, richer.box, "master", seed) for seed in range(12)]
    assert mean_points(knowing, richer.route) > mean_points(blind, richer.route)
    # Both seats race for what is rich, which can cost each a little of the rest.
    assert mean_points(knowing) > 0.95 * mean_points(blind)


def test_regulars_still_make_tea_on_longer_tracks():
    assert min(played("formosa-tea", longer_tracks(), "regular", 0).scores()) > 70
