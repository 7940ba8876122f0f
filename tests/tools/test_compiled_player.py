"""The compiled player makes the same features and moves as the engine."""

import json
from random import Random

import pytest

import ilha
from ilha.bots.evaluator import bot_definition, evaluator_for
from ilha.bots.net import POINTS
from ilha.registry import GAMES, rules_of
from ilha_tools.compiled.boxes import BANNABLE
from ilha_tools.compiled.net import CompiledNet
from ilha_tools.compiled.player import CompiledBot, features_of, play_out
from ilha_tools.training.boxes import random_box
from ilha_tools.training.self_play import self_play

each_game = pytest.mark.parametrize("name", GAMES)
each_table = pytest.mark.parametrize("players", [2, 3, 4])


@each_game
@each_table
@pytest.mark.parametrize("is_random_box", [False, True])
def test_self_play_sees_the_engines_positions_and_scores(name, players, is_random_box):
    box = random_box(name, Random(players), held_out=2) if is_random_box else ilha.shipped_box(name)
    weights = json.loads((bot_definition(name).weights_folder / "weights.json").read_bytes())
    [played] = self_play(box, players, [players], CompiledNet(weights, features_of(name)), exploring=0.5)
    game = ilha.new_game(name, players, seed=players, box=box)
    evaluator = evaluator_for(name, game.view())
    unit = POINTS * evaluator.scale
    for features, faces, index in zip(played.features, played.faces, played.decisions, strict=True):
        described = evaluator.describe(game.view())
        assert [bytes(seat) for seat in features] == [b"".join(groups) for _, groups in described]
        assert [round(face * unit) for face in faces] == [face for face, _ in described]
        game.play(game.legal_moves()[index])
    assert game.is_over and [round(score * unit / 100) for score in played.scores] == game.scores()


@each_game
@each_table
def test_compiled_bots_make_the_engines_moves(name, players):
    """A sample of decisions from the whole game, and all of the last few, where the end is solved."""
    styles = rules_of(name).bot_styles
    bots = {
        2: [ilha.bot("master", 1), ilha.bot("regular", 2, style=styles[0])],
        3: [ilha.bot("master", 3, style=styles[1]), ilha.bot("beginner", 4), ilha.bot("master", 5)],
        4: [ilha.bot("novice", 6, style=styles[2]), ilha.bot("master", 7, style=styles[3])] * 2,
    }[players]
    game = ilha.new_game(name, players, seed=players)
    play_out(game, [*map(CompiledBot, bots)])
    assert game.is_over
    for at, move in enumerate(game.moves):
        if at % 13 == 0 or at >= len(game.moves) - 8:
            then = game.after(at)
            assert bots[then.player].choose(then) == move, at


@pytest.mark.parametrize("kind", BANNABLE["formosa-tea"])
def test_a_banned_bot_never_makes_that_kind_of_move(kind):
    movers = set()
    for seed in range(4):
        game, novice = ilha.new_game("formosa-tea", seed=seed), ilha.bot("novice")
        play_out(game, [CompiledBot(novice, banned=kind), CompiledBot(novice)])
        movers |= {moment.seat for moment in game.history() if str(moment.move).startswith(kind)}
    assert movers == {1}
