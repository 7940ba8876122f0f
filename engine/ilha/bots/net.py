"""A small net in whole numbers, so that it judges alike on every machine.

Each layer's units are packed side by side in one long integer: one multiplication then feeds them all.
"""

import json
from collections.abc import Sequence
from functools import cache
from itertools import compress
from math import isqrt
from operator import mul
from pathlib import Path
from struct import Struct
from typing import TypedDict

from ilha.bots.evaluator import bot_definition
from ilha.bots.features import POINT, Description, Group

POINTS = 10  # standard points in the net's own unit, which keeps its outputs near one
UNIT = 256  # a weight of one in the second layer, and an output of one from either
FINE = UNIT * UNIT  # a weight of one in the other layers
CERTAIN = 12_000  # a chance of one; it divides evenly among tied winners
_BITS = 32  # for each unit
_MOST_CACHED = 1_000  # sums, for each label

# By seat: chances of winning, and leads over the rivals' mean at the end, in hundredths of a point.
Forecast = tuple[list[int], list[int]]


class Weights(TypedDict):
    """A net's file. The first layer reads each seat; the second, one seat beside its rivals' mean."""

    first: dict[str, list[int]]  # by feature: a factor, then the row that it multiplies
    first_bias: list[int]
    own: list[list[int]]
    rivals: list[list[int]]
    second_bias: list[int]
    to_come: list[int]
    sureness: list[int]


def _pack(units: Sequence[int]) -> int:
    return sum(unit << _BITS * place for place, unit in enumerate(units))


class _Layer:
    def __init__(self, units: int) -> None:
        self._layout = Struct("<" + "xHx" * units)  # the middle bytes, so divided by UNIT
        self._ones = _pack([1] * units)
        # With its top bit set at the start, a unit never borrows from its neighbour.
        self.tops = self._ones << _BITS - 1

    def outputs(self, packed: int) -> tuple[int, ...]:
        positive = packed & self.tops
        kept = packed & positive - (positive >> _BITS - 1)
        return self._layout.unpack(kept.to_bytes(self._layout.size, "little"))


class Net:
    """The value net, which forecasts each seat's chance of winning and final lead."""

    def __init__(self, weights: Weights, labels: Sequence[str]) -> None:
        self._labels = labels
        self._first, self._second = _Layer(len(weights["first_bias"])), _Layer(len(weights["second_bias"]))
        self._first_start = self._first.tops + _pack(weights["first_bias"])
        self._second_bias = _pack(weights["second_bias"]) * UNIT
        self._rows = {name: factor * _pack(row) for name, (factor, *row) in weights["first"].items()}
        self._both = [
            _pack(own + rival) for own, rival in zip(weights["own"], weights["rivals"], strict=True)
        ]
        self._half = _BITS * len(weights["second_bias"])
        self._to_come, self._sureness = weights["to_come"], weights["sureness"]
        self._sums: list[dict[Group, int]] = [{} for _ in labels]
        self._group_rows: dict[str, list[int]] = {}

    def forecast(self, description: Description, scale: int) -> Forecast:
        """Return the expected end of the described position. `scale` is the evaluator's."""
        rivals, half, tops = len(description) - 1, self._half, self._second.tops
        own, as_rival = [], []
        for _, groups in description:
            try:
                packed = sum(map(dict.__getitem__, self._sums, groups), self._first_start)
            except KeyError:
                packed = self._weigh(groups)
            hidden = self._first.outputs(packed)
            both = sum(map(mul, filter(None, hidden), compress(self._both, hidden)), tops)
            as_rival.append(upper := both >> half)
            own.append(both - (upper << half) - tops)
        everyone = sum(as_rival)
        scores, sureness = [], []
        for (face, _), mine, theirs in zip(description, own, as_rival, strict=True):
            # Times the number of rivals, since packed units cannot be divided.
            second = self._second.outputs((mine + self._second_bias) * rivals + everyone - theirs + tops)
            scores.append(face + sum(map(mul, second, self._to_come)) * POINTS * scale // (rivals * UNIT**3))
            sureness.append(sum(map(mul, second, self._sureness)) // (rivals * FINE))
        ahead = leads(scores)
        per_unit = POINTS * scale * len(scores) * FINE // (rivals * UNIT)
        logits = [
            lead * power(max(-4 * UNIT, min(sure + UNIT, 8 * UNIT))) // per_unit
            for lead, sure in zip(ahead, sureness, strict=True)
        ]
        most = max(logits)
        odds = [power(logit - most) for logit in logits]
        total = sum(odds)
        return [each * CERTAIN // total for each in odds], ahead

    def _weigh(self, groups: tuple[Group, ...]) -> int:
        packed = self._first_start
        for label, sums, group in zip(self._labels, self._sums, groups, strict=True):
            if (known := sums.get(group)) is None:
                if len(sums) > _MOST_CACHED:
                    sums.clear()
                if label not in self._group_rows:
                    self._group_rows[label] = [self._rows[f"{label}.{name}"] for name in group.names]
                rows = compress(self._group_rows[label], group)
                known = sums[group] = sum(map(mul, filter(None, group), rows))
            packed += known
        return packed


def leads(scores: Sequence[int]) -> list[int]:
    total, players = sum(scores), len(scores)
    return [(score * players - total) // (players - 1) for score in scores]


def outcome(scores: Sequence[int]) -> Forecast:
    """Return the forecast of a finished game. A shared win counts in part."""
    best = max(scores)
    share = CERTAIN // scores.count(best)
    return [share * (score == best) for score in scores], leads([POINT * score for score in scores])


def _root(number: int) -> int:
    """The UNIT-th root, as eight square roots: no float may enter a judgement."""
    for _ in range(8):
        number = isqrt(number)
    return number


@cache
def _fraction(part: int) -> int:
    return _root(FINE**UNIT << part)


def power(exponent: int) -> int:
    """Return two to the power of `exponent` / UNIT, times FINE."""
    whole, part = divmod(exponent, UNIT)
    return _fraction(part) << whole if whole >= 0 else _fraction(part) >> -whole


def weights_name(players: int | None = None) -> str:
    """Return the name of one player count's weights file, or by default of the one for the rest."""
    return f"weights-{players}.json" if players else "weights.json"


def weights_file(folder: Path, players: int) -> Path:
    """Return the file in a folder of weights that serves this player count."""
    own = folder / weights_name(players)
    return own if own.is_file() else folder / weights_name()


@cache
def _stored_net(path: Path, labels: Sequence[str]) -> Net:
    return Net(json.loads(path.read_text("utf-8")), labels)


@cache
def shipped_net(game: str, players: int, labels: Sequence[str]) -> Net:
    """Return the game's trained net for this player count."""
    return _stored_net(weights_file(bot_definition(game).weights_folder, players), labels)
