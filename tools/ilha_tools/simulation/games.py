"""Many games between bots, on several cores, and what they add up to."""

import multiprocessing
import signal
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from math import isfinite

import ilha
from ilha.core.chance import SEEDS, Chance
from ilha.text import Translator
from ilha_tools import ToolError, players
from ilha_tools.statistics import mean_interval, wilson


@dataclass(frozen=True)
class Match:
    box: ilha.Box
    bots: tuple[str, ...]  # as `players.names` gives them
    seed: int
    shift: int = 0  # the first bot's seat; the others follow it clockwise
    language: str = "en"  # of a bot's failure


@dataclass(frozen=True)
class Outcome:
    """Scores and winners are by the bots' order, wherever they sat."""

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


def matches(first: Match, games: int, rotate: bool) -> list[Match]:
    """Neighbouring seeds share no games, and a longer run begins with a shorter one's."""
    chance, shifts = Chance(first.seed), len(first.bots) if rotate else 1
    return [replace(first, seed=chance.below(len(SEEDS)), shift=number % shifts) for number in range(games)]


def play(match: Match) -> Outcome:
    count = len(match.bots)
    game = ilha.new_game(match.box.game, count, seed=match.seed, box=match.box)
    seats = game.view().clockwise_from(match.shift)
    seated = {
        seat: players.player(name, match.seed * count + seat, match.language)
        for seat, name in zip(seats, match.bots, strict=True)
    }
    while game.player is not None:
        game.play(seated[game.player](game))
    end, fingerprint = game.view(), zlib.crc32("\n".join(map(str, game.moves)).encode())
    scores, winners = [end.scores()[seat] for seat in seats], sorted(map(seats.index, end.winners()))
    return Outcome(scores, winners, end.round, len(game.moves), fingerprint)


@contextmanager
def playing(planned: Sequence[Match], jobs: int) -> Iterator[Iterator[Outcome]]:
    """The outcomes in order, as they come. Leaving the block stops the workers."""
    if jobs == 1:
        yield map(play, planned)
        return
    others = {*multiprocessing.active_children()}
    # Ctrl+C reaches the workers too, and only the parent should answer it.
    with multiprocessing.Pool(min(jobs, len(planned)), _ignore_interrupts) as pool:
        workers, coming = {*multiprocessing.active_children()} - others, pool.imap(play, planned)

        def outcome(match: Match) -> Outcome:
            """A pool would wait for ever for the game of a worker that died."""
            while all(worker.is_alive() for worker in workers):
                with suppress(multiprocessing.TimeoutError):
                    return coming.next(timeout=0.5)
            raise ToolError(Translator(match.language).say("cli.worker-died"))

        yield map(outcome, planned)


def _ignore_interrupts() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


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
