"""The benchmark's table: wins and margins, with 95% intervals."""

from collections.abc import Iterable, Sequence
from statistics import fmean
from typing import NamedTuple

import ilha
from ilha_tools.statistics import mean_interval, wilson
from ilha_tools.strength.matches import Match, Pairing


class Finished(NamedTuple):
    match: Match
    game: ilha.Game
    opening: int  # decisions


def table(heads: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    return "\n".join(f"| {' | '.join(map(str, row))} |" for row in (heads, ["---"] * len(heads), *rows))


def share_of_win(game: ilha.Game, seat: int) -> float:
    winners = game.view().winners()
    return (seat in winners) / len(winners)


def wins_text(shares: Sequence[float]) -> str:
    wins, games = sum(shares), len(shares)
    low, high = wilson(wins, games)
    return f"{round(wins, 1):g} of {games}, {wins / games:.0%} ({low * 100:.0f}–{high:.0%})"


def pairs_won(games: Sequence[Finished]) -> list[float]:
    """For each two-player opening that was played from both seats, with the points added up."""
    margins: dict[int, list[int]] = {}
    for match, game, _ in games:
        if game.players == 2:
            margins.setdefault(match.opening, []).append(2 * game.scores()[match.seat] - sum(game.scores()))
    return [(sum(pair) > 0) + (sum(pair) == 0) / 2 for pair in margins.values() if len(pair) == 2]


def _row(pairing: Pairing, games: Sequence[Finished]) -> list[str]:
    title = f"{pairing.challenger} against {pairing.field}, {pairing.players} players"
    title += ", unseen boxes" * pairing.is_unseen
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
    groups = {pairing: [one for one in finished if one.match.pairing == pairing] for pairing in pairings}
    rows = [_row(pairing, games) for pairing, games in groups.items() if games]
    return table(("pairing", "wins", "pairs won", "margin", "mean scores"), rows)
