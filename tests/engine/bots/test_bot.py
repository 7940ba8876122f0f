import os
import subprocess
import sys

import pytest

import ilha
from engine.bots.positions import finished, moments, play_out, with_other_secrets
from engine.playing import TABLES, assert_sayable, snapshot
from ilha.bots.bot import thinking
from ilha.bots.evaluator import bot_definition
from ilha.bots.thinking import finish
from ilha.core.errors import BadSetup
from ilha.core.tags import BOT_LEVELS, Tags
from ilha.links import codec
from ilha.registry import GAMES
from run_length import short_or_full

each_game = pytest.mark.parametrize("name", GAMES)
each_level = pytest.mark.parametrize("level", BOT_LEVELS)


@pytest.mark.parametrize(("box", "players"), TABLES[:: short_or_full(5, 1)])
def test_bots_finish_a_game_of_legal_moves_at_every_table(box, players, hasty_master):
    game = ilha.new_game(box.game, players, seed=players, box=box)
    bots = [ilha.bot(level) for level in BOT_LEVELS]
    while not game.is_over:
        move = bots[len(game.moves) % len(bots)].choose(game)  # so each seat keeps changing hands
        assert move in game.legal_moves()
        game.play(move)
    assert max(game.scores()) > 30


@each_level
def test_secrets_never_change_a_move(level):
    for game in moments("formosa-tea", 4 if level.endswith("master") else 25):
        twin = with_other_secrets(game, 99)
        assert snapshot(twin._state) != snapshot(game._state)
        assert ilha.bot(level).choose(twin) is ilha.bot(level).choose(game)


@each_level
def test_a_bot_never_reads_the_seed_that_the_secrets_came_from(level, hasty_master):
    for game in moments("formosa-tea", 12):
        twin = game.copy()
        twin.setup = ilha.new_game("formosa-tea", seed=1234).setup
        assert ilha.bot(level).choose(twin) is ilha.bot(level).choose(game)


@each_game
@each_level
def test_choosing_leaves_the_game_as_it_was(name, level, hasty_master):
    for game in moments(name, 4)[1:]:
        game.undo()
        before = snapshot(game._state), game.code(), game.undone
        ilha.bot(level).choose(game)
        assert (snapshot(game._state), game.code(), game.undone) == before


@each_game
@each_level
def test_a_bot_keeps_no_plan_between_calls(name, level, hasty_master):
    games, veteran = moments(name, 8), ilha.bot(level, seed=3)
    moves = [veteran.choose(game) for game in games]
    fresh = [ilha.bot(level, seed=3).choose(ilha.load(game.code())) for game in reversed(games)]
    assert moves == fresh[::-1]


@each_game
def test_thinking_pauses_and_can_be_dropped_half_way(name):
    master = ilha.bot("grandmaster")
    game = ilha.new_game(name, seed=1)
    dropped = thinking(master, game)
    assert [next(dropped) for _ in range(5)] == [None] * 5
    assert finish(thinking(master, game)) is master.choose(game)


@each_game
@pytest.mark.parametrize("level", ["beginner", "novice", "regular"])
def test_seeds_give_different_games(name, level):
    def start(seed):
        game = ilha.new_game(name, seed=0)
        for _ in range(12):
            game.play(ilha.bot(level, seed=seed).choose(game))
        return game.moves

    assert len({start(seed) for seed in range(5)}) >= 4


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_novice_does_not_starve_its_village(players):
    for seed in range(short_or_full(3, 8)):
        game = play_out(ilha.new_game("jungle-rumble", players, seed=seed), "novice")
        assert [game.view().score_sheet(seat)["penalties"] for seat in range(players)] == [0] * players


@each_game
def test_a_regular_outscores_a_novice(name):
    margin = 0
    for seed in range(short_or_full(2, 4)):
        levels = ("regular", "novice") if seed % 2 else ("novice", "regular")
        scores = play_out(ilha.new_game(name, seed=seed), *levels).scores()
        margin += scores[levels.index("regular")] - scores[levels.index("novice")]
    assert margin > 0


def test_moves_do_not_depend_on_hashes():
    script = f"""
import ilha
for name in {[*GAMES]}:
    game = ilha.new_game(name, 3, seed=1)
    for number in range(40):
        game.play(ilha.bot("regular" if number % 20 < 19 else "master").choose(game))
    print(game.code())
"""
    environments = [
        os.environ | {"PYTHONHASHSEED": seed, "PYTHONPATH": os.pathsep.join(sys.path)} for seed in "12"
    ]
    first, second = (subprocess.check_output([sys.executable, "-c", script], env=env) for env in environments)
    assert first == second and len(first.split()) == len(GAMES)


def test_no_seed_means_a_random_one():
    bots = [ilha.bot("novice", seed=None) for _ in range(3)]
    game = ilha.new_game("formosa-tea", seed=1)
    assert len({bot.seed for bot in bots}) > 1
    assert all(bot.choose(game) is ilha.bot("novice", seed=bot.seed).choose(game) for bot in bots)


@pytest.mark.parametrize(
    ("level", "number"), [("novice", 1), ("master", 3), ("grandmaster", 4), ("beginner", 5)]
)
def test_links_number_the_levels_in_the_order_that_they_were_added(level, number):
    game = ilha.new_game("jungle-rumble")
    game.tags = Tags(bots=("", level))
    assert ilha.load(game.code()).tags.bots == ("", level)
    assert codec._SEAT_KINDS[number] == level


def test_an_unknown_level_is_refused_with_the_known_ones():
    with pytest.raises(BadSetup, match=r"wizard.*beginner, novice, regular, master, grandmaster") as refusal:
        ilha.bot("wizard")
    assert_sayable(refusal.value.reason)


@each_game
def test_a_finished_game_has_no_move(name):
    with pytest.raises(ilha.IllegalMove, match="over"):
        ilha.bot("master").choose(finished(name))


@each_game
def test_a_link_carries_the_style_of_each_bot_that_can_have_one(name):
    game = ilha.new_game(name, 4, seed=1)
    styles = game.setup.rules.bot_styles
    assert [*bot_definition(name).styles] == [*styles] and len(styles) == 4
    game.tags = Tags(bots=("", "beginner", "novice", "master"), styles=styles)
    assert ilha.load(game.code()).tags.styles == ("", "", *styles[2:])
    game.tags = Tags(bots=("", "", "novice", "master"), styles=("", "", "wizard", ""))
    with pytest.raises(BadSetup, match="styles"):
        game.code()


def test_a_style_is_refused_for_a_beginner_and_in_the_other_game():
    with pytest.raises(BadSetup, match="start at novice") as refusal:
        ilha.bot("beginner", style="miner")
    assert_sayable(refusal.value.reason)
    with pytest.raises(BadSetup, match=r"miner.*scenter, pedlar, artisan, exporter") as refusal:
        ilha.bot("novice", 1, style="miner").choose(ilha.new_game("formosa-tea"))
    assert_sayable(refusal.value.reason)


@pytest.mark.parametrize("level", ["master", "grandmaster"])
def test_a_forced_win_beats_one_that_a_losing_rival_could_spoil(level):
    game = ilha.load(
        "ILHA01d05bJowwkrNF3tueukfUWyP05NtSgCuge3KB68av2DDTa9NIAQYNGkJP8Op1AlTDhbaK6w5YpW3kjwLtH5GlkhNEo26hSvQ"
    )
    assert str(ilha.bot(level).choose(game)) == "send 2"
