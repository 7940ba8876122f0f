"""The examples in the docs, run as they are written."""

import inspect
import io
import re
import shlex
import sys
from pathlib import Path

import pytest

import ilha
from engine.playing import play_out
from ilha.boxes.file import read_box
from ilha.formosa_tea.schema import TABLES
from ilha.registry import GAMES
from ilha.text import Translator
from ilha_tools.pettingzoo import env

DOCS = Path(__file__).parents[2] / "docs"


def blocks(page, language):
    found = re.findall(rf"```{language}\n(.*?)```", (DOCS / page).read_text("utf-8"), re.DOTALL)
    assert found
    return found


@pytest.fixture
def folder(run, monkeypatch):
    """With the files that the docs have the reader save."""
    Path("mine.toml").write_text(blocks("boxes.md", "toml")[0], "utf-8")
    Path("mybot.py").write_text(blocks("python.md", "python")[0], "utf-8")
    monkeypatch.syspath_prepend(Path.cwd())
    yield
    sys.modules.pop("mybot", None)


def test_the_bot_of_your_own_is_short_and_plays_a_sound_game(folder, capsys):
    bot, script = blocks("python.md", "python")[:2]
    exec(script, {})
    scores, code = capsys.readouterr().out.splitlines()
    game = ilha.load(code)
    assert game.is_over and str(game.scores()) == scores and len(bot.splitlines()) <= 45
    assert game.scores()[0] > 50  # random play averages 5


@pytest.mark.parametrize("name", GAMES)
def test_every_field_of_a_position_is_documented(name):
    page, module = (DOCS / "python.md").read_text("utf-8"), inspect.getmodule(ilha.new_game(name).position())
    shared = {"round", "start_player", "active"}
    tables = page.split(f"| {Translator('en', name).say('title')} | fields |")[1].split("\n\n")[0]
    rows = {row[0]: {*re.findall(r"`(\w+)`", row[1])} for row in re.findall(r"\| `(\w+)` \|(.*)", tables)}
    kinds = [kind for kind in vars(module).values() if getattr(kind, "__module__", "") == module.__name__]
    assert {kind: fields - {"None"} for kind, fields in rows.items()} == {
        kind.__name__: {*kind.__annotations__} - shared for kind in kinds if isinstance(kind, type)
    }


def test_two_copies_with_recorded_draws_end_alike():
    """The example asserts that itself."""
    [example] = [block for block in blocks("python.md", "python") if "record_draws" in block]
    exec(example, {})


def test_the_environment_plays_a_game_and_has_the_runs_and_sizes_that_are_documented(capsys):
    exec(blocks("training.md", "python")[-1], {})
    assert ilha.load(capsys.readouterr().out).is_over
    page = (DOCS / "training.md").read_text("utf-8")
    for name in GAMES:
        tables = [env(name, players) for players in (2, 3, 4)]
        actions = ", ".join(f"{len(table.moves):,}" for table in tables)
        sizes = ", ".join(
            f"{table.observation_space('player_0')['observation'].shape[0]:,}" for table in tables
        )
        assert f"| {actions} | {sizes} |" in page
        assert [run for run in tables[0].layout if f"`{re.sub('^[0-9]', 'N', run)}`" not in page] == []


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


def test_the_rules_page_has_the_newest_boxs_numbers():
    page, tables = (DOCS / "formosa-tea.md").read_text("utf-8"), ilha.shipped_box("formosa-tea").tables
    *points, most = tables["grading"]["good_batch"][1:]
    assert f"score {', '.join(map(str, points))} or {most} now" in page
    for kind in ("dry", "aroma"):
        assert (
            f"| `{kind}` | `{tables['tokens'][kind]['effect']}` | `{tables['skills'][kind]['effect']}` |"
            in page
        )


def offline_scripts():
    """The shell blocks whose every line is a command that ends by itself and needs no network."""
    scripts = [
        script for page in ("command-line.md", "boxes.md", "python.md") for script in blocks(page, "sh")
    ]
    offline = re.compile(r"ilha (replay|check|csv|simulate|play) (?!.*--scheduler)")
    return [script for script in scripts if all(map(offline.match, script.splitlines()))]


@pytest.mark.parametrize("script", offline_scripts(), ids=lambda script: script.splitlines()[0])
def test_the_commands_succeed(script, folder, run, monkeypatch):
    for line in script.splitlines():
        monkeypatch.setattr(sys, "stdin", io.StringIO("1\n"))
        command, _, file = line.partition(" > ")
        arguments = shlex.split(command, comments=True)[1:]
        fewer = ["--games", "1", "--jobs", "1"] if arguments[0] == "simulate" else []
        status, out, err = run(*arguments, *fewer)
        assert (status, err) == (0, "") and out, line
        if file:
            Path(file).write_text(out, "utf-8", newline="")


def test_the_bots_examples_print_an_analysis(capsys):
    exec("\n".join(blocks("bots.md", "python")), {})
    assert capsys.readouterr().out


def test_the_puzzle_example():
    names = {}
    exec(blocks("puzzles.md", "python")[0], names)
    assert len(names["game"].moves) > len(ilha.puzzles("formosa-tea")[0].game.moves)
