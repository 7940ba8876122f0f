"""`ilha replay LINK`"""

import argparse

import ilha
from ilha.text import Translator
from ilha_tools import narration, reading, terminal
from ilha_tools.commands import Subparsers


def register(subparsers: Subparsers) -> None:
    """Add `ilha replay` and its options."""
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
    """Print a game's log and score sheet."""
    game = reading.load_game(arguments.link, arguments.lang)
    translator = Translator(arguments.lang, game.name, game.tags.names, labels=game.setup.box.labels())
    if arguments.json:
        terminal.print_json(_facts(game, translator))
        return
    print(translator.say("cli.heading", title=translator.say("title"), players=game.players))
    print(translator.say("cli.box", box=_box_name(game.setup.box, translator)))
    narration.print_log(game.history(), translator)
    narration.print_standing(game, translator)


def _box_name(box: ilha.Box, translator: Translator) -> str:
    name = translator.term("box-name", box.name)
    return (
        translator.say("cli.own-box", box=name, tables=translator.join(box.changed)) if box.changed else name
    )


def _facts(game: ilha.Game, translator: Translator) -> dict[str, object]:
    view, seats = game.view(), range(game.players)
    return {
        "ok": True,
        "game": game.name,
        "box": terminal.box_facts(game.setup.box),
        "players": game.players,
        "names": [*map(translator.name, seats)],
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
                "events": [{"kind": event.kind, "text": translator.words(event)} for event in moment.events],
            }
            for moment in game.history()
        ],
    }
