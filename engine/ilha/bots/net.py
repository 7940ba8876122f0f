"""A small value net in whole numbers, so that it judges alike on every machine.

Each layer's units are packed side by side in one long integer: one multiplication then feeds them all.
"""

import json
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from operator import mul
from struct import Struct
from typing import TypedDict

from ilha.core.features import Description, Group
from ilha.core.rules import Rules

POINT = 100  # values are hundredths of a point
UNIT = 1024  # a weight of one
SHARES = 6  # divides evenly among one, two or three rivals
_MOST_CACHED = 20_000


class Weights(TypedDict):
    """Rows are inputs. The first layer reads each seat; the second, one seat beside its rivals' mean."""

    first: list[list[int]]
    first_bias: list[int]
    own: list[list[int]]
    rivals: list[list[int]]
    second_bias: list[int]
    out: list[int]


class _Layer:
    def __init__(self, bias: Sequence[int], code: str) -> None:
        self.layout = Struct(f"<{len(bias)}{code}")
        self.bits = 8 * self.layout.size // len(bias)
        self.ones = self.pack([1] * len(bias))
        # With its top bit set at the start, a unit never borrows from its neighbour.
        self.start = self.pack(bias) + (self.ones << self.bits - 1)

    def pack(self, units: Sequence[int]) -> int:
        return sum(unit << self.bits * place for place, unit in enumerate(units))

    def rectify(self, packed: int) -> int:
        positive = packed >> self.bits - 1 & self.ones
        return packed & (positive << self.bits - 1) - positive

    def unpack(self, packed: int) -> tuple[int, ...]:
        return self.layout.unpack(packed.to_bytes(self.layout.size + 1, "little")[:-1])


class Net:
    def __init__(self, weights: Weights, face_values: Sequence[int]) -> None:
        self._face_values = face_values
        self._first = _Layer(weights["first_bias"], "I")
        self._second = _Layer([bias * UNIT * SHARES for bias in weights["second_bias"]], "Q")
        self._rows = [*map(self._first.pack, weights["first"])]
        self._own = [self._second.pack(row) * SHARES for row in weights["own"]]
        self._rivals = [*map(self._second.pack, weights["rivals"])]
        self._out = weights["out"]
        self._sums: list[dict[Group, int]] = []

    def lead(self, description: Description, seat: int) -> int:
        """By how much the seat can expect to finish ahead of its rivals' mean."""
        first, second = self._first, self._second
        own = rivals = margin = 0
        share = SHARES // (len(description) - 1)
        if not self._sums:
            self._sums = [{} for _ in description[0]]
        for each, groups in enumerate(description):
            try:
                packed = sum(map(dict.__getitem__, self._sums, groups), first.start)
            except KeyError:
                packed = self._weigh(groups)
            worth = sum(map(mul, groups[0], self._face_values))
            if each == seat:
                own, margin = first.rectify(packed), margin + worth * SHARES
            else:
                rivals, margin = rivals + first.rectify(packed), margin - worth * share
        packed = sum([unit * row for unit, row in zip(first.unpack(own), self._own, strict=True) if unit])
        packed += share * sum(
            [unit * row for unit, row in zip(first.unpack(rivals), self._rivals, strict=True) if unit]
        )
        to_come: int = sum(map(mul, second.unpack(second.rectify(packed + second.start)), self._out))
        return (margin + to_come * POINT // UNIT**3) // SHARES

    def _weigh(self, groups: tuple[Group, ...]) -> int:
        packed, at = self._first.start, 0
        for sums, group in zip(self._sums, groups, strict=True):
            if (known := sums.get(group)) is None:
                if len(sums) > _MOST_CACHED:
                    sums.clear()
                rows = self._rows[at : at + len(group)]
                known = sums[group] = sum([n * row for n, row in zip(group, rows, strict=False) if n])
            packed, at = packed + known, at + len(group)
        return packed


@cache
def shipped_net(rules: Rules) -> Net:
    weights = json.loads(files(rules.package).joinpath("weights.json").read_text("utf-8"))
    return Net(weights, rules.part("evaluator").FACE_VALUES)
