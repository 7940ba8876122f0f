import numpy as np
import pytest
from gymnasium.utils.env_checker import check_reset_seed_determinism

import ilha
from ilha.registry import GAMES
from ilha_tools.pettingzoo import SeatEnv, decode, encode


@pytest.mark.parametrize("name", GAMES)
def test_the_learner_decides_only_for_its_seat_and_its_rewards_add_up_to_its_points(name):
    seat, dice = SeatEnv(name, 3), np.random.default_rng(1)
    observation, info = seat.reset(seed=5)
    total, is_over = info["score"], False
    while not is_over:
        assert seat.game.player == seat.seat and observation in seat.observation_space
        seen = encode(seat.game.fair_copy(9))  # A bot of one's own is given such a copy.
        assert (seen["observation"] == observation).all() and (
            seen["action_mask"] == seat.action_masks()
        ).all()
        legal = np.flatnonzero(seat.action_masks())
        assert {decode(seat.game, action) for action in legal} == set(seat.game.legal_moves())
        observation, reward, is_over, _, info = seat.step(dice.choice(legal))
        total += reward
    assert seat.game.is_over and total == seat.game.scores()[seat.seat] == info["score"]


def test_a_seed_fixes_the_game_and_the_seats_take_turns():
    seat = SeatEnv("formosa-tea")
    check_reset_seed_determinism(seat)
    seats = set()
    for seed in range(6):
        seat.reset(seed=seed)
        seats.add(seat.seat)
    assert seats == {0, 1}


def test_an_illegal_action_changes_nothing():
    seat = SeatEnv("formosa-tea")
    seat.reset(seed=1)
    code = seat.game.code()
    with pytest.raises(ilha.IllegalMove):
        seat.step(np.flatnonzero(seat.action_masks() == 0)[0])
    with pytest.raises(ValueError, match="whole number"):
        seat.step(-1)
    assert seat.game.code() == code
