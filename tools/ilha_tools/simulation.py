"""Many games between bots, on several cores, and what they add up to."""

import signal
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from math import isfinite
from multiprocessing import Pool

import ilha
from ilha.core.chance import SEEDS, Chance
from ilha_tools.statistics import mean_interval, wilson


@dataclass(frozen=True)
class Match:
    box: ilha.Box
    bots: tuple[str, ...]  # one level a seat
    seed: int


@dataclass(frozen=True)
class Outcome:
    scores: list[int]
    winners: list[int]
    rounds: int
    decisions: int
    fingerprint: int  # of its moves


@dataclass(frozen=True)
class Estimate:
    """A mean and its 95% interval, which one game does not give."""

    mean: float
    low: float | None
    high: float | None


@dataclass(frozen=True)
class Seat:
    wins: float
    win_rate: Estimate
    score: Estimate


@dataclass(frozen=True)
class Summary:
    seats: list[Seat]
    rounds: Estimate
    decisions: Estimate
    distinct_games: int


def matches(box: ilha.Box, bots: Sequence[str], games: int, seed: int) -> list[Match]:
    """Neighbouring seeds share no games, and a longer run begins with a shorter one's."""
    chance = Chance(seed)
    return [Match(box, tuple(bots), chance.below(len(SEEDS))) for _ in range(games)]


def play(match: Match) -> Outcome:
    players = len(match.bots)
    game = ilha.new_game(match.box.game, players, seed=match.seed, box=match.box)
    bots = [ilha.bot(level, seed=match.seed * players + seat) for seat, level in enumerate(match.bots)]
    while game.player is not None:
        game.play(bots[game.player].choose(game))
    end, fingerprint = game.view(), zlib.crc32("\n".join(map(str, game.moves)).encode())
    return Outcome(end.scores(), end.winners(), end.round, len(game.moves), fingerprint)


@contextmanager
def playing(planned: Sequence[Match], jobs: int) -> Iterator[Iterator[Outcome]]:
    """The outcomes in order, as they come. Leaving the block stops the workers."""
    if jobs == 1:
        yield map(play, planned)
        return
    # Ctrl+C reaches the workers too, and only the parent should answer it.
    with Pool(min(jobs, len(planned)), signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield pool.imap(play, planned)


def summarise(outcomes: Sequence[Outcome]) -> Summary:
    games, seats = len(outcomes), []
    for seat in range(len(outcomes[0].scores)):
        wins = sum((1 / len(outcome.winners) for outcome in outcomes if seat in outcome.winners), 0.0)
        score = _estimate([outcome.scores[seat] for outcome in outcomes])
        seats.append(Seat(wins, Estimate(wins / games, *wilson(wins, games)), score))
    return Summary(
        seats,
        rounds=_estimate([outcome.rounds for outcome in outcomes]),
        decisions=_estimate([outcome.decisions for outcome in outcomes]),
        distinct_games=len({outcome.fingerprint for outcome in outcomes}),
    )


def _estimate(values: list[int]) -> Estimate:
    mean, low, high = mean_interval(values)
    return Estimate(mean, low, high) if isfinite(low) else Estimate(mean, None, None)
