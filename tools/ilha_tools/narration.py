"""A game's events, score sheet and result, as the terminal shows them."""

from collections.abc import Iterable

import ilha
from ilha.core.events import RoundStarted, TurnStarted
from ilha.game import Moment
from ilha.text import Speaker
from ilha_tools import terminal

_INDENTS = {RoundStarted.kind: "\n", TurnStarted.kind: "  "}


def print_log(moments: Iterable[Moment], speaker: Speaker) -> None:
    for moment in moments:
        for event in moment.events:
            print(_INDENTS.get(event.kind, "    ") + speaker.words(event))


def print_standing(game: ilha.Game, speaker: Speaker) -> None:
    print(f"\n{_score_sheet(game, speaker)}\n\n{_standing(game, speaker)}")


def _score_sheet(game: ilha.Game, speaker: Speaker) -> str:
    seats = range(game.players)
    sheets = [*map(game.view().score_sheet, seats)]
    heading = speaker.say("cli.final-scores" if game.is_over else "cli.scores-so-far")
    return terminal.table(
        [
            [heading, *map(speaker.name, seats)],
            *[[speaker.term("category", name), *[sheet[name] for sheet in sheets]] for name in sheets[0]],
            [speaker.say("cli.total"), *game.scores()],
        ]
    )


def _standing(game: ilha.Game, speaker: Speaker) -> str:
    if not game.is_over:
        return speaker.words(game.view().prompt())
    winners = game.view().winners()
    return speaker.say("cli.winners", count=len(winners), names=speaker.join(map(speaker.name, winners)))
