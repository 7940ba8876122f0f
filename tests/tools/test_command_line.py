"""`ilha replay`, `check` and `simulate`, as a person or a script uses them."""

import io
import json
import os
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

import ilha
from engine.playing import replay, worked_games
from ilha.core.tags import BOT_LEVELS, Tags
from ilha.registry import GAMES
from ilha_tools import cli, terminal
from ilha_tools.simulation import games
from ilha_tools.simulation.games import Outcome
from ilha_tools.simulation.summary import summarise

ROOT = Path(__file__).parents[2]
COMMAND = [sys.executable, "-m", "ilha_tools"]
ENVIRONMENT = os.environ | {
    "PYTHONPATH": os.pathsep.join(str(ROOT / part) for part in ("engine", "web", "tools"))
}
QUICK = ("simulate", "jungle-rumble", "--bots", "novice", "--games", "3", "--jobs", "1")
BIG5_BOX = (
    'game = "formosa-tea"\nextends = "standard"\n[tokens]\n"包種" = { effect = "bud", count = 1 }'.encode(
        "cp950"
    )
)


@pytest.mark.parametrize("command", ["replay", "check", "simulate"])
def test_help(run, command):
    assert command in run("--help")[1]
    status, out, _ = run(command, "--help")
    assert status == 0 and "--json" in out and "%%" not in out


@pytest.mark.parametrize("name", GAMES)
def test_replay_gives_a_worked_games_moves_and_scores(facts, name):
    worked = worked_games(name)[0]
    told = facts("replay", f"https://example.org/ilha/#{replay(worked).code()}")
    assert [[step["seat"], step["move"]] for step in told["log"][1:]] == [s[:2] for s in worked["steps"]]
    assert told["scores"] == worked["scores"] == [sum(sheet.values()) for sheet in told["score_sheets"]]
    assert told["is_over"] and {told["scores"][seat] for seat in told["winners"]} == {max(worked["scores"])}


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize(
    ("language", "total"), [("en", "Total"), ("zh-Hant", "總分"), ("zh_TW.UTF-8", "總分")]
)
def test_replay_prints_the_log_and_the_score_sheet(run, facts, name, language, total):
    worked = worked_games(name)[0]
    arguments = ("replay", replay(worked).code(), "--lang", language)
    status, out, _ = run(*arguments)
    lines = [line.strip() for line in out.splitlines() if line]
    log = [event["text"] for step in facts(*arguments)["log"] for event in step["events"]]
    assert status == 0 and lines[2 : 2 + len(log)] == log
    assert lines[-2].split() == [total, *map(str, worked["scores"])]
    assert language == "en" or not any(letter.isascii() and letter.isupper() for letter in out)


def test_replay_of_an_unfinished_game_names_its_players_box_and_decider(run):
    game = ilha.new_game("jungle-rumble", box=ilha.load_box("short.toml"))
    game.tags = Tags(names=("阿美", "Bo"))
    out = run("replay", game.code())[1]
    assert "with these tables changed: supply" in out and "Winner" not in out
    assert "Scores so far" in out and out.splitlines()[-1].startswith("阿美")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp950"])
def test_replay_reads_a_file_or_standard_input(run, monkeypatch, encoding):
    code = replay(worked_games("formosa-tea")[0], 9).code()
    message = f"輪到你了：https://example.org/#{code}\r\n".encode(encoding)
    Path("game.txt").write_bytes(message)
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(message)))
    assert run("replay", "game.txt") == run("replay", "-") == run("replay", code)


def test_check_says_what_a_good_box_changes(run, facts):
    assert run("check", "short.toml") == (
        0,
        "short.toml is a playable box for Jungle Rumble.\nIt differs from the box “standard” in: supply.\n",
        "",
    )
    assert facts("check", "short.toml") == {
        "ok": True,
        "game": "jungle-rumble",
        "box": {"name": "standard", "version": 1, "changed": ["supply"]},
    }


