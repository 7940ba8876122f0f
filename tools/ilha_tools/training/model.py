"""The net in floating point, with its gradients. `ilha.bots.net` is the same net in whole numbers."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ilha.bots.net import FINE, POINTS, UNIT, Weights

Floats = NDArray[np.float32]
Features = NDArray[np.uint8]  # by position, seat and feature
_MEMORY = 0.998  # of the running mean of the weights, which is what plays
_LEVEL_WEIGHT = 0.25  # of an error that all seats share, beside an error in a lead
_WIN_WEIGHT = 0.1
_LARGEST_STORED = 99  # in a row of the first layer, which keeps the file small


class Parts(NamedTuple):
    """The net's arrays of weights."""

    first: Floats
    first_bias: Floats
    own: Floats
    rivals: Floats
    second_bias: Floats
    out: Floats  # to a seat's points to come, and to how surely its lead wins


class Lesson(NamedTuple):
    """Positions with the ends to learn for them, by position and seat, in units of POINTS points."""

    features: Features
    faces: Floats
    scores: Floats
    wins: Floats

    def part(self, positions: NDArray[np.int64]) -> "Lesson":
        return Lesson(
            self.features[positions], self.faces[positions], self.scores[positions], self.wins[positions]
        )


class Model:
    """The net that is trained, with its optimiser's state and the running mean of its weights."""

    def __init__(self, names: Sequence[str], hidden: int, second: int, random: np.random.Generator) -> None:
        def drawn(rows: int, columns: int) -> Floats:
            weights: Floats = (random.normal(size=(rows, columns)) * 0.7 / rows**0.5).astype(np.float32)
            return weights

        self.names = [*names]
        self.centre, self.size = np.zeros(len(names), np.float32), np.ones(len(names), np.float32)
        self.parts = Parts(
            drawn(len(names), hidden),
            np.zeros(hidden, np.float32),
            drawn(hidden, second),
            drawn(hidden, second),
            np.full(second, 0.2, np.float32),
            np.zeros((second, 2), np.float32),
        )
        self.mean = Parts(*map(np.copy, self.parts))
        self.momentum = Parts(*map(np.zeros_like, self.parts))
        self.spread = Parts(*map(np.zeros_like, self.parts))
        self.steps = 0

    def adapt(self, features: Features) -> None:
        """Learn each feature's usual value and range."""
        rows = features.reshape(-1, len(self.names)).astype(np.float32)
        self.centre, self.size = rows.mean(0), np.maximum(rows.std(0) * 1.5, 0.7)

    def _inputs(self, features: Features) -> Floats:
        inputs = features.reshape(-1, len(self.names)).astype(np.float32)
        inputs -= self.centre
        inputs /= self.size
        return inputs

    def judge(self, features: Features, faces: Floats) -> tuple[Floats, Floats]:
        """Return each seat's final score, and its chance of winning."""
        out = _forward(self.mean, self._inputs(features), faces.shape[1])[-1].reshape(*faces.shape, 2)
        scores = faces + out[..., 0]
        return scores, _softmax(_logits(scores, out[..., 1]))

    def learn(self, lesson: Lesson, rate: float, decay: float) -> float:
        """Take one step of AdamW. Returns the mean squared error of the leads, in standard points."""
        parts, players, inputs = self.parts, lesson.faces.shape[1], self._inputs(lesson.features)
        hidden, others, second, out = _forward(parts, inputs, players)
        out = out.reshape(-1, players, 2)
        scores = lesson.faces + out[..., 0]
        error = scores - lesson.scores
        level = error.mean(1, keepdims=True)
        logits = _logits(scores, out[..., 1])
        at_scores = np.clip(error - level, -1, 1) + _LEVEL_WEIGHT * np.clip(level, -1, 1)
        # Wins teach only how sure a lead is: they are too noisy to teach the lead itself.
        at_sureness = _WIN_WEIGHT * np.clip((_softmax(logits) - lesson.wins) * logits, -3, 3)
        at_out = np.stack([at_scores, at_sureness], -1).reshape(-1, 2) / len(inputs)
        at_second = (at_out @ parts.out.T) * (second > 0)
        at_hidden = at_second @ parts.own.T + _rivals_mean(at_second, players) @ parts.rivals.T
        at_hidden *= hidden > 0
        slopes = (
            *(inputs.T @ at_hidden, at_hidden.sum(0), hidden.T @ at_second, others.T @ at_second),
            *(at_second.sum(0), second.T @ at_out),
        )
        self.steps += 1
        for part, slope, momentum, spread, mean in zip(
            parts, slopes, self.momentum, self.spread, self.mean, strict=True
        ):
            momentum += 0.1 * (slope - momentum)
            spread += 0.002 * (slope * slope + 1e-20 - spread)
            size = np.sqrt(spread / (1 - 0.998**self.steps)) + 1e-7
            part -= rate * (momentum / size + decay * part)
            mean += max(1 - _MEMORY, 10 / (self.steps + 10)) * (part - mean)
        return float(np.mean((error - level) ** 2)) * POINTS**2

    def load(self, weights: Weights) -> None:
        """Take over the weights of a file. After `adapt`, load them again."""
        stored = np.array([weights["first"][name] for name in self.names])
        first = stored[:, :1] * stored[:, 1:] / FINE
        parts = (
            first * self.size[:, None],
            np.array(weights["first_bias"]) / FINE + self.centre @ first,
            *(np.array(part) / UNIT for part in (weights["own"], weights["rivals"], weights["second_bias"])),
            np.array([weights["to_come"], weights["sureness"]]).T / FINE,
        )
        for part, mean, loaded in zip(self.parts, self.mean, parts, strict=True):
            part[:] = mean[:] = loaded

    def weights(self) -> Weights:
        """Return the running mean of the weights in whole numbers, as the bots read them."""
        first = self.mean.first / self.size[:, None] * FINE
        factors = np.maximum(np.ceil(np.abs(first).max(1, keepdims=True) / _LARGEST_STORED), 1)
        rows = np.rint(first / factors)
        stored = _whole(np.hstack([factors, rows])).tolist()
        return {
            "first": dict(zip(self.names, stored, strict=True)),
            "first_bias": _whole(self.mean.first_bias * FINE - self.centre @ (rows * factors)).tolist(),
            "own": _whole(self.mean.own * UNIT).tolist(),
            "rivals": _whole(self.mean.rivals * UNIT).tolist(),
            "second_bias": _whole(self.mean.second_bias * UNIT).tolist(),
            "to_come": _whole(self.mean.out[:, 0] * FINE).tolist(),
            "sureness": _whole(self.mean.out[:, 1] * FINE).tolist(),
        }


