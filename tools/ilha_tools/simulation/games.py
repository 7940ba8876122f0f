"""Plans and plays games between bots, and records what the report needs from each."""

import zlib
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import ilha
from ilha.core.chance import SEEDS, Chance
from ilha.registry import definition_of
from ilha_tools import players


@dataclass(frozen=True)
class Match:
    """Everything that decides one game, so that it goes the same way in any process."""

    box: ilha.Box
    bots: tuple[str, ...]  # as `players.names` gives them
    seed: int
    shift: int = 0  # the first bot's seat; the others follow it clockwise
    language: str = "en"  # of a bot's failure


class Choice(NamedTuple):
    """A kind of move, or one option of that kind, such as the token that is taken."""

    kind: str
    term: str = ""  # the catalogue's table that names the option
    option: str = ""


@dataclass
class ChoiceCount:
    """How often a choice was made and offered. It counts as offered only beside an alternative."""

    made: int = 0
    offered: int = 0
    chosen: int = 0  # of the times that it was offered
    even_share: float = 0.0  # how often a random pick among the alternatives would have chosen it


@dataclass(frozen=True)
class Outcome:
    """One finished game. Scores, winners and score sheets are by the bots' order, wherever they sat."""

    scores: list[int]
    winners: list[int]
    rounds: int
    decisions: int
    fingerprint: int  # of its moves
    score_sheets: list[dict[str, int]] = field(default_factory=list)
    choices: dict[Choice, ChoiceCount] = field(default_factory=dict)


def matches(first: Match, games: int, rotate: bool) -> list[Match]:
    """Plan a run's games. Neighbouring seeds share none, and a longer run begins with a shorter one's."""
    chance, shifts = Chance(first.seed), len(first.bots) if rotate else 1
    return [replace(first, seed=chance.below(len(SEEDS)), shift=number % shifts) for number in range(games)]


def play(match: Match) -> Outcome:
    """Play one game to its end."""
    count = len(match.bots)
    game = ilha.new_game(match.box.game, count, seed=match.seed, box=match.box)
    seats = game.view().clockwise_from(match.shift)
    seated = {
        seat: players.player(name, match.seed * count + seat, match.language)
        for seat, name in zip(seats, match.bots, strict=True)
    }
    counter = ChoiceCounter(definition_of(game.name).reported_options)
    while game.player is not None:
        move = seated[game.player](game)
        counter.add(move, [*game.legal_moves()])
        game.play(move)
    end = game.view()
    return Outcome(
        scores=[end.scores()[seat] for seat in seats],
        winners=sorted(map(seats.index, end.winners())),
        rounds=end.round,
        decisions=len(game.moves),
        fingerprint=zlib.crc32("\n".join(map(str, game.moves)).encode()),
        score_sheets=[*map(end.score_sheet, seats)],
        choices=dict(counter.counts),
    )


class ChoiceCounter:
    """Counts the choices of one game. `options` is the game definition's `reported_options`."""

    def __init__(self, options: Mapping[type[ilha.Move], str]) -> None:
        self._options = options
        self.counts: defaultdict[Choice, ChoiceCount] = defaultdict(ChoiceCount)

    def add(self, move: ilha.Move, legal: list[ilha.Move]) -> None:
        """Count one decision: its kind among the legal kinds, then its option among that kind's."""
        self._count(Choice(move.kind), {Choice(other.kind) for other in legal})
        if term := self._options.get(type(move)):
            options = {getattr(other, term) for other in legal if other.kind == move.kind}
            offered = {Choice(move.kind, term, option) for option in options}
            self._count(Choice(move.kind, term, getattr(move, term)), offered)

    def _count(self, made: Choice, offered: set[Choice]) -> None:
        self.counts[made].made += 1
        if len(offered) > 1:
            self.counts[made].chosen += 1
            for choice in offered:
                self.counts[choice].offered += 1
                self.counts[choice].even_share += 1 / len(offered)
