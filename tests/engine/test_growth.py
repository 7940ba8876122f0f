"""What one release wrote means the same in the next, after its rules and its box's schema have grown."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

import ilha
from engine.pebbles.releases import release
from engine.playing import FIXTURES, offered
from ilha.boxes.file import read_box

FILE = 'game = "pebbles"\n[heap]\npebbles = {}\n'


def played(box, *counts):
    game = ilha.new_game("pebbles", box=box)
    for count in counts:
        game.play(f"take {count}")
    return game


@pytest.mark.parametrize(("pebbles", "scores"), [(7, [4, 3]), (8, [4, 4])], ids=["shipped", "changed"])
def test_an_old_link_replays_and_plays_on_under_its_own_rules_and_box(pebbles, scores):
    with release("first"):
        code = played(read_box(FILE.format(pebbles).encode()), 2, 2).code()
    with release("second"):
        game = ilha.load(code)
        assert game.code() == code and offered(game) == {"take 1", "take 2"}
        game.undo()
        assert offered(game) == {"take 1", "take 2"}
        game.redo()
        while not game.is_over:
            game.play("take 2")
        assert game.scores() == scores


def test_a_new_game_takes_the_new_rules_and_box_and_the_old_release_asks_for_an_update():
    with release("second"):
        game = played(None, 3, 2, 2)
        assert ilha.load(game.code()).scores() == [3 + 2 + 5, 2]
        new_rules_only = played(read_box(FILE.format(7).encode()), 1).code()
    for code in (game.code(), new_rules_only):
        with release("first"), pytest.raises(ilha.BadLink, match="newer version"):
            ilha.load(code)


def test_an_old_file_lacks_the_later_key_and_table_and_so_keeps_the_old_behaviour():
    with release("second"):
        assert played(read_box(FILE.format(4).encode()), 2, 2).scores() == [2, 2]


@pytest.mark.parametrize(
    "text",
    [
        FILE.format(7),
        FILE.format(7) + "last_bonus = 0\n[rulings]\ndouble = false",
        "version = 2\n" + FILE.format(7) + "last_bonus = 5\n[rulings]",
    ],
    ids=["as it was", "with the old behaviour spelt out", "the new box"],
)
def test_an_untouched_table_stays_provisional(text):
    with release("second"):
        box = read_box(text.encode())
    assert (box.changed, box.tables["heap"]["source"]) == ((), "provisional")


def test_an_old_box_can_take_up_the_later_key_and_table_and_its_link_carries_them():
    with release("second"):
        box = read_box((FILE.format(4) + "last_bonus = 1\n[rulings]\ndouble = true").encode())
        assert ilha.load(played(box, 2, 2).code()).scores() == [4, 5]


@pytest.mark.parametrize("program", [*FIXTURES.glob("programs/*.py")], ids=lambda path: path.stem)
def test_a_program_written_for_a_release_prints_what_it_printed_then(program, tmp_path):
    engine = Path(ilha.__file__).parents[1]
    paths = os.pathsep.join(str(engine.with_name(part)) for part in ("engine", "web", "tools"))
    environment = os.environ | {"PYTHONPATH": paths, "PYTHONUTF8": "1"}
    done = subprocess.run([sys.executable, program], env=environment, cwd=tmp_path, capture_output=True)
    assert done.stderr == b""
    assert done.stdout.decode().splitlines() == program.with_suffix(".txt").read_text("utf-8").splitlines()
