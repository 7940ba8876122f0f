"""The environments pass PettingZoo's own tests, and say what the game says."""

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import ilha
from engine.playing import box_with, first_box, worked_games
from ilha.registry import GAMES, rules_of
from ilha_tools.pettingzoo import env

TABLES = [(name, players) for name in GAMES for players in rules_of(name).players]


def actions(table):
    return {str(move): action for action, move in enumerate(table.moves)}


def part(table, agent, name):
    return table.observe(agent)["observation"][table.layout[name]].tolist()


# It advises against a dictionary with a mask, which is what its own board games use.
@pytest.mark.filterwarnings("error", "ignore:Observation space for each agent probably", "ignore:.*no legal")
@pytest.mark.parametrize(("name", "players"), TABLES)
def test_pettingzoos_own(name, players):
    api_test(env(name, players), num_cycles=400)
    seed_test(lambda: env(name, players), num_cycles=50)


@pytest.mark.parametrize(("name", "players"), TABLES)
def test_a_worked_game_has_its_seats_masks_and_rewards(name, players):
    worked = next(each for each in worked_games(name) if each["players"] == players)
    table, seen = env(name, players, box=first_box(name)), set()
    table.reset(seed=worked["seed"])
    numbers = actions(table)
    for seat, move, choices, _ in worked["steps"]:
        observed, reward, *_ = table.last()
        assert (table.agent_selection, observed["action_mask"].sum(), reward) == (
            f"player_{seat}",
            choices,
            0,
        )
        assert not table.observe(f"player_{(seat + 1) % players}")["action_mask"].any()
        seen.add(observed["observation"].tobytes())
        table.step(numbers[move])
    assert len(seen) == len(worked["steps"])
    rewards, scores = [*table.rewards.values()], worked["scores"]
    assert [info["score"] for info in table.infos.values()] == scores and sum(rewards) == pytest.approx(0)
    assert [reward == max(rewards) for reward in rewards] == [score == max(scores) for score in scores]
    assert scores.count(max(scores)) > 1 or max(rewards) == 1


def test_each_agent_sees_itself_first_and_the_land_in_the_order_of_the_actions():
    table = env("jungle-rumble", 3)
    table.reset()
    for move in ("take buffalo", "field 0,1"):
        table.step(actions(table)[move])
    assert part(table, "player_1", "player") == [0, 0, 1]
    assert part(table, "player_1", "2.village") == part(table, "player_0", "0.village") == [6, 1, 1, 1, 0, 2]
    fields = [move for move in actions(table) if move.startswith("field")]
    laid = np.flatnonzero(part(table, "player_0", "0.fields"))
    assert [fields[at] for at in laid] == ["field 0,0", "field 1,0", "field 0,1"]


def test_an_observation_holds_no_secret():
    table = env("formosa-tea", 2)
    table.reset(seed=1)
    before, table.unwrapped.game = table.observe("player_0"), table.game.fair_copy(2)
    assert np.array_equal(table.observe("player_0")["observation"], before["observation"])


@pytest.mark.parametrize("action", [0, -1, 10**6, None])
def test_an_action_outside_the_mask_is_refused_and_changes_nothing(action):
    table = env("jungle-rumble", 2)
    table.reset()
    with pytest.raises(ValueError, match=r"asleep|whole number"):
        table.step(action)
    assert table.game.moves == ()


def test_a_box_of_your_own_sizes_the_spaces_and_the_game_can_be_shown():
    box = box_with("jungle-rumble", supply={"fields": [5, 7, 9]})
    table = env("jungle-rumble", box=box, render_mode="ansi")
    table.reset()
    assert sum(move.startswith("field") for move in actions(table)) == 8
    assert table.render() == ilha.new_game("jungle-rumble", box=box).board()
