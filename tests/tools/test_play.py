"""`ilha play`, with what a person would type."""

import io
import re
import sys
from pathlib import Path

import pytest

import ilha
from ilha.registry import GAMES

JUNGLE = ("jungle-rumble", "--bots", "novice", "--seed", "1")


@pytest.fixture
def play(run, monkeypatch):
    def play(arguments, *lines, status=0):
        """What was printed, and the game in its last line."""
        monkeypatch.setattr(sys, "stdin", io.StringIO("".join(f"{line}\n" for line in lines)))
        given, out, _ = run("play", *arguments)
        assert given == status
        return out, ilha.load(out.splitlines()[-1])

    return play


def mine(game, seat=0):
    return [str(moment.move) for moment in game.history() if moment.seat == seat]


@pytest.mark.parametrize("name", GAMES)
def test_a_whole_game_ends_with_its_score_sheet_and_link(play, name):
    out, game = play([name, "--bots=novice", "--players=3", "--seat=2", "--seed=3"], *["1"] * 400, "hint")
    assert game.is_over and game.tags.bots == ("novice", "", "novice")
    assert re.search(r"Total +{} +{} +{}\n".format(*game.scores()), out)


def test_a_move_is_its_text_or_its_number_and_a_slip_changes_nothing(play):
    out, game = play(JUNGLE, "take tigr", "0", "wake", " Take Tiger", "２", "quit", "1")
    assert mine(game) == ["take tiger", "send 2"]
    assert all(words in out for words in ("no “tigr”", "numbered 1 to 5", "No helper is asleep"))
    assert ilha.new_game("jungle-rumble").board() in out


def test_undo_goes_back_over_the_bots_moves_to_your_own(play):
    assert len(play(JUNGLE, "take tiger", "send 2")[1].moves) > 2
    assert [*map(str, play(JUNGLE, "take tiger", "send 2", "undo")[1].moves)] == ["take tiger"]
    out, game = play([*JUNGLE, "--seat", "2"], "undo")
    assert "no move to undo" in out and game.moves and game.player == 1


def test_a_hint_names_legal_moves_by_their_numbers(play):
    out, game = play([*JUNGLE, "--lang", "zh-TW"], "hint")
    hinted = re.findall(r"(\d)：(.+)（", out)
    assert hinted and not game.moves
    assert all(re.search(rf"(?m)^ +{number} +take \w+ +{words}$", out) for number, words in hinted)


def test_a_link_goes_on_with_the_same_seat_and_bots(play):
    _, left = play([*JUNGLE, "--seat", "2", "--box", "short.toml"], "1")
    _, game = play([f"https://example.org/#{left.code()}"], "1")
    assert game.moves[: len(left.moves)] == left.moves and len(mine(game, 1)) == 2
    assert (game.tags.bots, game.setup) == (("novice", ""), left.setup)


def test_your_own_bot_plays_and_its_failure_loses_no_game(play):
    Path("mybot.py").write_text("def choose(game):\n    return 'rest'\n")
    _, game = play(["jungle-rumble", "--bots", "mybot:choose"], "take tiger", "send 2", status=1)
    assert (mine(game, 1), game.player) == (["rest"], 1)


def test_ctrl_c_prints_the_link(play, monkeypatch):
    def interrupt(prompt):
        raise KeyboardInterrupt

    monkeypatch.setattr("builtins.input", interrupt)
    assert play(JUNGLE, status=130)[1].name == "jungle-rumble"


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("chess", "The games are: jungle-rumble, formosa-tea"),
        ("formosa-tea --seat 3", "The seats are 1 to 2"),
        ("formosa-tea --players 4 --bots novice,master", "2 bots do not fit 3 seats"),
        ("formosa-tea --box short.toml", "not for formosa-tea"),
        (f"{ilha.new_game('jungle-rumble').code()} --players 3", "its own box and players"),
    ],
)
def test_a_mistake_gets_a_message(run, arguments, words):
    status, out, err = run("play", *arguments.split())
    assert (status, out) == (1, "") and words in err
