"""Who plays whom, in which box, from which openings and in which seats."""

import gc
from collections.abc import Iterable, Sequence
from functools import cache
from math import ceil
from random import Random
from typing import NamedTuple

import ilha
from ilha.bots.evaluator import evaluator_for
from ilha.bots.features import Description
from ilha.core.box import STANDARD
from ilha.registry import GAMES, rules_of
from ilha_tools.compiled.player import play_out
from ilha_tools.reading import box_named
from ilha_tools.strength.players import compiled_player, player
from ilha_tools.training.boxes import random_box

UNSEEN = "unseen"  # in place of a box's name: each opening has a box of its own, unlike any in training
FIRST_SEED = 1_000_000  # of every measurement; boxes, levels and styles are tuned on lower ones
_OPENING_ROUNDS = 2
_TEA = ("formosa-tea",)


class Pairing(NamedTuple):
    """One row of the benchmark. The players' names are those of `players.py`."""

    challenger: str
    field: str  # who has every other seat
    players: int
    games: int
    box: str = STANDARD
    only_in: tuple[str, ...] = tuple(GAMES)

    @property
    def name(self) -> str:
        return f"{self.challenger}-{self.field}-{self.players}" + f"-{self.box}" * (self.box != STANDARD)

    @property
    def is_self_play(self) -> bool:
        return self.challenger == self.field


PAIRINGS = (
    Pairing("beginner", "random", 2, 40),
    Pairing("novice", "beginner", 2, 200),
    Pairing("regular", "novice", 2, 200),
    Pairing("master", "regular", 2, 200),
    Pairing("grandmaster", "master", 2, 60),
    Pairing("master", "old_weights_master", 2, 200),
    Pairing("master", "old_weights_master", 2, 200, "standard@1", _TEA),
    Pairing("master", "old_weights_master", 2, 200, "four-workers@1", _TEA),
    Pairing("master", "old_weights_master", 2, 100, UNSEEN),
    Pairing("master", "old_weights_master", 3, 120),
    Pairing("master", "old_weights_master", 4, 120),
    Pairing("master", "old_master", 2, 20),
    Pairing("regular", "regular", 2, 40),
    Pairing("regular", "regular", 4, 20),
)


class Match(NamedTuple):
    """One game of a pairing."""

    game: str
    pairing: Pairing
    number: int
    first_seed: int = FIRST_SEED

    @property
    def name(self) -> str:
        return f"{self.game} {self.pairing.name} {self.first_seed}+{self.number}"

    @property
    def seat(self) -> int:
        """The challenger's. It plays each opening once from every seat."""
        return self.number % self.pairing.players

    @property
    def opening(self) -> int:
        return self.number if self.pairing.is_self_play else self.number // self.pairing.players

    def who(self, seat: int) -> str:
        return self.pairing.challenger if seat == self.seat else self.pairing.field


class Result(NamedTuple):
    """What is kept of a finished game."""

    code: str
    opening: int  # how many decisions were not the players' own


def schedule(
    games: Sequence[str], pairings: Iterable[Pairing], percent: int = 100, first_seed: int = FIRST_SEED
) -> list[Match]:
    """Return the games to play. They are interleaved, so that a run stopped early has some of each."""
    matches = [
        Match(game, pairing, number, first_seed)
        for pairing in pairings
        for game in games
        if game in pairing.only_in
        for number in range(ceil(pairing.games * percent / (100 * pairing.players)) * pairing.players)
    ]
    return sorted(matches, key=lambda one: (one.number - one.seat) / one.pairing.games)


def _looks(game: ilha.Game) -> Description:
    """Return what is the same for positions that differ only by a mirrored village or the order of moves."""
    view = game.view()
    return evaluator_for(game.name, view).describe(view)


@cache
def _openings(name: str, players: int, first_seed: int) -> dict[Description, ilha.Game]:
    return {}


def _opened(game: ilha.Game, novice: int) -> ilha.Game:
    while not game.is_over and game.view().round <= _OPENING_ROUNDS:
        game.play(ilha.bot("novice", seed=novice).choose(game))
    return game


def opening(
    name: str, players: int, number: int, box_name: str = STANDARD, first_seed: int = FIRST_SEED
) -> ilha.Game:
    """Return a fresh deal, or in a game without chance, two rounds played by novices to a new position."""
    seed = first_seed + number
    if box_name == UNSEEN:
        box = random_box(name, Random(f"unseen {seed}"), held_out=1 + number % 2)
    else:
        box = box_named(name, box_name, "en")
    if rules_of(name).has_chance:
        return ilha.new_game(name, players, seed=seed, box=box)
    if box_name != STANDARD:
        return _opened(ilha.new_game(name, players, box=box), seed)
    found = _openings(name, players, first_seed)
    while len(found) <= number:
        novice = first_seed + len(found)
        game = _opened(ilha.new_game(name, players), novice)
        # A repeat is played on, so that the openings never run out.
        while _looks(game) in found:
            game.play(ilha.bot("novice", seed=novice).choose(game))
        found[_looks(game)] = game
    return [*found.values()][number].copy()


def play(match: Match, ref: str) -> tuple[Match, Result]:
    """Play one game, with the compiled player if it can take every seat. Old players come from `ref`."""
    pairing, seed = match.pairing, match.first_seed + match.number
    game = opening(match.game, pairing.players, match.opening, pairing.box, match.first_seed)
    given, names = len(game.moves), [*map(match.who, range(pairing.players))]
    compiled = [bot for name in names if (bot := compiled_player(name, seed, game.name, ref))]
    if len(compiled) == len(names):
        play_out(game, compiled)
    else:
        seats = [player(name, seed, ref) for name in names]
        while game.player is not None:
            game.play(seats[game.player](game))
    return match, Result(game.code(), given)


def prepare_worker() -> None:
    gc.set_threshold(50_000)  # a search makes many objects, and hardly any garbage
