"""The benchmark."""

import os
import subprocess
import sys

import pytest

import ilha
from engine.bots.positions import finished
from ilha.registry import GAMES, rules_of
from ilha_tools import git_refs
from ilha_tools.compiled.player import CompiledBot
from ilha_tools.strength import __main__ as command
from ilha_tools.strength import other_version, results
from ilha_tools.strength.blunder_rates import tally
from ilha_tools.strength.calibration import Prediction, lead_alone
from ilha_tools.strength.matches import PAIRINGS, Match, Pairing, opening, play, schedule
from ilha_tools.strength.report import Finished, pairs_won, ratio, wins_text
from ilha_tools.strength.styles import favourite_ratios, wins_against_level_below
from ilha_tools.strength.targets import play_style, played

QUICK = ["--game", "jungle-rumble", "--pairing", "novice-beginner-2", "--percent"]


@pytest.mark.parametrize("percent", [7, 100])
def test_a_challenger_plays_every_opening_from_every_seat(percent):
    for pairing in PAIRINGS:
        matches = schedule(["formosa-tea"], [pairing], percent)
        if not pairing.is_self_play:
            openings = range(len(matches) // pairing.players)
            seatings = [(number, seat) for number in openings for seat in range(pairing.players)]
            assert [(match.opening, match.seat) for match in matches] == seatings
        assert percent < 100 or pairing.games <= len(matches) < pairing.games + pairing.players


def test_openings_differ_even_in_a_game_without_chance():
    views = [opening("jungle-rumble", 2, number).view() for number in range(30)]
    assert len({view.key() for view in views}) == 30 and max(view.round for view in views) <= 4


@pytest.mark.parametrize("name", GAMES)
def test_another_first_seed_gives_other_games(name):
    matches = [Match(name, Pairing("novice", "beginner", 2, 2), 0, seed) for seed in (1, 2)]
    results = [play(match, ref="")[1] for match in matches]
    assert len({ilha.load(code).after(given).code() for code, given in results}) == 2
    assert matches[0].name != matches[1].name


def test_a_run_resumes_after_a_cut_and_ends_as_an_unbroken_one_does(tmp_path, capsys):
    whole, broken = tmp_path / "whole", tmp_path / "broken"
    command.main([str(whole), *QUICK, "2"])
    wanted = capsys.readouterr().out
    assert "| novice against beginner, 2 players | 4 of 4, 100% (51–100%) | 2 of 2," in wanted
    command.main([str(broken), *QUICK, "1"])
    broken.write_bytes(broken.read_bytes()[:-20])
    kept = broken.read_text().splitlines()[0]
    capsys.readouterr()
    assert command.main([str(broken), *QUICK, "2"]) == 0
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


def test_another_versions_bot_plays_in_a_box_that_it_never_had():
    game = finished("formosa-tea").after(40)
    game.play(other_version.choose(git_refs.last_release(), "novice", 0, game))
    assert len(game.moves) == 41
    assert other_version.weights_folder(git_refs.last_release(), game.name).joinpath("weights.json").is_file()


def test_an_unknown_git_ref_is_named(tmp_path, capsys):
    arguments = ["--pairing", "master-old_master-2", "--against", "no-such-ref", "--percent", "1"]
    assert command.main([str(tmp_path / "results"), *arguments]) == 1
    assert "no-such-ref" in capsys.readouterr().err


def test_a_pair_adds_up_the_points_from_both_seats():
    game = finished("formosa-tea")
    [ahead] = game.view().winners()
    won, lost = (Match(game.name, PAIRINGS[0], number) for number in (ahead, 1 - ahead))
    assert pairs_won([Finished(won, game, 0)]) == []
    assert pairs_won([Finished(won, game, 0), Finished(lost, game, 0)]) == [0.5]
    assert pairs_won([Finished(won, game, 0), Finished(lost, game.after(0), 0)]) == [1]


def test_the_lead_alone_is_given_its_best_rising_fit():
    claims = [Prediction(0, won, lead, 2) for lead, won in ((-5, 0), (0, 1), (3, 0), (9, 1))]
    assert lead_alone(claims) == 0.125


def test_the_audit_counts_a_random_players_blunders_and_none_of_a_regulars():
    match, result = play(Match("formosa-tea", Pairing("regular", "random", 2, 2), 0), ref="")
    made, offered = tally([Finished(match, ilha.load(result.code), 0)])
    kinds = [kind for kind, who in offered if who == "regular"]
    assert len(kinds) > 3 and not any(made[kind, "regular"] for kind in kinds)
    assert made["sends a worker for nothing", "random"] > 0


def test_shared_wins_count_in_part():
    assert wins_text([1, 0.5, 0, 1]) == "2.5 of 4, 62% (22–91%)"


def test_a_ratio_takes_each_game_as_one_sample():
    assert ratio([1, 2, 3], [2, 4, 6]) == (0.5, 0.5, 0.5)
    value, low, high = ratio([0, 4] * 10, [4, 4] * 10)
    assert value == 0.5 and (low, high) == pytest.approx((0.26, 0.74), abs=0.01)


def test_the_standard_box_rewards_every_route_and_both_paces():
    """A short form of `strength.targets`, which is run in full when a box changes."""
    master = [CompiledBot(ilha.bot("master"))] * 3
    found = play_style([played(ilha.shipped_box("formosa-tea"), seed, master) for seed in range(8)])
    for route in ("exports", "scented", "domestic", "good"):
        assert 0.1 < found[f"points from {route}"].value < 0.45, route
    assert 0.3 < found["rushes"].value < 0.65


@pytest.mark.parametrize(
    ("name", "style"), [(name, style) for name in GAMES for style in rules_of(name).bot_styles]
)
def test_a_style_shows_and_still_beats_the_level_below(name, style):
    """A short form of `strength.styles`."""
    assert max(each.value for each in favourite_ratios(name, "regular", style, range(20))) > 1.2
    assert wins_against_level_below(name, "regular", style, range(20)).value > 0.5
