"""`ilha play GAME`"""

import argparse
import random
from dataclasses import replace

import ilha
from ilha.core.chance import SEEDS
from ilha.core.errors import BadSetup
from ilha.core.tags import BOT_LEVELS
from ilha.links.envelope import NoCode
from ilha.registry import GAMES, UnknownGame
from ilha.text import Translator
from ilha_tools import ToolError, players, reading, terminal
from ilha_tools.commands import Subparsers
from ilha_tools.console import Console
from ilha_tools.terminal import whole

_USUAL_BOT = "regular"


def register(subparsers: Subparsers) -> None:
    """Add `ilha play` and its options."""
    parser = subparsers.add_parser(
        "play",
        help="play against bots in the terminal",
        description="Play against our bots or your own, with undo and hints. Leaving prints the game's link.",
    )
    add = parser.add_argument
    add("game", metavar="GAME", help=f"{' or '.join(GAMES)}; or a game's link, to go on with it")
    add(
        "--bots",
        metavar="BOTS",
        type=players.names,
        help=f"one for all your rivals, or one each, with commas: {players.HELP}; default {_USUAL_BOT}",
    )
    add("--players", metavar="N", type=int, help="default: you and those that --bots names")
    add("--seat", metavar="N", type=int, help="your place in turn order; default 1")
    add("--box", metavar="BOX", help="a box's file, or a shipped box's name")
    add("--seed", metavar="N", type=whole(0, SEEDS[-1]), help="of the deal and the bots; default random")
    reading.add_encoding(parser)
    terminal.add_language(parser)
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> None:
    """Seat the person and the bots, and play in the terminal."""
    game = _new_game(arguments) if arguments.game in GAMES else _linked_game(arguments)
    translator = Translator(arguments.lang, game.name)
    seat = _seat(game, arguments.seat, translator)
    others = [other for other in range(game.players) if other != seat]
    names = arguments.bots or [game.tags.bot_at(other) or _USUAL_BOT for other in others]
    rivals = dict(zip(others, players.fill(names, len(others), translator), strict=True))
    # A link can name our levels, but not somebody's own bot.
    levels = [rivals[each] if rivals.get(each) in BOT_LEVELS else "" for each in range(game.players)]
    game.tags = replace(game.tags, bots=tuple(levels), receiver=None)
    seed = random.choice(SEEDS) if arguments.seed is None else arguments.seed
    bots = {
        other: players.player(name, seed + other, arguments.lang, game.tags.style_at(other))
        for other, name in rivals.items()
    }
    Console(game, seat, bots, arguments.lang).play()


def _new_game(arguments: argparse.Namespace) -> ilha.Game:
    box = (
        reading.box_named(arguments.game, arguments.box, arguments.lang, arguments.encoding)
        if arguments.box
        else None
    )
    seats = 1 + len(arguments.bots or [_USUAL_BOT]) if arguments.players is None else arguments.players
    return ilha.new_game(arguments.game, seats, seed=arguments.seed, box=box)


def _linked_game(arguments: argparse.Namespace) -> ilha.Game:
    try:
        game = reading.load_game(arguments.game, arguments.lang)
    except ilha.BadLink as refusal:
        if refusal.reason == NoCode():
            raise BadSetup(UnknownGame(arguments.game[:60], tuple(GAMES))) from None
        raise
    if arguments.box or arguments.players is not None:
        raise ToolError(Translator(arguments.lang).say("cli.link-has-set-up"))
    return game


def _seat(game: ilha.Game, given: int | None, translator: Translator) -> int:
    if given is None:
        people = [seat for seat in range(game.players) if not game.tags.bot_at(seat)] or [0]
        return next(seat for seat in (game.tags.receiver, game.player, people[0]) if seat in people)
    if not 1 <= given <= game.players:
        raise ToolError(translator.say("cli.no-such-seat", seat=given, players=game.players))
    return given - 1
