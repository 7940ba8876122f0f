"""The value net in floating point, with its gradients. `ilha.bots.net` is the same net in whole numbers."""

import numpy as np
from numpy.typing import NDArray

from ilha.bots.net import UNIT, Weights

Floats = NDArray[np.float32]
_POINTS = 10  # the net's own unit, which keeps its outputs near one
_MEMORY = 0.995  # of the running mean of the weights, which is what plays


class Model:
    def __init__(self, scale: Floats, hidden: int, second: int, random: np.random.Generator) -> None:
        def drawn(rows: int, columns: int) -> Floats:
            weights: Floats = (random.normal(size=(rows, columns)) / rows**0.5).astype(np.float32)
            return weights

        self.scale = scale  # each input's usual size
        self.parts: list[Floats] = [
            drawn(len(scale), hidden),
            np.full(hidden, 0.1, np.float32),
            drawn(hidden, second),
            drawn(hidden, second),
            np.full(second, 0.1, np.float32),
            np.zeros(second, np.float32),
        ]
        self.mean = [part.copy() for part in self.parts]
        self.momentum = [np.zeros_like(part) for part in self.parts]
        self.spread = [np.zeros_like(part) for part in self.parts]
        self.steps = 0

    def _forward(self, parts: list[Floats], seats: Floats) -> tuple[Floats, Floats, Floats, Floats]:
        first, first_bias, own, rivals, second_bias, _ = parts
        inputs = (seats / self.scale).reshape(-1, len(self.scale))
        hidden = np.maximum(inputs @ first + first_bias, 0)
        others = _rivals_mean(hidden, seats.shape[1])
        return inputs, hidden, others, np.maximum(hidden @ own + others @ rivals + second_bias, 0)

    def to_come(self, seats: Floats) -> Floats:
        """From (positions, seats, inputs) to the lead that each seat has yet to gain."""
        points: Floats = self._forward(self.mean, seats)[-1] @ self.mean[-1] * _POINTS
        return points.reshape(seats.shape[:2])

    def learn(self, seats: Floats, wanted: Floats, rate: float, decay: float) -> float:
        """One step of AdamW. Returns the mean squared error in points."""
        inputs, hidden, others, second = self._forward(self.parts, seats)
        _, _, own, rivals, _, out = self.parts
        error = second @ out - wanted.ravel() / _POINTS
        at_out = np.clip(error, -1, 1) / len(error)
        at_second = np.outer(at_out, out) * (second > 0)
        at_hidden = (at_second @ own.T + _rivals_mean(at_second @ rivals.T, seats.shape[1])) * (hidden > 0)
        slopes = [
            *(inputs.T @ at_hidden, at_hidden.sum(0), hidden.T @ at_second, others.T @ at_second),
            *(at_second.sum(0), second.T @ at_out),
        ]
        self.steps += 1
        for part, slope, momentum, spread, mean in zip(
            self.parts, slopes, self.momentum, self.spread, self.mean, strict=True
        ):
            momentum += 0.1 * (slope - momentum)
            spread += 0.001 * (slope * slope - spread)
            size = np.sqrt(spread / (1 - 0.999**self.steps)) + 1e-7
            part -= rate * (momentum / size + decay * part)
            mean += max(1 - _MEMORY, 10 / (self.steps + 10)) * (part - mean)
        return float(np.mean(error * error)) * _POINTS**2

    def weights(self) -> Weights:
        first, first_bias, own, rivals, second_bias, out = self.mean
        # A finer first layer than the others, since its inputs run up to a hundred or so.
        finer = 8
        return {
            "first": _whole(first / self.scale[:, None] * finer).tolist(),
            "first_bias": _whole(first_bias * finer).tolist(),
            "own": _whole(own).tolist(),
            "rivals": _whole(rivals).tolist(),
            "second_bias": _whole(second_bias * finer).tolist(),
            "out": _whole(out * _POINTS / finer).tolist(),
        }


def _whole(values: NDArray[np.floating]) -> NDArray[np.int64]:
    return np.rint(values * UNIT).astype(np.int64)


def _rivals_mean(rows: Floats, players: int) -> Floats:
    seats = rows.reshape(-1, players, rows.shape[-1])
    mean: Floats = (seats.sum(1, keepdims=True) - seats) / (players - 1)
    return mean.reshape(rows.shape)
