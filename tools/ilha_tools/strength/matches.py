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
from ilha.registry import rules_of
from ilha_tools.strength.players import player
from ilha_tools.training.boxes import random_box

_OPENING_ROUNDS = 2


class Pairing(NamedTuple):
    challenger: str
    field: str  # who has every other seat
    players: int
    games: int
    is_unseen: bool = False  # whether each opening has a box of its own, unlike any in training

    @property
    def name(self) -> str:
        return f"{self.challenger}-{self.field}-{self.players}" + "-unseen" * self.is_unseen

    @property
    def is_self_play(self) -> bool:
        return self.challenger == self.field


PAIRINGS = (
    Pairing("beginner", "random", 2, 200),
    Pairing("beginner", "greedy", 2, 200),
    Pairing("beginner", "shuffled_greedy", 2, 200),
    Pairing("random", "greedy", 2, 60),
    Pairing("novice", "beginner", 2, 60),
    Pairing("regular", "novice", 2, 60),
    Pairing("master", "regular", 2, 60),
    Pairing("grandmaster", "master", 2, 60),
    Pairing("grandmaster", "old_master", 2, 60),
    Pairing("grandmaster", "old_master", 2, 60, is_unseen=True),
    Pairing("grandmaster", "old_master", 4, 40),
    Pairing("regular", "regular", 2, 100),
    Pairing("regular", "regular", 4, 40),
    Pairing("old_regular", "old_regular", 2, 10),
    Pairing("grandmaster", "grandmaster", 2, 40),
    Pairing("grandmaster", "grandmaster", 4, 40),
)


class Match(NamedTuple):
    game: str
    pairing: Pairing
    number: int

    @property
    def name(self) -> str:
        return f"{self.game} {self.pairing.name} {self.number}"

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
    code: str
    opening: int  # how many decisions were not the players' own


def schedule(games: Sequence[str], pairings: Iterable[Pairing], percent: int = 100) -> list[Match]:
    """Interleaved, so that a run stopped early has the same share of every pairing."""
    matches = [
        Match(game, pairing, number)
        for pairing in pairings
        for game in games
        for number in range(ceil(pairing.games * percent / (100 * pairing.players)) * pairing.players)
    ]
    return sorted(matches, key=lambda one: (one.number - one.seat) / one.pairing.games)


def _looks(game: ilha.Game) -> Description:
    """The same for two positions that differ only by a mirrored village or the order of some moves."""
    view = game.view()
    return evaluator_for(game.name, view).describe(view)


@cache
def _openings(name: str, players: int) -> dict[Description, ilha.Game]:
    return {}


def _opened(game: ilha.Game, novice: int) -> ilha.Game:
    while not game.is_over and game.view().round <= _OPENING_ROUNDS:
        game.play(ilha.bot("novice", seed=novice).choose(game))
    return game


def opening(name: str, players: int, number: int, is_unseen: bool = False) -> ilha.Game:
    """A fresh deal; in a game without chance, first rounds played by novices, unlike every earlier one's."""
    box = random_box(name, Random(f"unseen {number}"), held_out=1 + number % 2) if is_unseen else None
    if rules_of(name).has_chance:
        return ilha.new_game(name, players, seed=number, box=box)
    if is_unseen:
        return _opened(ilha.new_game(name, players, box=box), number)
    found = _openings(name, players)
    while len(found) <= number:
        game = _opened(ilha.new_game(name, players), len(found))
        # A repeat is played on, so that the openings never run out.
        while _looks(game) in found:
            game.play(ilha.bot("novice", seed=len(found)).choose(game))
        found[_looks(game)] = game
    return [*found.values()][number].copy()


def play(match: Match) -> tuple[Match, Result]:
    """It lives here, and not beside `main`, so that a spawned process can import it."""
    pairing = match.pairing
    game = opening(match.game, pairing.players, match.opening, pairing.is_unseen)
    given = len(game.moves)
    seats = [player(match.who(seat), 1000 + match.number) for seat in range(pairing.players)]
    while game.player is not None:
        game.play(seats[game.player](game))
    return match, Result(game.code(), given)


def prepare_worker() -> None:
    gc.set_threshold(50_000)  # a search makes many objects, and hardly any garbage
