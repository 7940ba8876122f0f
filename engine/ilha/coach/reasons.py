"""Compares two lines from one position, and picks the claims that best explain why one is better."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from ilha.coach.claims import Claim, CoachDefinition, MorePoints, Weighed, shared_claims
from ilha.coach.lines import Line, Stage
from ilha.registry import definition_of

_CLEAR = 0.4  # points; a claim that is worth less is not shown
_FADING = 0.8  # for each turn further off, since the moves between are only likely
_PASSING = 0.45  # for a difference that the worse line has made up by its end
_SECOND = 0.4  # of the first claim's weight, which a second must reach


class Why(NamedTuple):
    """A claim, and the point in each line at which it holds."""

    claim: Claim
    turns: tuple[int, int]  # the stage of each line at which it holds

    @property
    def is_later(self) -> bool:
        """Whether the claim holds only after the current turn."""
        return self.turns[0] > 0


def coach_definition(game: str) -> CoachDefinition[Any]:
    """Load the named game's part of the coach."""
    load = definition_of(game).load_coach
    return load() if load else CoachDefinition()


def differences(game: str, better: Line[Any], worse: Line[Any], seat: int) -> Iterator[tuple[Why, float]]:
    """Yield every claim that holds for the better line, with its weight."""
    own = coach_definition(game)
    for turn, stage in enumerate(worse.stages[: better.stages[0].state.players]):
        for claim, weight in own.first_turn_claims(better.stages[0], stage, seat, turn):
            yield Why(claim, (0, turn)), weight
    found: dict[tuple[int, int], list[Weighed]] = {}
    for turns in _comparable(better, worse):
        pair = better.stages[turns[0]], worse.stages[turns[1]]
        found[turns] = [*own.claims(*pair, seat), *shared_claims(*pair, seat)]
    lasting = {claim.kind for weighed in [*found.values()][-1:] for claim, _ in weighed}
    players = better.stages[0].state.players
    for turns, weighed in found.items():
        fading = _FADING ** (2 * max(turns) / players)
        for claim, weight in weighed:
            yield Why(claim, turns), weight * fading * (1 if claim.kind in lasting else _PASSING)


def reasons(game: str, better: Line[Any], worse: Line[Any], seat: int) -> tuple[Why, ...]:
    """Pick at most two claims for the better line, the sooner first, or none if nothing clear differs."""
    ranked = sorted(differences(game, better, worse, seat), key=lambda found: -found[1])
    if not ranked or ranked[0][1] < _CLEAR:
        return ()
    first, most = ranked[0]
    least = max(_CLEAR, _SECOND * most)
    others = [why for why, weight in ranked if weight >= least and _adds_to(first.claim, why.claim)]
    return tuple(sorted([first, *others[:1]], key=lambda why: why.is_later))


def _adds_to(first: Claim, second: Claim) -> bool:
    return first.topic != second.topic and not isinstance(second, MorePoints)


def _comparable(better: Line[Any], worse: Line[Any]) -> Iterator[tuple[int, int]]:
    """Stages as far into the game: after as many turns, or where both lines end the round or the game."""
    for turn, (one, other) in enumerate(zip(better.stages, worse.stages, strict=False)):
        if _progress(one) == _progress(other):
            yield turn, turn
    last, other_last = better.stages[-1], worse.stages[-1]
    began = last.decisions[0][0].round, False
    if _progress(last) == _progress(other_last) != began:
        yield len(better.stages) - 1, len(worse.stages) - 1


def _progress(stage: Stage[Any]) -> tuple[int, bool]:
    is_over = stage.state.player is None
    return 0 if is_over else stage.state.round, is_over
