"""The short, seeded form of `python -m ilha_tools.journey`."""

import json

import pytest

from ilha.registry import GAMES
from ilha_tools.journey.__main__ import LEVELS, main
from ilha_tools.journey.lines import wins_every_star
from ilha_tools.journey.players import RANDOM, pass_rate
from ilha_web.features.journey.chapter import chapters_of, load_chapter
from run_length import short_or_full


@pytest.mark.parametrize("game", GAMES)
def test_random_play_passes_no_challenge(game):
    challenges = chapters_of(game)[3 : short_or_full(7, 10)]
    assert [chapter.number for chapter in challenges if pass_rate(chapter, RANDOM, short_or_full(1, 5))] == []


@pytest.mark.parametrize("game", GAMES)
def test_the_first_challenge_is_easier_than_the_last_but_one(game):
    games = short_or_full(2, 30)
    early, late = (
        sum(pass_rate(load_chapter(game, number), level, games) for level in LEVELS) for number in (4, 9)
    )
    assert early > late


def test_the_command_replaces_a_line_that_fails_and_prints_the_rates(tmp_path, capsys):
    file, chapter = tmp_path / "lines.json", load_chapter("formosa-tea", 1)
    file.write_text(json.dumps({"1": "pass; pass"}))
    assert not wins_every_star(chapter, ["pass", "pass"])
    assert main(["formosa-tea", str(file), "--chapters", "1", "--games", "1"]) == 0
    assert wins_every_star(chapter, json.loads(file.read_text())["1"].split("; "))
    assert "| 1 | " in capsys.readouterr().out


def test_the_command_fails_when_it_finds_no_line(tmp_path, capsys):
    assert main(
        ["jungle-rumble", str(tmp_path / "lines.json"), "--chapters", "9", "--games", "0", "--tries", "1"]
    )
    assert "chapter 9: the best line found wins" in capsys.readouterr().out
