import json

import pytest

import ilha
from ilha.puzzle.shipped import aim_of
from ilha.registry import GAMES
from ilha_tools.puzzles.__main__ import main
from ilha_tools.puzzles.vetting import LEAST_GAIN, vetted


@pytest.mark.parametrize("name", GAMES)
def test_the_search_makes_of_a_shipped_position_the_shipped_puzzle(name):
    for puzzle in ilha.puzzles(name)[::40]:
        if puzzle.target and puzzle.target < puzzle.game.scores()[puzzle.game.player] + LEAST_GAIN:
            continue  # the obvious moves before it brought the rest
        find = vetted(puzzle.game, aim_of(puzzle.game.setup.rules))
        assert (find.code, find.target, find.decisions) == (puzzle.code, puzzle.target, puzzle.decisions)
        assert puzzle.idea in ("", find.idea)


def test_the_command_writes_puzzles_that_can_be_solved(tmp_path):
    main(["jungle-rumble", str(tmp_path / "found.json"), "--count", "1"])
    ((code, target, _, decisions, solution, _),) = json.loads((tmp_path / "found.json").read_text())
    game = ilha.load(code)
    seat = game.player
    for move in solution.split(";"):
        game.play(move)
    assert game.is_over and game.view().winners() == [seat] and target is None and decisions >= 3
