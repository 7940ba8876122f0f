"""A state lists its fields by hand in `__slots__`, `copy` and `key`, for speed. The lists must agree."""

import pytest

from engine.playing import replay, slots_of, worked_games
from ilha.registry import GAMES

# What `key` leaves out, and why two positions of one game cannot play on differently through it.
FIXED = {"box", "players", "rules_version", "log"}
NOT_IN_KEY = {
    "JungleState": {
        *FIXED,
        *("player", "start_player"),  # follow from the seat and phase, and from the round
        *("fields_left", "rivers_left", "cats_left", "shops_left"),  # what no village holds
    },
    "TeaState": {
        *FIXED,
        *("timeline", "weather", "start_player"),  # follow from the deal and the round
        *("chance", "deck"),  # secret
        *("options", "skill_supply"),  # follow from the rest
        *("pedlars", "spent"),  # only shown, or counted
    },
}


def parts(name):
    """A state in the middle of a game, and one seat's part of it."""
    state = replay(worked_games(name)[0], steps=60)._state
    seats = (getattr(state, slot) for slot in slots_of(type(state)))
    return state, next(
        value[0] for value in seats if isinstance(value, list) and value and slots_of(type(value[0]))
    )


@pytest.mark.parametrize("name", GAMES)
def test_a_copy_has_every_field_and_shares_none_that_can_change(name):
    for part in parts(name):
        twin = part.copy()
        assert not hasattr(part, "__dict__")
        for slot in slots_of(type(part)):
            own, copied = getattr(part, slot), getattr(twin, slot)
            assert type(copied) is type(own)
            assert copied is not own or not isinstance(own, list | dict | set), slot


@pytest.mark.parametrize("name", GAMES)
def test_a_key_reads_every_field_but_those_named_here(name):
    for part in parts(name):
        unread = set()
        for slot in slots_of(type(part)):
            delattr(twin := part.copy(), slot)
            try:
                twin.key()
            except AttributeError:
                continue
            unread.add(slot)
        assert unread == NOT_IN_KEY.get(type(part).__name__, set())
