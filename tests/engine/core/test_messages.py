"""Events, reasons and moves are immutable values."""

import pickle

import pytest

from ilha.jungle_rumble.rules.events import Fed, Woke
from ilha.jungle_rumble.rules.wake import Sell


def test_equal_kinds_and_fields_are_equal():
    fed = Fed(0, 2)
    assert {fed, Fed(0, food=2), Fed(food=2, seat=0), pickle.loads(pickle.dumps(fed))} == {fed}
    assert fed not in (Fed(0, 3), Woke(0, 2), (0, 2))
    assert repr(fed) == "Fed(seat=0, food=2)"


def test_equal_moves_are_one_object():
    sale = Sell(1, "food")
    assert sale is Sell(1, good="food") is Sell.parse("sell 1 food") is pickle.loads(pickle.dumps(sale))


@pytest.mark.parametrize("value", [Fed(0, 2), Sell(1, "food")])
def test_a_field_cannot_be_changed(value):
    with pytest.raises(AttributeError):
        setattr(value, value.field_names[0], 3)


@pytest.mark.parametrize(("args", "kwargs"), [((0,), {}), ((0, 1, 2), {}), ((0,), {"seat": 1})])
def test_each_field_is_given_once(args, kwargs):
    with pytest.raises(TypeError, match="Fed takes"):
        Fed(*args, **kwargs)
