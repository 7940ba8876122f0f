"""A game joins the engine through its definition alone, and its optional parts load late."""

import copy
import pickle
import subprocess
import sys
from pathlib import Path

import pytest

import ilha
from engine.pebbles import Position
from engine.pebbles.releases import release
from ilha.coach.reasons import coach_definition
from ilha.registry import GAMES, rules_of


def test_a_third_game_is_played_described_and_linked():
    with release():
        game = ilha.new_game("pebbles")
        game.play("take 2")
        assert game.position() == Position(left=5, points=(2, 0))
        assert game.board().startswith("Pebbles\n  Pebbles left: 5")
        assert game.board("zh-Hant").endswith("請拿石子。")
        assert ilha.load(game.code()).position() == game.position()
        with pytest.raises(ilha.IllegalMove):
            game.play("take 3")
    assert "pebbles" not in GAMES


def test_a_game_may_have_no_puzzles_coach_or_bot():
    with release():
        assert ilha.puzzles("pebbles") == []
        assert [*coach_definition("pebbles").claims(None, None, 0)] == []
        with pytest.raises(LookupError, match="pebbles has no bot"):
            ilha.analyse(ilha.new_game("pebbles"))


@pytest.mark.parametrize("name", GAMES)
def test_a_game_is_listed_under_its_own_name_and_its_copies_share_its_rules(name):
    game = ilha.new_game(name)
    assert game.name == name
    assert copy.deepcopy(game).setup.rules is pickle.loads(pickle.dumps(game)).setup.rules is rules_of(name)


@pytest.mark.parametrize("name", GAMES)
def test_playing_imports_no_bot_coach_puzzle_or_schema(name):
    script = f"import sys, ilha; ilha.new_game({name!r}).board(); print(*sys.modules)"
    engine = Path(ilha.__file__).parents[1]
    modules = subprocess.check_output([sys.executable, "-c", script], cwd=engine, text=True).split()
    parts = {part for module in modules if module.startswith("ilha.") for part in module.split(".")}
    assert "rules" in parts and not parts & {"bot", "bots", "coach", "puzzle", "puzzles", "schema"}
