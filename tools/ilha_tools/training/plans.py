"""The plans by which the shipped nets were trained. Change one only to train its net again."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from ilha.bots.net import weights_name

RANDOM = "random"  # in place of a box's name: one drawn at random around the standard box


@dataclass(frozen=True)
class Plan:
    """Everything that decides a training run, beside the code."""

    generations: int
    games: Mapping[int, int]  # in a generation, by player count
    boxes: Mapping[str, int]  # each one's share of the games, by NAME@VERSION
    hidden: int  # units in the first layer
    trace: float  # λ, for each decision
    window: int  # games remembered
    replays: float  # games studied for each one played
    exploring: float = 0.06
    rate: float = 0.002  # of learning, which falls tenfold over the run
    decay: float = 0.03  # of the weights
    seed: int = 1
    starts_from: str = ""  # the file of an earlier net of the same game; by default, from nothing


_JUNGLE_RUMBLE = Plan(
    generations=900,
    games={2: 160, 3: 32},
    boxes={"standard@1": 75, RANDOM: 25},
    hidden=128,
    trace=0.7,
    window=5000,
    replays=1,
    exploring=0.1,
)
_FORMOSA_TEA = Plan(
    generations=330,
    games={2: 64, 3: 16, 4: 16},
    boxes={
        "standard@2": 42,
        "short@2": 8,
        "four-workers@2": 5,
        "standard@1": 20,
        "four-workers@1": 5,
        RANDOM: 20,
    },
    hidden=96,
    trace=0.8,
    window=2500,
    replays=1,
)

# By game and then by stage, in order. A stage is named for the file that it writes: FILE, then FILE:2.
PLANS = {
    "jungle-rumble": {
        weights_name(): _JUNGLE_RUMBLE,
        # Four players are too different a game for one small net to learn beside two.
        weights_name(4): replace(
            _JUNGLE_RUMBLE,
            generations=200,
            games={4: 192},
            boxes={"standard@1": 85, RANDOM: 15},
            trace=0.85,
            window=3000,
            exploring=0.06,
            rate=0.0015,
            starts_from=weights_name(),
        ),
    },
    "formosa-tea": {
        weights_name(): _FORMOSA_TEA,
        f"{weights_name()}:2": replace(
            _FORMOSA_TEA,
            generations=300,
            games={2: 80, 3: 8, 4: 16},
            boxes={
                "standard@2": 38,
                "short@2": 6,
                "four-workers@2": 2,
                "standard@1": 29,
                "four-workers@1": 12,
                RANDOM: 13,
            },
            replays=1.5,
            rate=0.0012,
            seed=2,
            starts_from=weights_name(),
        ),
    },
}
