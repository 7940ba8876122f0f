"""The examples in docs/boxes.md, command-line.md and python.md, run as they are written."""

import re
import shlex
from pathlib import Path

import pytest

import ilha
from engine.playing import play_out
from ilha.boxes.file import read_box
from ilha.formosa_tea.schema import TABLES
from ilha.registry import GAMES
from ilha_tools import cli

DOCS = Path(__file__).parents[2] / "docs"


def blocks(page, language):
    found = re.findall(rf"```{language}\n(.*?)```", (DOCS / page).read_text("utf-8"), re.DOTALL)
    assert found
    return found


@pytest.mark.parametrize("name", GAMES)
def test_the_bot_of_your_own_plays_a_game_in_twenty_lines(name, capsys):
    (example,) = blocks("python.md", "python")
    exec(example.replace('"jungle-rumble"', f"{name!r}, seed=1"), {})
    scores, code = capsys.readouterr().out.splitlines()
    game = ilha.load(code)
    assert game.is_over and str(game.scores()) == scores and len(example.splitlines()) <= 20


@pytest.mark.parametrize("text", blocks("boxes.md", "toml"), ids=GAMES)
def test_a_box_changes_the_tables_that_it_lists_and_can_be_played(text):
    box = read_box(text.encode())
    assert [*box.changed] == re.findall(r"(?m)^\[(\w+)\]", text)
    assert play_out(ilha.new_game(box.game, seed=1, box=box)).is_over


def test_the_messages_shown_are_the_real_ones():
    mistyped = (
        blocks("boxes.md", "toml")[0].replace("[3, 7", "[3, 2.5").replace("[t", "[monkey]\nprize = 1\n[t")
    )
    with pytest.raises(ilha.BadBox) as caught:
        read_box(mistyped.encode())
    assert [f"{caught.value}\n"] == blocks("boxes.md", "text")


def test_the_table_of_effects_is_the_schemas():
    page = (DOCS / "boxes.md").read_text("utf-8")
    for place, shape in [
        ("a space of a tea's track", TABLES["process"].fields["green"]),
        ("a space of the scented track", TABLES["process"].fields["scented"]),
        ("a skill", TABLES["skills"]),
        ("a token", TABLES["tokens"]),
    ]:
        listed = re.findall(r"`(\w+)", re.search(rf"\| {place} \|.*", page)[0])
        assert listed == [*filter(None, shape.item.fields["effect"].words)]


@pytest.mark.parametrize("line", "".join(blocks("command-line.md", "sh")).splitlines())
def test_a_command_succeeds(line, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("mine.toml").write_text(blocks("boxes.md", "toml")[0], "utf-8")
    arguments = shlex.split(line)[1:]
    fewer = ["--games", "1", "--jobs", "1"] if arguments[0] == "simulate" else []
    assert cli.main([*arguments, *fewer]) == 0
    out, err = capsys.readouterr()
    assert out and not err
