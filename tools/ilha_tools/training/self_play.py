"""The net plays itself one move ahead, many games in step, so that numpy judges all their moves at once."""

import gc
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import numpy as np

from ilha.bots.evaluator import evaluator_for
from ilha.bots.features import POINT, Description
from ilha.bots.net import POINTS
from ilha.core.move import Move
from ilha.core.rules import Setup
from ilha.core.state import State
from ilha_tools.training.model import Features, Floats, Model

_WILD = 0.25  # of exploring moves are any legal move, since an analysis asks about bad positions too


class Played(NamedTuple):
    features: Features
    faces: Floats
    strayed: list[bool]  # by position, whether the move after it was not the best
    scores: Floats  # like the faces, in the net's units
    wins: Floats


class _Table:
    def __init__(self, setup: Setup) -> None:
        self.state = setup.start()
        self.evaluator = evaluator_for(setup.rules.name, self.state)
        self.unit = POINTS * self.evaluator.scale
        self.seen = [self.evaluator.describe(self.state)]
        self.strayed = [False]
        self.options: list[tuple[State, Description]] = []

    def look(self, is_wild: bool, dice: Random) -> None:
        """Find the next decision's options, one for each position that the net can tell apart."""
        state, describe = self.state, self.evaluator.describe
        moves: Sequence[Move] = self.evaluator.candidates(state)
        if is_wild:
            moves, self.strayed[-1] = [dice.choice(state.legal_moves())], True
        found: dict[Description, State] = {}
        for move in moves:
            after = state.copy()
            after.advance(move)
            if after.player is None:
                blank = self.seen[0][0][1]
                found.setdefault(tuple((POINT * score, blank) for score in after.scores()), after)
            else:
                found.setdefault(describe(after), after)
        self.options = [(after, description) for description, after in found.items()]

    def choose(self, scores: Floats, faces: Floats, is_exploring: bool, dice: Random) -> None:
        for at, (after, _) in enumerate(self.options):
            if after.player is None:
                scores[at] = faces[at]
        leads = (scores[:, self.state.player] * self.state.players - scores.sum(1)).tolist()
        ranked = sorted(range(len(leads)), key=leads.__getitem__, reverse=True)
        pick = dice.choice(ranked[:4]) if is_exploring else ranked[0]
        self.strayed[-1] |= pick != ranked[0]
        self.state, description = self.options[pick]
        if self.state.player is not None:
            self.seen.append(description)
            self.strayed.append(False)

    def played(self) -> Played:
        features, faces = arrays(self.seen)
        winners = self.state.winners()
        wins = [(seat in winners) / len(winners) for seat in range(self.state.players)]
        scores = np.array([score * POINT / self.unit for score in self.state.scores()], np.float32)
        faces /= self.unit
        return Played(features, faces, self.strayed, scores, np.array(wins, np.float32))


def arrays(descriptions: Sequence[Description]) -> tuple[Features, Floats]:
    seats = [seat for description in descriptions for seat in description]
    features = np.frombuffer(b"".join([b"".join(groups) for _, groups in seats]), np.uint8)
    faces = np.array([face for face, _ in seats], np.float32).reshape(len(descriptions), -1)
    return features.reshape(*faces.shape, -1), faces


def play(setups: Sequence[Setup], model: Model, exploring: float, dice: Random) -> list[Played]:
    """The set-ups must have one player count."""
    gc.disable()  # it would walk the evaluators' caches again and again
    try:
        return _play(setups, model, exploring, dice)
    finally:
        gc.collect(0)
        gc.enable()


def _play(setups: Sequence[Setup], model: Model, exploring: float, dice: Random) -> list[Played]:
    tables = running = [*map(_Table, setups)]
    while running:
        for table in running:
            table.look(dice.random() < exploring * _WILD, dice)
        features, faces = arrays([description for table in running for _, description in table.options])
        units = np.array([table.unit for table in running], np.float32)
        faces /= np.repeat(units, [len(table.options) for table in running])[:, None]
        scores, at = model.judge(features, faces)[0], 0
        for table in running:
            own = slice(at, at := at + len(table.options))
            table.choose(scores[own], faces[own], dice.random() < exploring, dice)
        running = [table for table in running if table.state.player is not None]
    return [table.played() for table in tables]
