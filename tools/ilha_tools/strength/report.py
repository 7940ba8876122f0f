"""The benchmark's table: wins and margins, with 95% intervals."""

from collections.abc import Iterable, Sequence
from statistics import fmean
from typing import NamedTuple

import ilha
from ilha.core.box import STANDARD
from ilha_tools.statistics import mean_interval, wilson
from ilha_tools.strength.matches import Match, Pairing


class Finished(NamedTuple):
    """One of the benchmark's games, played to its end."""

    match: Match
    game: ilha.Game
    opening: int  # decisions


class Share(NamedTuple):
    """A measured share, with its 95% interval."""

    value: float
    low: float
    high: float

    def __str__(self) -> str:
        return f"{self.value:.0%} ({100 * self.low:.0f}–{100 * self.high:.0f})"


def ratio(parts: Sequence[float], wholes: Sequence[float]) -> Share:
    """Return the ratio of two totals. Each game is one sample, since its choices are not independent."""
    whole = fmean(wholes)
    value = fmean(parts) / whole if whole else 0
    _, low, high = mean_interval(part - value * each for part, each in zip(parts, wholes, strict=True))
    return Share(value, max(0, value + low / whole), value + high / whole) if whole else Share(0, 0, 0)


def win_share(shares: Sequence[float]) -> Share:
    """Return the share of games won, where a shared win counts in part."""
    return Share(fmean(shares), *wilson(sum(shares), len(shares)))


def table(heads: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """Return a Markdown table."""
    return "\n".join(f"| {' | '.join(map(str, row))} |" for row in (heads, ["---"] * len(heads), *rows))


def share_of_win(game: ilha.Game, seat: int) -> float:
    winners = game.view().winners()
    return (seat in winners) / len(winners)


def wins_text(shares: Sequence[float]) -> str:
    """Return the wins, the games and the interval, as one cell of a table."""
    wins, games = sum(shares), len(shares)
    low, high = wilson(wins, games)
    return f"{round(wins, 1):g} of {games}, {wins / games:.0%} ({low * 100:.0f}–{high:.0%})"


def pairs_won(games: Sequence[Finished]) -> list[float]:
    """Return who won each two-player opening that was played from both seats, with the points added up."""
    margins: dict[int, list[int]] = {}
    for match, game, _ in games:
        if game.players == 2:
            margins.setdefault(match.opening, []).append(2 * game.scores()[match.seat] - sum(game.scores()))
    return [(sum(pair) > 0) + (sum(pair) == 0) / 2 for pair in margins.values() if len(pair) == 2]


def _row(pairing: Pairing, games: Sequence[Finished]) -> list[str]:
    title = f"{pairing.challenger} against {pairing.field}, {pairing.players} players"
    title += f", {pairing.box}" * (pairing.box != STANDARD)
    if pairing.is_self_play:
        return [
            title,
            f"{len(games)} games",
            "",
            "",
            f"{fmean(fmean(one.game.scores()) for one in games):.0f}",
        ]
    own = [one.game.scores()[one.match.seat] for one in games]
    others = [
        (sum(one.game.scores()) - mine) / (pairing.players - 1) for one, mine in zip(games, own, strict=True)
    ]
    margin, low, high = mean_interval(mine - theirs for mine, theirs in zip(own, others, strict=True))
    return [
        title,
        wins_text([share_of_win(one.game, one.match.seat) for one in games]),
        wins_text(pairs) if (pairs := pairs_won(games)) else "",
        f"{margin:+.1f} ({low:.1f} to {high:.1f})",
        f"{fmean(own):.0f} to {fmean(others):.0f}",
    ]


def strength(finished: Sequence[Finished], pairings: Iterable[Pairing]) -> str:
    """Return the table of wins and margins, with a row for each pairing that has games."""
    groups = {pairing: [one for one in finished if one.match.pairing == pairing] for pairing in pairings}
    rows = [_row(pairing, games) for pairing, games in groups.items() if games]
    return table(("pairing", "wins", "pairs won", "margin", "mean scores"), rows)
