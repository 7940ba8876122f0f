"""Somebody's own function in a seat of `ilha simulate`."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import ilha
from ilha.core.box import shipped_box
from ilha.core.tags import BOT_LEVELS
from ilha.registry import rules_of
from ilha.text import Translator
from ilha_tools import players
from ilha_tools.simulation.games import Match, matches, play

BOTS = """
import os, random, sys

def first(game):
    return str(game.legal_moves()[0]).upper()

def Anything(game):
    return random.choice(game.legal_moves())

def vandal(game):
    move = game.legal_moves()[0]
    print("thinking")
    while not game.is_over:
        game.play(game.legal_moves()[-1])
    for _ in game.moves:
        game.undo()
    return move

def spy(game):
    with open("seeds", "a") as file:
        print(game.setup.seed, game._state.chance.state, file=file)
    return game.legal_moves()[-1]

def late(fault):
    return lambda game: fault() if len(game.moves) >= 5 else first(game)

raises, exits, dies = late(lambda: 1 / 0), late(sys.exit), late(lambda: os._exit(9))
illegal, silent = late(lambda: "finish green"), late(lambda: None)
number = 3
"""
ONE = ("--games", "1", "--jobs", "1")


@pytest.fixture(autouse=True)
def mybot(run):
    Path("mybot.py").write_text(BOTS)


def spawned(*arguments):
    """As the installed command runs on Windows and macOS: the current folder is not on the path."""
    script = "import multiprocessing as m, ilha_tools.cli as c; m.set_start_method('spawn'); exit(c.main())"
    root = Path(__file__).parents[2]
    paths = os.pathsep.join(str(root / part) for part in ("engine", "web", "tools"))
    command = [sys.executable, "-P", "-c", script, "simulate", *arguments, "--jobs", "2", "--json"]
    done = subprocess.run(command, env=os.environ | {"PYTHONPATH": paths}, capture_output=True, timeout=300)
    return done.returncode, json.loads(done.stdout)


def test_it_gives_one_result_in_one_process_or_in_spawned_ones(facts):
    arguments = ("formosa-tea", "--bots", "mybot:Anything,mybot.py:first", "--rotate", "--games", "4")
    told = facts("simulate", *arguments, "--jobs", "1")
    assert (told["bots"], told["rotate"]) == (["mybot:Anything", "mybot:first"], True)
    assert spawned(*arguments) == (0, told)


def test_rotation_gives_each_bot_each_seat_and_reports_by_bot(run, facts):
    first = Match(shipped_box(rules_of("jungle-rumble")), ("a", "b", "c"), 0)
    assert [match.shift for match in matches(first, 5, rotate=True)] == [0, 1, 2, 0, 1]
    arguments = (
        "simulate",
        "jungle-rumble",
        "--bots=mybot:first,regular,mybot:first",
        "--games=3",
        "--jobs=1",
    )
    assert [seat["wins"] for seat in facts(*arguments, "--rotate")["results"][0]["seats"]] == [0, 3, 0]
    assert "Bot 2 (regular)" in run(*arguments, "--rotate")[1]
    failing = Match(first.box, ("novice", "mybot:raises", "novice"), 0, shift=2)
    with pytest.raises(players.ToolError) as failure:
        play(failing)
    assert ilha.load(str(failure.value)).player == 0


def test_it_cannot_change_the_real_game_or_spoil_the_json(run, facts):
    arguments = ("simulate", "jungle-rumble", "--box", "short.toml", *ONE, "--bots")
    _, out, err = run(*arguments, "mybot:vandal,novice", "--json")
    assert json.loads(out)["results"] == facts(*arguments, "mybot:first,novice")["results"]
    assert "thinking" in err


def test_it_is_dealt_other_secrets_at_every_decision():
    game = ilha.new_game("formosa-tea", seed=7)
    spy = players.player("mybot:spy", 7, "en")
    for _ in range(3):
        game.play(spy(game))
    seen = Path("seeds").read_text().split()
    assert len({*seen, "7", str(game._state.chance.state)}) == 8
    del sys.modules["mybot"]


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("raises", 'mybot.py", line'),
        ("raises", "ZeroDivisionError"),
        ("exits", "SystemExit"),
        ("illegal", "chose “finish green”, which cannot be played."),
        ("silent", "“None” is not a move"),
    ],
)
def test_a_failure_has_the_link_of_its_position(run, name, words):
    status, out, err = run("simulate", "formosa-tea", "--bots", f"mybot:{name}", *ONE)
    assert (status, out) == (1, "") and words in err and "players.py" not in err
    assert len(ilha.load(err.splitlines()[-1]).moves) == 5


@pytest.mark.parametrize(("name", "words"), [("raises", "/#ILHA"), ("dies", "died")])
def test_a_failure_in_a_worker_stops_the_run(name, words):
    status, told = spawned("jungle-rumble", "--bots", f"mybot:{name}")
    assert status == 1 and words in told["errors"][0]["message"]


@pytest.mark.parametrize(
    ("name", "status", "words"),
    [
        ("mybot", 2, "MODULE:FUNCTION"),
        ("nobot:first", 1, "there is no module “nobot”"),
        ("mybot:last", 1, "has no attribute 'last'"),
        ("mybot:number", 1, "not a function"),
        ("needy:first", 1, "No module named 'nothing_installed'"),
        ("broken:first", 1, "SyntaxError"),
    ],
)
def test_one_that_cannot_be_loaded_is_refused_with_the_cause(run, name, status, words):
    Path("needy.py").write_text("import nothing_installed")
    Path("broken.py").write_text("def first(:")
    given, _, err = run("simulate", "jungle-rumble", "--bots", name)
    assert given == status and words in err


def test_every_level_has_a_label():
    assert all(players.label(level, Translator("zh-Hant")) != level for level in BOT_LEVELS)