@pytest.mark.parametrize(
    "command",
    ["check", "simulate formosa-tea --box", "play formosa-tea --box", "csv formosa-tea tokens --box"],
)
def test_a_file_with_two_readings_is_refused_with_both(run, command):
    Path("ansi.toml").write_bytes(BIG5_BOX)
    status, _, error = run(*command.split(), "ansi.toml")
    assert status == 1 and '--encoding cp950: "包種"' in error and '--encoding cp1252: "¥]ºØ"' in error


def test_the_encoding_option_chooses_the_reading(run):
    Path("ansi.toml").write_bytes(BIG5_BOX)
    assert run("check", "ansi.toml", "--encoding", "big5")[0] == 0
    assert "is not in the encoding utf-8" in run("check", "ansi.toml", "--encoding", "utf-8")[2]


def test_json_is_valid_on_a_terminal_that_lacks_a_character(monkeypatch):
    screen = io.TextIOWrapper(io.BytesIO(), "cp950")
    screen.isatty = lambda: True
    monkeypatch.setattr(sys, "stdout", screen)
    game = ilha.new_game("jungle-rumble")
    game.tags = Tags(names=("🐈", "é茶"))
    assert cli.main(["replay", game.code(), "--json"]) == 0
    assert json.loads(screen.buffer.getvalue().decode("cp950"))["names"] == ["🐈", "é茶"]


@pytest.mark.parametrize(
    ("closed", "arguments", "status"),
    [("stdin", ["replay", "-"], 1), ("stdout", ["check", "short.toml"], 0), ("stderr", QUICK, 0)],
)
def test_a_closed_stream_gives_no_traceback(run, monkeypatch, closed, arguments, status):
    with monkeypatch.context() as patch:
        patch.setattr(sys, closed, None)  # as Python finds it
        assert run(*arguments)[0] == status


def test_check_lists_every_fault(run, facts):
    status, out, err = run("check", "bad.toml", "--lang", "zh")
    assert (status, out, len(err.splitlines())) == (1, "", 2) and "是不是要寫「price」？" in err
    told = facts("check", "bad.toml", status=1)
    assert not told["ok"]
    assert [(error["kind"], error["entry"]) for error in told["errors"]] == [
        ("misspelt", "monkey.prize"),
        ("wrong-length", "tiger.food"),
    ]


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        ("", 2, "COMMAND"),
        ("replay hello", 1, "no game code"),
        (f"replay {ilha.new_game('jungle-rumble').code()[:-4]}", 1, "cut short"),
        ("replay nope.txt", 1, "The file nope.txt does not exist"),
        ("replay games/ILHA2025 --lang zh", 1, "找不到檔案 games/ILHA2025"),
        ("replay https://example.org/index.html", 1, "no game code"),
        ("replay x --lang fr", 2, "zh-Hant"),
        ("check nowhere.toml", 1, "nowhere.toml does not exist"),
        ("check .", 1, "cannot be read"),
        ("simulate chess", 2, "formosa-tea"),
        ("simulate formosa-tea --players 5", 1, "2 to 4 players, not 5"),
        ("simulate formosa-tea --players 0", 1, "2 to 4 players, not 0"),
        ("simulate formosa-tea --players 3 --bots novice,master", 1, "2 bots do not fit 3 seats"),
        ("simulate formosa-tea --bots expert", 2, ", ".join(BOT_LEVELS)),
        ("simulate formosa-tea --bots ,", 2, ", ".join(BOT_LEVELS)),
        ("simulate formosa-tea --games 0", 2, "from 1 to"),
        ("simulate formosa-tea --games many", 2, "whole number"),
        ("simulate formosa-tea --seed -1", 2, "from 0 to"),
        ("simulate formosa-tea --jobs 0", 2, "from 1 to"),
        ("simulate formosa-tea --box short.toml", 1, "for jungle-rumble, not for formosa-tea"),
        ("simulate jungle-rumble --box bad.toml", 1, "Did you mean “price”?"),
    ],
)
def test_a_mistake_gets_a_message_and_an_exit_status(run, facts, arguments, status, words):
    given, out, err = run(*arguments.split())
    assert (given, out) == (status, "") and words in err
    if status == 1:
        assert words in facts(*arguments.split(), status=1)["errors"][0]["message"]


