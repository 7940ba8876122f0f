"""A net's weights, laid out for the compiled player."""

import ctypes
from collections.abc import Sequence

import numpy as np

from ilha.bots.net import Weights
from ilha_tools import ToolError

SECOND_UNITS = 32
MOST_HIDDEN = 256
_ARRAYS = ("first", "first_bias", "both", "second_bias", "to_come", "sureness")


class CompiledNet(ctypes.Structure):
    """The structure `Net` of net.h. It keeps alive the arrays that it points to."""

    _fields_ = (("hidden", ctypes.c_int), *[(name, ctypes.c_void_p) for name in _ARRAYS])

    def __init__(self, weights: Weights, feature_names: Sequence[str]) -> None:
        hidden = len(weights["first_bias"])
        if hidden not in range(32, MOST_HIDDEN + 1, 32) or len(weights["second_bias"]) != SECOND_UNITS:
            raise ToolError(
                f"the compiled player takes layers of 32, 64 … {MOST_HIDDEN} and {SECOND_UNITS} units"
            )
        if weights["first"].keys() != {*feature_names}:
            raise ToolError("these weights are for other features than the engine's")
        stored = np.array([weights["first"][name] for name in feature_names])
        first, both = stored[:, :1] * stored[:, 1:], np.hstack([weights["own"], weights["rivals"]])
        parts = (
            first,
            weights["first_bias"],
            both,
            weights["second_bias"],
            weights["to_come"],
            weights["sureness"],
        )
        self._arrays = [np.ascontiguousarray(part, np.int32) for part in parts]
        super().__init__(hidden, *[array.ctypes.data for array in self._arrays])
