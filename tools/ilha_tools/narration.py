"""A game's events, score sheet and result, as the terminal shows them."""

from collections.abc import Iterable

import ilha
from ilha.core.events import RoundStarted, TurnStarted
from ilha.game import Moment
from ilha.text import Translator
from ilha_tools import terminal

_INDENTS = {RoundStarted.kind: "\n", TurnStarted.kind: "  "}


def print_log(moments: Iterable[Moment], translator: Translator) -> None:
    for moment in moments:
        for event in moment.events:
            print(_INDENTS.get(event.kind, "    ") + translator.words(event))


def print_standing(game: ilha.Game, translator: Translator) -> None:
    print(f"\n{_score_sheet(game, translator)}\n\n{_standing(game, translator)}")


def _score_sheet(game: ilha.Game, translator: Translator) -> str:
    seats = range(game.players)
    sheets = [*map(game.view().score_sheet, seats)]
    heading = translator.say("cli.final-scores" if game.is_over else "cli.scores-so-far")
    return terminal.table(
        [
            [heading, *map(translator.name, seats)],
            *[[translator.term("category", name), *[sheet[name] for sheet in sheets]] for name in sheets[0]],
            [translator.say("cli.total"), *game.scores()],
        ]
    )


def _standing(game: ilha.Game, translator: Translator) -> str:
    if not game.is_over:
        return translator.words(game.view().prompt())
    winners = game.view().winners()
    return translator.say(
        "cli.winners", count=len(winners), names=translator.join(map(translator.name, winners))
    )
