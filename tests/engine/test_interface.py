"""The public Python names, used as other people's scripts use them."""

import copy
import os
import pickle
import subprocess
import sys
from pathlib import Path

import pytest

import ilha
from engine.playing import play_out, replay, worked_games
from ilha.registry import GAMES

ENGINE = Path(ilha.__file__).parents[1]


def run(script, **environment):
    """With only the engine on the path: no site-packages."""
    command = [sys.executable, "-S", "-c", script]
    environment = os.environ | {"PYTHONPATH": str(ENGINE)} | environment
    return subprocess.run(command, env=environment, capture_output=True, text=True, check=True).stdout


def test_the_names():
    assert sorted(ilha.__all__) == [
        *("BadBox", "BadLink", "Box", "Game", "IllegalMove", "Move"),
        *("analyse", "bot", "load", "load_box", "new_game", "puzzles", "shipped_box"),
    ]
    assert all(callable(getattr(ilha, name)) for name in ilha.__all__)
    assert all(issubclass(error, ValueError) for error in (ilha.BadBox, ilha.BadLink, ilha.IllegalMove))


def test_a_script_needs_only_the_engine():
    box = ENGINE / "ilha" / "jungle_rumble" / "boxes" / "standard-1.toml"
    script = f"""
import ilha
for game in (
    ilha.new_game("formosa-tea", players=3, seed=7),
    ilha.new_game("jungle-rumble", players=2, box=ilha.load_box({str(box)!r})),
):
    game.play(ilha.bot("novice", seed=1).choose(game))
    game = ilha.load("https://example.org/#" + game.copy().code())
    game.undo()
    print(game.player, game.is_over, game.scores())
"""
    assert run(script) == "0 False [0, 0, 0]\n0 False [13, 12]\n"


def test_a_game_is_imported_only_when_it_is_opened():
    loaded = run("import sys, ilha; ilha.new_game('jungle-rumble'); print(*sys.modules)").split()
    assert "ilha.jungle_rumble" in loaded and not {"ilha.formosa_tea", "ilha.bots"} & set(loaded)


def test_the_order_of_legal_moves_is_the_same_in_every_process():
    script = f"""
import ilha, random
for name in {[*GAMES]}:
    game, dice = ilha.new_game(name, 4, seed=1), random.Random(1)
    while not game.is_over:
        game.play(dice.choice(game.legal_moves()))
    print(game.code())
"""
    assert run(script, PYTHONHASHSEED="1") == run(script, PYTHONHASHSEED="2")


def test_no_seed_means_a_random_one():
    assert len({ilha.new_game("formosa-tea").code() for _ in range(4)}) > 1


@pytest.mark.parametrize(
    ("name", "options", "words"),
    [
        ("chess", {}, "no game called “chess”. The games are: jungle-rumble, formosa-tea"),
        (None, {}, "no game called “None”"),
        (["formosa-tea"], {}, "no game called"),
        ("formosa-tea", {"players": 5}, "2 to 4 players, not 5"),
        ("formosa-tea", {"players": "3"}, "not '3'"),
        ("formosa-tea", {"players": 2.0}, "not 2.0"),
        ("formosa-tea", {"seed": -1}, "0 to 4294967295, not -1"),
        ("formosa-tea", {"seed": 2**32}, "not 4294967296"),
        ("formosa-tea", {"box": ilha.new_game("jungle-rumble").setup.box}, "box is for jungle-rumble"),
        ("formosa-tea", {"box": "mine.toml"}, "load_box"),
    ],
)
def test_a_bad_set_up_names_its_cause(name, options, words):
    with pytest.raises(ValueError, match=words):
        ilha.new_game(name, **options)


@pytest.mark.parametrize("given", [None, 7, b"ILHA"])
def test_only_text_holds_a_code(given):
    with pytest.raises(ilha.BadLink, match="no game code"):
        ilha.load(given)


def test_a_move_may_be_given_as_loosely_typed_text():
    game = ilha.new_game("jungle-rumble")
    game.play("  Take   TIGER\n")
    assert [str(move) for move in game.moves] == ["take tiger"]


@pytest.mark.parametrize(
    ("move", "words"),
    [
        ("wake", "No helper is asleep"),
        ("feed", "Not now. Player 1: take an animal"),
        ("take tigr", "no “tigr” for “take”. The choices are: tiger, raccoon, buffalo, beaver, monkey"),
        ("hire dog", "no “dog” for “hire”. The choices are: helper, shop"),
        ("river 0,0 e", "no “e” for “river 0,0”. The choices are: n, w"),
        ("dance", "“dance” is not a move"),
        ("", "not a move"),
        (None, "not a move"),
        ([], "not a move"),
        ("send " + "9" * 5000, "not a move"),
        (ilha.new_game("formosa-tea", seed=1).legal_moves()[0], "not a move"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_an_illegal_move_says_why_and_changes_nothing(move, words):
    game = ilha.new_game("jungle-rumble")
    before = game.code()
    with pytest.raises(ilha.IllegalMove, match=words):
        game.play(move)
    assert game.code() == before


@pytest.mark.parametrize("move", ["harvest a1 olong", "make olong", "token olong", "export 1 m1 olong"])
def test_an_unknown_word_is_named_in_formosa_tea_too(move):
    with pytest.raises(ilha.IllegalMove, match="no “olong” for"):
        ilha.new_game("formosa-tea").play(move)


@pytest.mark.parametrize("language", ["zh-Hant", "zh", "zh-TW", "ZH_tw.UTF-8", "zh-Hant-TW"])
def test_a_refusal_is_said_in_chinese_under_any_of_its_tags(language):
    with pytest.raises(ilha.IllegalMove) as refusal:
        ilha.new_game("jungle-rumble").undo()
    assert refusal.value.say(language) == "沒有上一步可以復原。"
    assert refusal.value.say("fr-FR") == "There is no move to undo."


def test_a_finished_game_takes_no_move_until_one_is_undone():
    game = play_out(ilha.new_game("jungle-rumble"))
    last = game.moves[-1]
    with pytest.raises(ilha.IllegalMove, match="over"):
        game.play(last)
    game.undo()
    assert not game.is_over and last in game.legal_moves()


def test_redo_lasts_until_another_move_is_played():
    game = ilha.new_game("jungle-rumble")
    with pytest.raises(ilha.IllegalMove, match="no move to undo"):
        game.undo()
    game.play("take tiger")
    game.play("send 2")
    game.undo()
    game.undo()
    game.play("take tiger")
    assert [str(move) for move in game.undone] == ["send 2"]
    game.play("send 1")
    with pytest.raises(ilha.IllegalMove, match="no move to redo"):
        game.redo()


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize(
    "duplicate",
    [copy.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))],
    ids=["copy", "deepcopy", "pickle"],
)
def test_the_standard_librarys_copies_play_on_independently(name, duplicate):
    game = replay(worked_games(name)[0], steps=40)
    code, twin = game.code(), duplicate(game)
    assert twin.setup == game.setup and twin.code() == code
    play_out(twin)
    assert game.code() == code and play_out(game).code() == twin.code()


def test_a_refusal_crosses_between_processes():
    with pytest.raises(ilha.IllegalMove) as refusal:
        ilha.new_game("jungle-rumble").play("wake")
    assert str(pickle.loads(pickle.dumps(refusal.value))) == "No helper is asleep."
