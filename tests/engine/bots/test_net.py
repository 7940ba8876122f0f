"""The net, and its training."""

import json
from dataclasses import replace
from random import Random

import numpy as np
import pytest

import ilha
from engine.bots.positions import moments
from ilha.bots.evaluator import bot_definition, evaluator_for
from ilha.bots.features import POINT, feature_names, group
from ilha.bots.judge import Judge
from ilha.bots.net import CERTAIN, POINTS, Net, weights_name
from ilha.registry import GAMES
from ilha_tools.training.__main__ import main
from ilha_tools.training.boxes import HELD_OUT, TRAINED, box_with
from ilha_tools.training.model import Lesson, Model
from ilha_tools.training.plans import PLANS, Plan
from ilha_tools.training.trainer import Trainer

each_game = pytest.mark.parametrize("name", GAMES)
each_table = pytest.mark.parametrize("players", [2, 3, 4])
SHORT = Plan(2, {2: 8, 3: 2}, {"standard": 1, "random": 1}, hidden=32, trace=0.8, window=50, replays=1)


def stored(name, players=None):
    return json.loads(bot_definition(name).weights_folder.joinpath(weights_name(players)).read_text("utf-8"))


@each_game
@each_table
def test_the_shipped_weights_name_every_feature_and_no_float_enters_a_judgement(name, players):
    weights = stored(name, players if (name, players) == ("jungle-rumble", 4) else None)
    for game in moments(name, 20, players):
        judge = Judge(game, 0, 1)
        for _, groups in judge.evaluator.describe(game.view()):
            assert feature_names(judge.evaluator.labels, groups) == [*weights["first"]]
        chances, leads = judge.forecast(game.view())
        wanted = Net(weights, judge.evaluator.labels)
        assert (chances, leads) == wanted.forecast(
            judge.evaluator.describe(game.view()), judge.evaluator.scale
        )
        assert {type(number) for number in (*chances, *leads)} == {int}
        assert CERTAIN - players < sum(chances) <= CERTAIN


def test_a_feature_out_of_range_is_held_to_it():
    assert [*group(low=-3, usual=7, high=900)] == [0, 7, 255]


@each_table
def test_the_whole_number_net_agrees_with_the_one_that_is_trained(players):
    games = moments("jungle-rumble", 10, players)
    evaluator = evaluator_for("jungle-rumble", games[0].view())
    described = [evaluator.describe(game.view()) for game in games]
    features = np.array([[[*b"".join(groups)] for _, groups in seats] for seats in described], np.uint8)
    faces = np.array([[face for face, _ in seats] for seats in described], np.float32)
    faces /= POINTS * evaluator.scale
    random = np.random.default_rng(0)
    model = Model(feature_names(evaluator.labels, described[0][0][1]), 12, 6, random)
    model.adapt(features)
    model.mean.out[:] = random.normal(size=(6, 2))
    scores, wins = model.judge(features, faces)
    net = Net(model.weights(), evaluator.labels)
    chances, leads = np.array([net.forecast(each, evaluator.scale) for each in described]).swapaxes(0, 1)
    wanted = POINTS * (scores * players - scores.sum(1, keepdims=True)) / (players - 1)
    assert np.std(scores - faces) > 0.05
    assert np.allclose(leads / POINT, wanted, atol=0.3)  # rounding the weights costs this much
    assert np.allclose(chances / CERTAIN, wins, atol=0.02)


def test_a_plan_and_its_seed_always_give_the_same_weights():
    def trained(plan):
        trainer = Trainer("jungle-rumble", plan)
        trainer.generation()
        trainer.generation()
        return trainer.model.weights()

    assert trained(SHORT) == trained(SHORT) != trained(replace(SHORT, seed=2))


@each_game
def test_one_command_trains_every_net_of_a_game_and_records_how(name, tmp_path, monkeypatch):
    for file, plan in PLANS[name].items():
        monkeypatch.setitem(PLANS[name], file, replace(plan, games=dict.fromkeys(plan.games, 1)))
    main([name, "--out", str(tmp_path), "--generations", "1", "--hidden", "32", "--seed", "7"])
    record = json.loads((tmp_path / "training.json").read_text())
    shipped = {path.name for path in bot_definition(name).weights_folder.glob("weights*.json")}
    assert record.keys() == PLANS[name].keys()
    assert shipped == {path.name for path in tmp_path.glob("weights*")}
    assert all(made["commit"] and made["plan"]["seed"] == 7 for made in record.values())


def test_a_run_that_starts_from_a_net_judges_as_that_net_does():
    name = "jungle-rumble"
    trainer = Trainer(name, replace(SHORT, games={4: 1}, hidden=128))
    trainer.start_from(stored(name))
    views = [game.view() for game in moments(name, 10, 4)]
    evaluator = evaluator_for(name, views[0])
    before, after = (
        [Net(weights, evaluator.labels).forecast(evaluator.describe(view), POINT)[1] for view in views]
        for weights in (stored(name), trainer.model.weights())
    )
    assert np.allclose(before, after, atol=POINT / 2) and np.std(before) > POINT
    ranges = trainer.model.size.copy()
    trainer.generation()
    assert {len(game.scores) for game in trainer.memory} == {4} and (trainer.model.size == ranges).all()


def test_training_swaps_the_teas_feature_for_feature():
    trainer = Trainer("formosa-tea", SHORT)
    names = trainer.model.names
    swapped = {names[mirror[names.index("oolong basket.size")]] for mirror in trainer.permutations}
    assert swapped == {"oolong basket.size", "black basket.size", "green basket.size"}
    assert all(sorted(mirror) == [*range(len(names))] for mirror in trainer.permutations)


def test_the_model_learns_a_lead_that_depends_on_the_rivals_and_that_it_wins():
    random = np.random.default_rng(0)
    features = random.integers(10, size=(200, 3, 4), dtype=np.uint8)
    counts = features[:, :, 1].astype(np.float32)
    scores = (counts.sum(1, keepdims=True) - 2 * counts) / 10
    wins = np.eye(3, dtype=np.float32)[scores.argmax(1)]
    model = Model("abcd", 12, 6, random)
    model.adapt(features)
    errors = [model.learn(Lesson(features, 0 * scores, scores, wins), 0.01, 0) for _ in range(400)]
    assert errors[-1] < errors[0] / 20
    assert (model.judge(features, 0 * scores)[1] * wins).sum(1).mean() > 0.75


def changed_entries(name, changes):
    standard = ilha.new_game(name).setup.box.tables
    boxes = [box_with(name, [change], Random(seed)) for change in changes for seed in range(4)]
    return {
        (table, key)
        for box in boxes
        for table in box.changed
        for key, value in box.tables[table].items()
        if key != "source" and value != standard[table][key]
    }


@each_game
def test_training_never_changes_what_is_held_out(name):
    trained, held_out = changed_entries(name, TRAINED[name]), changed_entries(name, HELD_OUT[name])
    assert len(trained) > 12 and len(held_out) > 5 and not trained & held_out
