"""`ilha replay LINK`"""

import argparse

import ilha
from ilha.core.events import RoundStarted, TurnStarted
from ilha.text import Speaker
from ilha_tools import reading, terminal
from ilha_tools.commands import Subparsers

_INDENTS = {RoundStarted.kind: "\n", TurnStarted.kind: "  "}


def register(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser(
        "replay",
        help="print a game's log and score sheet",
        description="Print the log and the score sheet of the game in a link, finished or not.",
    )
    parser.add_argument(
        "link", metavar="LINK", help="a link or its code, a file that holds one, or - for standard input"
    )
    terminal.add_options(parser)
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> None:
    game = reading.load_game(arguments.link, arguments.lang)
    speaker = Speaker(arguments.lang, game.name, game.tags.names)
    if arguments.json:
        terminal.print_json(_facts(game, speaker))
        return
    print(speaker.say("cli.heading", title=speaker.say("title"), players=game.players))
    print(speaker.say("cli.box", box=_box_name(game.setup.box, speaker)))
    for moment in game.history():
        for event in moment.events:
            print(_INDENTS.get(event.kind, "    ") + speaker.words(event))
    print(f"\n{_score_sheet(game, speaker)}\n\n{_standing(game, speaker)}")


def _box_name(box: ilha.Box, speaker: Speaker) -> str:
    name = speaker.term("box-name", box.name)
    return speaker.say("cli.own-box", box=name, tables=speaker.join(box.changed)) if box.changed else name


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


def _facts(game: ilha.Game, speaker: Speaker) -> dict[str, object]:
    view, seats = game.view(), range(game.players)
    return {
        "ok": True,
        "game": game.name,
        "box": terminal.box_facts(game.setup.box),
        "players": game.players,
        "names": [*map(speaker.name, seats)],
        "seed": game.setup.seed,
        "is_over": game.is_over,
        "player": game.player,
        "scores": game.scores(),
        "winners": view.winners() if game.is_over else [],
        "score_sheets": [*map(view.score_sheet, seats)],
        "log": [
            {
                "seat": moment.seat,
                "move": str(moment.move) if moment.move else None,
                "events": [{"kind": event.kind, "text": speaker.words(event)} for event in moment.events],
            }
            for moment in game.history()
        ],
    }
