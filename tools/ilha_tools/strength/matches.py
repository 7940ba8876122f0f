"""Who plays whom, from which openings and in which seats."""

import time
from collections.abc import Iterable, Sequence
from functools import cache
from math import ceil
from typing import NamedTuple

import ilha
from ilha.bots.judge import Judge
from ilha.core.features import Description
from ilha.registry import rules_of
from ilha_tools.strength.players import player

_OPENING_ROUNDS = 2


class Pairing(NamedTuple):
    challenger: str
    field: str  # who has every other seat
    players: int
    games: int

    @property
    def name(self) -> str:
        return f"{self.challenger}-{self.field}-{self.players}"

    @property
    def is_self_play(self) -> bool:
        return self.challenger == self.field


PAIRINGS = (
    Pairing("novice", "random", 2, 100),
    Pairing("regular", "novice", 2, 100),
    Pairing("master", "regular", 2, 40),
    Pairing("master", "greedy", 2, 40),
    Pairing("master", "regular", 4, 20),
    Pairing("master", "net", 2, 20),
    Pairing("master", "master", 2, 20),
    Pairing("master", "master", 4, 8),
    *[Pairing("greedy", "greedy", players, 20) for players in (2, 3, 4)],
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


class Result(NamedTuple):
    code: str
    opening: int  # how many decisions were not the players' own
    seconds: float  # of processor time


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
    return Judge(game.setup.rules, view).describe(view)


@cache
def _openings(name: str, players: int) -> list[ilha.Game]:
    return []


def opening(name: str, players: int, number: int) -> ilha.Game:
    """A fresh deal; in a game without chance, first rounds played by regulars, unlike every earlier one's."""
    if rules_of(name).has_chance:
        return ilha.new_game(name, players, seed=number)
    found = _openings(name, players)
    while len(found) <= number:
        game, regular = ilha.new_game(name, players), ilha.bot("regular", seed=len(found))
        while game.view().round <= _OPENING_ROUNDS:
            game.play(regular.choose(game))
        # A repeat is played on, so that the openings never run out.
        while _looks(game) in map(_looks, found):
            game.play(regular.choose(game))
        found.append(game)
    return found[number].copy()


def play(match: Match) -> Result:
    pairing = match.pairing
    game = opening(match.game, pairing.players, match.opening)
    given, start = len(game.moves), time.process_time()
    seats = [
        player(pairing.challenger if seat == match.seat else pairing.field, 1000 + match.number)
        for seat in range(pairing.players)
    ]
    while game.player is not None:
        game.play(seats[game.player](game))
    return Result(game.code(), given, round(time.process_time() - start, 2))
