"""The net plays itself one move ahead, in the compiled player, and keeps every position for study."""

import ctypes
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ilha.bots.features import POINT
from ilha.bots.net import POINTS
from ilha.core.box import Box
from ilha_tools.compiled.boxes import box_numbers
from ilha_tools.compiled.library import library
from ilha_tools.compiled.net import CompiledNet
from ilha_tools.compiled.player import MOST_DECISIONS, features_of
from ilha_tools.training.model import Features, Floats


class Played(NamedTuple):
    """One game of self-play. Faces and scores are in the net's unit."""

    features: Features
    faces: Floats
    decisions: NDArray[np.uint8]  # by position, the move's index among the legal ones
    explored: NDArray[np.bool_]  # by position, whether that move was not the best
    scores: Floats
    wins: Floats


def self_play(box: Box, players: int, seeds: list[int], net: CompiledNet, exploring: float) -> list[Played]:
    """Play one game for each seed. `exploring` is about the share of moves that try something else."""
    numbers, games = box_numbers(box, players), []
    features = np.empty((MOST_DECISIONS, players, len(features_of(box.game))), np.uint8)
    faces, ending = np.empty((MOST_DECISIONS, players), np.int32), np.empty(players + 1, np.int32)
    decisions, explored = np.empty(MOST_DECISIONS, np.uint8), np.empty(MOST_DECISIONS, np.bool_)
    outputs = [ctypes.c_void_p(array.ctypes.data) for array in (features, faces, decisions, explored, ending)]
    for seed in seeds:
        length = library(box.game).self_play(
            *(numbers, players, ctypes.c_uint32(seed), ctypes.byref(net), round(1000 * exploring)),
            *(*outputs, MOST_DECISIONS),
        )
        scores, unit = ending[:players].astype(np.float32), POINTS * int(ending[players])
        winners = (scores == scores.max()).astype(np.float32)
        games.append(
            Played(
                features[:length].copy(),
                (faces[:length] / unit).astype(np.float32),
                decisions[:length].copy(),
                explored[:length].copy(),
                (scores * POINT / unit).astype(np.float32),
                winners / winners.sum(),
            )
        )
    return games
