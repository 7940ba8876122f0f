"""How a game describes a position to the bots' value net."""

from collections.abc import Callable

from ilha.core.state import State

Group = tuple[int, ...]  # small numbers that tend to change together, so that the net can cache their sum
Description = list[tuple[Group, ...]]  # for each seat; it starts with the numbers that have face values
Describer = Callable[[State], Description]


def one_of(index: int, count: int) -> Group:
    return tuple([int(index == each) for each in range(count)])


def at_least(amount: int, *steps: int) -> Group:
    return tuple([int(amount >= step) for step in steps])
