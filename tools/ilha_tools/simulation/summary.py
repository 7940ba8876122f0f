"""Adds up a run's outcomes. The fields of `Summary` are the keys of `ilha simulate --json`."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from math import isfinite

from ilha_tools.simulation.games import Choice, ChoiceCount, Outcome
from ilha_tools.statistics import RunningMean, RunningRatio, mean_interval, wilson


@dataclass(frozen=True)
class Estimate:
    """A mean and its 95% interval, which one game does not give."""

    mean: float
    low: float | None
    high: float | None


@dataclass(frozen=True)
class PointSource:
    """What one line of the score sheet brings a player in a game, and its share of all points."""

    category: str
    points: Estimate
    share: Estimate | None  # None if all the scores add up to nothing


@dataclass(frozen=True)
class Seat:
    """The results of one bot of the line-up."""

    wins: float
    win_rate: Estimate
    score: Estimate
    points: list[PointSource]


@dataclass(frozen=True)
class ChoiceSummary:
    """How often a kind of move, or one of its options, was chosen."""

    name: str
    per_player: Estimate  # times a game
    offered: int
    chosen: int
    rate: Estimate | None  # None if it was never offered beside an alternative
    even_share: float | None
    option_type: str = ""  # what its options are, such as "token"
    options: list["ChoiceSummary"] = field(default_factory=list)


@dataclass(frozen=True)
class Summary:
    """The results of all the games with one box."""

    seats: list[Seat]
    rounds: Estimate
    decisions: Estimate
    distinct_games: int
    points: list[PointSource]
    choices: list[ChoiceSummary]


class _PointTotals:
    def __init__(self) -> None:
        self._points: defaultdict[str, RunningMean] = defaultdict(RunningMean)
        self._shares: defaultdict[str, RunningRatio] = defaultdict(RunningRatio)

    def add(self, sheets: list[dict[str, int]]) -> None:
        """Add one game, as the score sheets of the players that are counted."""
        total = sum(sum(sheet.values()) for sheet in sheets)
        for category in sheets[0] if sheets else ():
            points = sum(sheet[category] for sheet in sheets)
            self._points[category].add(points)
            self._shares[category].add(points, total)

    def sources(self, games: int, players: int) -> list[PointSource]:
        return [
            PointSource(
                category,
                _estimate(*(figure / players for figure in self._points[category].interval(games))),
                _estimate(*share.interval()) if share.whole > 0 else None,
            )
            for category, share in self._shares.items()
        ]


class _ChoiceTotals:
    def __init__(self) -> None:
        self._made, self._rate, self._even_share = RunningMean(), RunningRatio(), 0.0

    def add(self, count: ChoiceCount) -> None:
        self._made.add(count.made)
        if count.offered:
            self._rate.add(count.chosen, count.offered)
            self._even_share += count.even_share

    def summary(self, name: str, games: int, players: int) -> ChoiceSummary:
        offered = self._rate.whole
        return ChoiceSummary(
            name,
            per_player=_estimate(*(max(0.0, figure) / players for figure in self._made.interval(games))),
            offered=offered,
            chosen=self._rate.part,
            rate=_estimate(*self._rate.proportion_interval()) if offered else None,
            even_share=self._even_share / offered if offered else None,
        )


def summarise(outcomes: Iterable[Outcome]) -> Summary:
    """Add up one game or more. Score sheets and choices go into running totals, to save memory."""
    results: list[Outcome] = []
    points = _PointTotals()
    seat_points: defaultdict[int, _PointTotals] = defaultdict(_PointTotals)
    choices: defaultdict[Choice, _ChoiceTotals] = defaultdict(_ChoiceTotals)
    for outcome in outcomes:
        points.add(outcome.score_sheets)
        for seat, sheet in enumerate(outcome.score_sheets):
            seat_points[seat].add([sheet])
        for choice, count in outcome.choices.items():
            choices[choice].add(count)
        results.append(replace(outcome, score_sheets=[], choices={}))
    games, players = len(results), len(results[0].scores)
    return Summary(
        seats=[_seat(results, seat, seat_points[seat]) for seat in range(players)],
        rounds=_estimate(*mean_interval(result.rounds for result in results)),
        decisions=_estimate(*mean_interval(result.decisions for result in results)),
        distinct_games=len({result.fingerprint for result in results}),
        points=points.sources(games, players),
        choices=_choice_summaries(choices, games, players),
    )


def _seat(results: list[Outcome], seat: int, points: _PointTotals) -> Seat:
    games = len(results)
    wins = sum((1 / len(result.winners) for result in results if seat in result.winners), 0.0)
    score = _estimate(*mean_interval(result.scores[seat] for result in results))
    return Seat(wins, Estimate(wins / games, *wilson(wins, games)), score, points.sources(games, 1))


def _choice_summaries(totals: dict[Choice, _ChoiceTotals], games: int, players: int) -> list[ChoiceSummary]:
    """The kinds of move by name, each with its options."""
    kinds: dict[str, ChoiceSummary] = {}
    for choice in sorted(totals):  # which puts a kind just before its options
        summary = totals[choice].summary(choice.option or choice.kind, games, players)
        if choice.option:
            kind = kinds[choice.kind]
            summary = replace(kind, option_type=choice.term, options=[*kind.options, summary])
        kinds[choice.kind] = summary
    return [*kinds.values()]


def _estimate(mean: float, low: float, high: float) -> Estimate:
    return Estimate(mean, low, high) if isfinite(high) else Estimate(mean, None, None)
