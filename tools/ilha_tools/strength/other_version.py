"""The bots of another version of Ilha, taken from a git ref, as opponents."""

import atexit
import subprocess
import sys
from functools import cache
from pathlib import Path

import ilha
from ilha.boxes.check import changed_box
from ilha.registry import folder_name
from ilha_tools import ToolError, git_refs

_SERVER = """
import gc, sys
import ilha
gc.set_threshold(100_000)
for line in sys.stdin:
    level, seed, code = line.split()
    print(ilha.bot(level, seed=int(seed)).choose(ilha.load(code)), flush=True)
"""


@cache
def weights_folder(ref: str, game: str) -> Path:
    """Return the folder of the game's weights in that version."""
    tree = git_refs.check_out(ref)
    for path in tree.glob("engine/**/weights.json"):
        if folder_name(game) in path.relative_to(tree).parts:
            return path.parent
    raise ToolError(f"{ref} has no weights for {game}")


@cache
def _server(ref: str) -> "subprocess.Popen[str]":
    environment = git_refs.environment_for(git_refs.check_out(ref))
    command = [sys.executable, "-P", "-c", _SERVER]
    process = subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, env=environment
    )
    atexit.register(process.communicate)
    return process


def _portable_code(game: ilha.Game) -> str:
    """Return the game's code with its box written as changes to the first one, which every version has."""
    box = changed_box(game.setup.rules, ilha.shipped_box(game.name, version=1), game.setup.box.tables)
    twin = ilha.new_game(game.name, game.players, seed=game.setup.seed, box=box)
    for move in game.moves:
        twin.play(move)
    return twin.code()


def choose(ref: str, level: str, seed: int, game: ilha.Game) -> str:
    """Return the move of that version's bot. Its engine runs in a process of its own."""
    process = _server(ref)
    assert process.stdin and process.stdout
    print(level, seed, _portable_code(game), file=process.stdin, flush=True)
    if not (move := process.stdout.readline().strip()):
        raise ToolError(f"the {level} of {ref} stopped at {game.code()}")
    return move
