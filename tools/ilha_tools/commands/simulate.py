"""`ilha simulate GAME`"""

import argparse
import importlib.util
import os
from collections.abc import Iterator
from contextlib import AbstractContextManager
from dataclasses import asdict
from itertools import islice

import ilha
from ilha.core.box import STANDARD, shipped_box
from ilha.core.chance import SEEDS
from ilha.registry import GAMES, rules_of
from ilha.text import Translator
from ilha_tools import ToolError, players, reading, terminal
from ilha_tools.commands import Subparsers
from ilha_tools.simulation import processes
from ilha_tools.simulation.games import Match, Outcome, matches
from ilha_tools.simulation.report import BoxResult, choices_table, results_table
from ilha_tools.simulation.summary import summarise
from ilha_tools.terminal import whole

MOST_GAMES = 1_000_000
MOST_JOBS = 256


def register(subparsers: Subparsers) -> None:
    """Add `ilha simulate` and its options."""
    parser = subparsers.add_parser(
        "simulate",
        help="let bots play, and report wins, points and choices",
        description="Let bots play many games. Report wins by seat, scores, game length, where points come "
        "from and which moves are chosen, with 95% confidence intervals. One seed gives one result, "
        "on any number of cores and on a cluster.",
    )
    add = parser.add_argument
    add("game", metavar="GAME", choices=GAMES, help=" or ".join(GAMES))
    add(
        "--bots",
        metavar="BOTS",
        type=players.names,
        default="regular",
        help=f"one for all seats, or one a seat, with commas: {players.HELP}; default regular",
    )
    add(
        "--rotate", action="store_true", help="move every bot on by a seat after each game, and report by bot"
    )
    add("--players", metavar="N", type=int, help="default: as many as --bots names, and at least 2")
    add(
        "--box", metavar="BOX", help="a box's file, or a shipped box's name, to compare with the standard box"
    )
    add("--games", metavar="N", type=whole(1, MOST_GAMES), default=100, help="for each box; default 100")
    add("--seed", metavar="N", type=whole(0, SEEDS[-1]), default=0, help="default 0")
    add(
        "--jobs", metavar="N", type=whole(1, MOST_JOBS), default=cores(), help="processes; default one a core"
    )
    reading.add_encoding(parser)
    add(
        "--scheduler",
        metavar="ADDRESS",
        type=scheduler_address,
        help="play the games on this Dask cluster, in place of --jobs; needs the extra 'cluster'",
    )
    terminal.add_options(parser)
    parser.set_defaults(run=run)


def scheduler_address(text: str) -> str:
    """Check the value of --scheduler, which must have a port."""
    if not text.strip().rpartition(":")[2].rstrip("/").isdecimal() or ":" not in text:
        raise argparse.ArgumentTypeError(f"{text!r} is not a scheduler's address, like tcp://HOST:8786")
    return text.strip().rstrip("/")


def cores() -> int:
    """The number of cores that this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def run(arguments: argparse.Namespace) -> None:
    """Play the games with each box, and print the report."""
    from tqdm import tqdm

    translator, games, seed = Translator(arguments.lang, arguments.game), arguments.games, arguments.seed
    bots = arguments.bots
    seats = max(2, len(bots)) if arguments.players is None else arguments.players
    boxes = _boxes(arguments.game, arguments.box, translator, arguments.encoding)
    # Every refusal comes before any work.
    for _, box in boxes:
        ilha.new_game(arguments.game, seats, box=box)
    bots = players.fill(bots, seats, translator)
    for name in bots:
        players.player(name, 0, arguments.lang)

    firsts = [Match(box, tuple(bots), seed, language=arguments.lang) for _, box in boxes]
    planned = [match for first in firsts for match in matches(first, games, arguments.rotate)]
    with (
        _playing(planned, arguments) as coming,
        tqdm(coming, total=len(planned), unit="game", leave=False, disable=None) as progress,
    ):
        outcomes = iter(progress)
        results = [BoxResult(label, box, summarise(islice(outcomes, games))) for label, box in boxes]

    if arguments.json:
        by_box = [{"box": terminal.box_facts(box), **asdict(summary)} for _, box, summary in results]
        run_facts = {"game": arguments.game, "players": seats, "bots": bots, "games": games, "seed": seed}
        terminal.print_json({"ok": True, **run_facts, "rotate": arguments.rotate, "results": by_box})
    else:
        _print_report(results, bots, arguments)


def _boxes(
    game: str, given: str | None, translator: Translator, encoding: str | None
) -> list[tuple[str, ilha.Box]]:
    """The boxes to play with, the standard one first, each with its column's label."""
    rules = rules_of(game)
    label = translator.say("cli.standard-box")
    if given is None or given == STANDARD:
        return [(label, shipped_box(rules))]
    box = reading.box_named(game, given, translator.language, encoding)
    # A box of one's own is compared with the version that it was made from.
    standard = shipped_box(rules, version=box.version if box.changed else None)
    return [(label, standard), (os.path.basename(given), box)]


def _playing(
    planned: list[Match], arguments: argparse.Namespace
) -> AbstractContextManager[Iterator[Outcome]]:
    if arguments.scheduler is None:
        return processes.playing(planned, arguments.jobs)
    if importlib.util.find_spec("distributed") is None:
        raise ToolError(Translator(arguments.lang).say("cli.needs-cluster-extra"))
    from ilha_tools.simulation import cluster  # Dask is an optional extra, and slow to import

    return cluster.playing(planned, arguments.scheduler)


def _print_report(results: list[BoxResult], bots: list[str], arguments: argparse.Namespace) -> None:
    t = Translator(arguments.lang, arguments.game)
    print(t.say("cli.heading", title=t.say("title"), players=len(bots)))
    print(t.say("cli.simulated", games=arguments.games, seed=arguments.seed))
    print(t.say("cli.rotated") + "\n" if arguments.rotate else "")
    key = "cli.entrant" if arguments.rotate else "cli.seat"
    seat_labels = [
        t.say(key, seat=t.name(at), number=at + 1, bot=players.label(name, t)) for at, name in enumerate(bots)
    ]
    print(results_table(results, seat_labels, t))
    for result in results:
        print("\n" + choices_table(result, t.language))
    print("\n" + t.say("cli.about-choices"))
    for label, _, summary in results:
        if summary.distinct_games < arguments.games:
            print("\n" + t.say("cli.repeats", box=label, distinct=summary.distinct_games))
