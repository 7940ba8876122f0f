"""The benchmark."""

import os
import subprocess
import sys
from collections import Counter

import pytest

import ilha
from engine.bots.positions import finished
from ilha_tools import ToolError
from ilha_tools.strength import __main__ as command
from ilha_tools.strength import frozen, results
from ilha_tools.strength.balance import balance, choices, labels
from ilha_tools.strength.blunder_rates import tally
from ilha_tools.strength.calibration import Prediction, lead_alone
from ilha_tools.strength.matches import PAIRINGS, Match, Pairing, opening, play, schedule
from ilha_tools.strength.report import Finished, pairs_won, wins_text

QUICK = ["--game", "jungle-rumble", "--pairing", "novice-beginner-2", "--percent"]


@pytest.mark.parametrize("percent", [7, 100])
def test_a_challenger_plays_every_opening_from_every_seat(percent):
    for pairing in PAIRINGS:
        matches = schedule(["jungle-rumble"], [pairing], percent)
        if not pairing.is_self_play:
            openings = range(len(matches) // pairing.players)
            seatings = [(number, seat) for number in openings for seat in range(pairing.players)]
            assert [(match.opening, match.seat) for match in matches] == seatings
        assert percent < 100 or pairing.games <= len(matches) < pairing.games + pairing.players


def test_openings_differ_even_in_a_game_without_chance():
    views = [opening("jungle-rumble", 2, number).view() for number in range(30)]
    assert len({view.key() for view in views}) == 30 and max(view.round for view in views) <= 4


def test_a_run_resumes_after_a_cut_and_ends_as_an_unbroken_one_does(tmp_path, capsys):
    whole, broken = tmp_path / "whole", tmp_path / "broken"
    command.main([str(whole), *QUICK, "4"])
    wanted = capsys.readouterr().out
    assert "| novice against beginner, 2 players | 4 of 4, 100% (51–100%) | 2 of 2," in wanted
    command.main([str(broken), *QUICK, "2"])
    broken.write_bytes(broken.read_bytes()[:-20])
    kept = broken.read_text().splitlines()[0]
    capsys.readouterr()
    assert command.main([str(broken), *QUICK, "4"]) == 0
    assert capsys.readouterr().out == wanted
    assert broken.read_text().splitlines()[0] == kept and len(broken.read_text().splitlines()) == 4


def test_games_of_another_version_are_not_mixed_in(tmp_path, capsys, monkeypatch):
    arguments = [str(tmp_path / "results"), *QUICK, "2"]
    command.main(arguments)
    monkeypatch.setattr(results, "fingerprint", lambda: "changed")
    assert command.main(arguments) == 1
    assert "another version" in capsys.readouterr().err


@pytest.mark.parametrize("text", ["my notes", "my notes\n", "[1]\n", '{"a": 1}\n', '{"a": 1}'])
def test_some_other_file_is_refused_and_left_alone(tmp_path, capsys, text):
    path = tmp_path / "notes"
    path.write_text(text)
    assert command.main([str(path), *QUICK, "2"]) == 1
    assert str(path) in capsys.readouterr().err and path.read_text() == text


def test_the_benchmark_runs_where_processes_are_spawned(tmp_path):
    script = "import multiprocessing as m, runpy; m.set_start_method('spawn'); "
    script += "runpy.run_module('ilha_tools.strength', run_name='__main__', alter_sys=True)"
    printed = subprocess.check_output(
        [sys.executable, "-c", script, tmp_path / "results", *QUICK, "2"],
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
        timeout=120,
    )
    assert b"| novice against beginner, 2 players |" in printed


def test_the_old_bots_are_refused_outside_a_clone(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(ToolError, match=frozen.COMMIT):
        frozen.choose("master", 0, ilha.new_game("jungle-rumble"))


def test_a_pair_adds_up_the_points_from_both_seats():
    game = finished("jungle-rumble")
    ahead = game.view().winners()[0]
    won, lost = (Match(game.name, PAIRINGS[0], number) for number in (ahead, 1 - ahead))
    assert pairs_won([Finished(won, game, 0)]) == []
    assert pairs_won([Finished(won, game, 0), Finished(lost, game, 0)]) == [0.5]
    assert pairs_won([Finished(won, game, 0), Finished(lost, game.after(0), 0)]) == [1]


def test_the_lead_alone_is_given_its_best_rising_fit():
    claims = [Prediction(0, won, lead, 2) for lead, won in ((-5, 0), (0, 1), (3, 0), (9, 1))]
    assert lead_alone(claims) == 0.125


def test_the_audit_counts_a_random_players_blunders_and_none_of_a_regulars():
    match, result = play(Match("formosa-tea", Pairing("regular", "random", 2, 2), 0))
    made, offered = tally([Finished(match, ilha.load(result.code), 0)])
    kinds = [kind for kind, who in offered if who == "regular"]
    assert len(kinds) > 3 and not any(made[kind, "regular"] for kind in kinds)
    assert made["sends a worker for nothing", "random"] > 0


def test_shared_wins_count_in_part():
    assert wins_text([1, 0.5, 0, 1]) == "2.5 of 4, 62% (22–91%)"


def test_labels_leave_out_places_and_numbers():
    from ilha.formosa_tea.rules.trade import Export
    from ilha.jungle_rumble.rules.act import LayRiver
    from ilha.jungle_rumble.rules.land import Edge, Square

    assert labels(LayRiver(Edge(Square(-1, 0), "n"))) == ["river"]
    assert labels(Export(1, 7, "good")) == ["export good", "merchant 07"]


def test_the_balance_counts_what_was_chosen_after_the_opening():
    game = finished("jungle-rumble")
    played = [Finished(Match(game.name, PAIRINGS[0], 0), game, 4)]
    taken = Counter(str(move) for move in game.moves[4:] if str(move).startswith("take"))
    assert {label: choices(played)[label][0] for label in taken} == taken
    report = balance(played)
    assert f"| ended by | {game.view().ending} 1 |" in report
    assert f"| seat {game.view().winners()[0] + 1} wins | 1 of 1" in report