def _forward(parts: Parts, inputs: Floats, players: int) -> tuple[Floats, Floats, Floats, Floats]:
    hidden = inputs @ parts.first
    hidden += parts.first_bias
    np.maximum(hidden, 0, out=hidden)
    others = _rivals_mean(hidden, players)
    second = np.maximum(hidden @ parts.own + others @ parts.rivals + parts.second_bias, 0)
    return hidden, others, second, second @ parts.out


def _logits(scores: Floats, sureness: Floats) -> Floats:
    """In powers of two, as is the sureness."""
    logits: Floats = (scores - scores.mean(1, keepdims=True)) * np.exp2(np.clip(sureness + 1, -4, 8))
    return logits


def _softmax(logits: Floats) -> Floats:
    odds = np.exp2(np.maximum(logits - logits.max(1, keepdims=True), -30))
    chances: Floats = odds / odds.sum(1, keepdims=True)
    return chances


def _whole(values: NDArray[np.floating]) -> NDArray[np.int64]:
    whole: NDArray[np.int64] = np.rint(values).astype(np.int64)
    return whole


def _rivals_mean(rows: Floats, players: int) -> Floats:
    seats = rows.reshape(-1, players, rows.shape[-1])
    if players == 2:
        return seats[:, ::-1].reshape(rows.shape)
    mean: Floats = (seats.sum(1, keepdims=True) - seats) / (players - 1)
    return mean.reshape(rows.shape)
