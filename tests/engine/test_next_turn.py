"""The position in which a waiting player's next turn would begin."""

import random

import pytest

import ilha


@pytest.mark.parametrize("name", ["jungle-rumble", "formosa-tea"])
def test_it_opens_that_seats_turn_and_neither_changes_the_game_nor_depends_on_its_secrets(name):
    game, chance, found = ilha.new_game(name, 3, seed=1), random.Random(1), 0
    while not game.is_over:
        view = game.view()
        before, seat = view.key(), chance.randrange(3)
        if start := view.next_turn_of(seat):
            found += 1
            assert seat != view.active and start.player == seat and start.is_turn_open
            assert start.key() == view.with_secrets(found).next_turn_of(seat).key()
            for move in start.legal_moves()[:3]:
                start.preview(move)
        assert view.key() == before
        game.play(chance.choice(game.legal_moves()))
    assert found > 20 and game.view().next_turn_of(0) is None and not game.view().is_turn_open