def test_simulate_sets_your_box_beside_the_standard_one(run, facts):
    standard, own = facts(*QUICK, "--box", "short.toml")["results"]
    assert [standard] == facts(*QUICK)["results"]
    assert own["box"]["changed"] == ["supply"] and own["rounds"]["mean"] < standard["rounds"]["mean"]
    lines = run(*QUICK, "--box", "short.toml")[1].splitlines()
    assert lines[3].split() == ["Standard", "box", "short.toml"]
    rounds = next(line for line in lines if "Rounds" in line)
    figures = ["{mean:.1f} [{low:.1f}, {high:.1f}]".format(**result["rounds"]) for result in (standard, own)]
    assert rounds.split() == ["Rounds", *" ".join(figures).split()]


def test_a_seed_gives_one_result_on_any_number_of_cores(facts):
    done = subprocess.run([*COMMAND, *QUICK, "--jobs", "2", "--json"], env=ENVIRONMENT, capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
    assert json.loads(done.stdout) == facts(*QUICK)
    assert facts(*QUICK, "--seed", "1")["results"] != facts(*QUICK)["results"]


def test_simulate_takes_a_level_a_seat_and_a_shipped_box(facts):
    told = facts(
        "simulate",
        "formosa-tea",
        "--bots=beginner,Novice,beginner",
        "--box=four-workers",
        "--games=1",
        "--jobs=1",
    )
    assert (told["players"], told["bots"]) == (3, ["beginner", "novice", "beginner"])
    assert [result["box"]["name"] for result in told["results"]] == ["standard", "four-workers"]
    assert told["results"][1]["rounds"] == {"mean": 5, "low": None, "high": None}


def test_a_summary_shares_ties_and_counts_repeated_games():
    won, tied = Outcome([10, 4], [0], 5, 50, fingerprint=1), Outcome([7, 7], [0, 1], 8, 80, fingerprint=2)
    summary = summarise([won, won, tied])
    assert [(seat.wins, seat.score.mean) for seat in summary.seats] == [(2.5, 9), (0.5, 5)]
    assert (summary.rounds.mean, summary.decisions.mean, summary.distinct_games) == (6, 60, 2)
    assert (summary.rounds.low, summary.rounds.high) == pytest.approx((6 - 4.303, 6 + 4.303))


def test_simulate_warns_when_games_repeat(run, monkeypatch):
    monkeypatch.setattr(games, "play", lambda match: Outcome([10, 4], [0], 5, 50, fingerprint=1))
    assert "only 1 of the games is distinct" in run(*QUICK)[1]


def test_columns_line_up_under_chinese_names():
    assert terminal.table([["", "阿美", "Bo"], ["總分", 7, 112]]) == "       阿美    Bo\n總分      7   112"


def test_chinese_survives_a_pipe_with_a_western_code_page():
    done = subprocess.run(
        [*COMMAND, "replay", ilha.new_game("jungle-rumble").code(), "--lang", "zh"],
        env=ENVIRONMENT | {"PYTHONIOENCODING": "cp1252"},
        capture_output=True,
    )
    assert done.stdout.decode().startswith("轟隆森林，2 人")


def test_a_terminal_shows_progress_and_ctrl_c_stops_every_worker_quietly():
    termios = pytest.importorskip("termios")
    screen, device = os.openpty()
    termios.tcsetwinsize(device, (24, 80))
    arguments = [*COMMAND, *QUICK, "--games", "5000", "--jobs", "2"]
    with subprocess.Popen(
        arguments,
        env=ENVIRONMENT,
        stderr=device,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background job ignores it
    ) as process:
        os.close(device)
        shown = b""
        while shown.count(b"/5000") < 2:
            shown += os.read(screen, 1000)
        os.killpg(process.pid, signal.SIGINT)
        with open(screen, "rb", buffering=0) as rest, suppress(OSError):
            while more := rest.read(1000):  # which ends only when no worker holds the terminal
                shown += more
    assert process.returncode == cli.INTERRUPTED and b"Traceback" not in shown, shown.decode()
