"""The value net, and its training."""

import json
from importlib.resources import files
from itertools import chain

import numpy as np
import pytest

from bots.positions import moments
from ilha.bots.judge import Judge
from ilha.bots.net import POINT, Net, shipped_net
from ilha.registry import GAMES, rules_of
from ilha_tools.training.model import Model
from ilha_tools.training.self_play import Plan, train


def inputs_of(game):
    state = game.view()
    description = Judge(game.setup.rules, state).describe(state)
    return description, [[*chain(*groups)] for groups in description]


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("name", GAMES)
def test_the_shipped_weights_fit_the_evaluator_and_no_float_enters_a_judgement(name, players):
    weights = json.loads(files(rules_of(name).package).joinpath("weights.json").read_text("utf-8"))
    assert all(np.array(part).dtype.kind == "i" for part in weights.values())
    for game in moments(name, 20, players):
        description, seats = inputs_of(game)
        assert [seat[0] for seat in seats] == game.scores()
        assert {len(seat) for seat in seats} == {len(weights["first"])}
        assert {type(number) for number in chain(*seats)} <= {int, bool}
        assert type(shipped_net(game.setup.rules).lead(description, 0)) is int


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_whole_number_net_agrees_with_the_one_that_is_trained(players):
    positions = [inputs_of(game) for game in moments("jungle-rumble", 10, players)]
    seats = np.array([rows for _, rows in positions], np.float32)
    random = np.random.default_rng(0)
    model = Model(np.maximum(seats.max((0, 1)), 1), 12, 6, random)
    model.mean[-1] = random.normal(size=6).astype(np.float32)
    net, scores = Net(model.weights(), [POINT]), seats[:, :, 0]
    wanted = model.to_come(seats) + (scores * players - scores.sum(1, keepdims=True)) / (players - 1)
    found = [[net.lead(description, seat) / POINT for seat in range(players)] for description, _ in positions]
    assert np.std(model.to_come(seats)) > 0.5
    assert np.allclose(found, wanted, atol=0.25)  # rounding the weights costs this much


def test_training_is_repeatable():
    plan = Plan(generations=2, games=8, hidden=8, second=4, trace=0.85, seed=1)
    first, second = ([*train(rules_of("jungle-rumble"), plan)] for _ in range(2))
    assert first == second and first[0].weights != first[1].weights


def test_the_model_learns_a_lead_that_depends_on_the_rivals():
    random = np.random.default_rng(0)
    seats = random.random((200, 3, 4), np.float32)
    wanted = 10 * (seats[:, :, 1].sum(1, keepdims=True) - 2 * seats[:, :, 1])
    model = Model(np.ones(4, np.float32), 12, 6, random)
    errors = [model.learn(seats, wanted, 0.01, 0) for _ in range(300)]
    assert errors[-1] < errors[0] / 20
