"""Holds `ilha.analyse` against how games really ended, and against the best that the present lead can say."""

from collections import defaultdict
from collections.abc import Sequence
from random import Random
from statistics import fmean
from typing import NamedTuple

import numpy as np

import ilha
from ilha_tools.strength.report import Finished, share_of_win, table

_POSITIONS = 5  # a game
_FIFTHS = 5


class Prediction(NamedTuple):
    """One seat's stated chance in one position, and how its game ended."""

    stated: float
    won: float
    lead: int  # over the best rival
    players: int


def predictions(game: ilha.Game, opening: int, dice: Random) -> list[Prediction]:
    """Return a prediction for every seat, at a position from each part of the game."""
    found = []
    for part in range(_POSITIONS):
        then = game.after(opening + int((part + dice.random()) * (len(game.moves) - opening) / _POSITIONS))
        for seat, chance in enumerate(ilha.analyse(then).chances):
            scores = then.scores()
            found.append(
                Prediction(chance, share_of_win(game, seat), scores.pop(seat) - max(scores), game.players)
            )
    return found


def lead_alone(found: Sequence[Prediction]) -> float:
    """Return the Brier score of the best rising function of the lead, fitted to these very games."""
    errors: list[float] = []
    for players in {claim.players for claim in found}:
        by_lead = defaultdict(list)
        for claim in found:
            if claim.players == players:
                by_lead[claim.lead].append(claim.won)
        pools: list[list[float]] = []
        for lead in sorted(by_lead):
            pools.append(by_lead[lead])
            while len(pools) > 1 and fmean(pools[-2]) > fmean(pools[-1]):
                pools[-2:] = [pools[-2] + pools[-1]]
        errors += [error for pool in pools for error in (np.array(pool) - fmean(pool)) ** 2]
    return fmean(errors)


def calibration(finished: Sequence[Finished]) -> str:
    """Return the table for the games between equals, since an analysis does not know who is playing."""
    dice = Random(0)
    found = [
        claim
        for match, game, opening in finished
        if match.pairing.is_self_play and match.pairing.field in ("regular", "master", "grandmaster")
        for claim in predictions(game, opening, dice)
    ]
    if not found:
        return "No games between equals."
    rows = []
    for fifth in range(_FIFTHS):
        if inside := [claim for claim in found if min(int(claim.stated * _FIFTHS), _FIFTHS - 1) == fifth]:
            stated, won = fmean(claim.stated for claim in inside), fmean(claim.won for claim in inside)
            rows.append((f"{20 * fifth}–{20 * fifth + 20}%", len(inside), f"{stated:.1%}", f"{won:.1%}"))
    brier = fmean((claim.stated - claim.won) ** 2 for claim in found)
    scores = f"Brier score {brier:.3f}; from the present lead alone, {lead_alone(found):.3f}."
    return f"{table(('range', 'claims', 'stated', 'won'), rows)}\n\n{scores}"
