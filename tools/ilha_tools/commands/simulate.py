"""`ilha simulate GAME`"""

import argparse
import os
from dataclasses import asdict

import ilha
from ilha.core.box import STANDARD, shipped_box
from ilha.core.chance import SEEDS
from ilha.registry import GAMES, rules_of
from ilha.text import Translator
from ilha_tools import players, reading, simulation, terminal
from ilha_tools.commands import Subparsers
from ilha_tools.simulation import Estimate, Summary
from ilha_tools.terminal import whole

MOST_GAMES = 1_000_000
MOST_JOBS = 256


def register(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser(
        "simulate",
        help="let bots play, and report wins, scores and game length",
        description="Let bots play many games. Report wins by seat, scores and game length, "
        "with 95% confidence intervals. One seed gives one result, on any number of cores.",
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
    terminal.add_options(parser)
    parser.set_defaults(run=run)


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def run(arguments: argparse.Namespace) -> None:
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

    firsts = [simulation.Match(box, tuple(bots), seed, language=arguments.lang) for _, box in boxes]
    planned = [match for first in firsts for match in simulation.matches(first, games, arguments.rotate)]
    with simulation.playing(planned, arguments.jobs) as coming:
        outcomes = [*tqdm(coming, total=len(planned), unit="game", leave=False, disable=None)]
    summaries = [simulation.summarise(outcomes[at : at + games]) for at in range(0, len(planned), games)]

    if arguments.json:
        results = [
            {"box": terminal.box_facts(box), **asdict(summary)}
            for (_, box), summary in zip(boxes, summaries, strict=True)
        ]
        run_facts = {"game": arguments.game, "players": seats, "bots": bots, "games": games, "seed": seed}
        terminal.print_json({"ok": True, **run_facts, "rotate": arguments.rotate, "results": results})
        return
    print(translator.say("cli.heading", title=translator.say("title"), players=seats))
    print(translator.say("cli.simulated", games=games, seed=seed))
    print(translator.say("cli.rotated") + "\n" if arguments.rotate else "")
    key = "cli.entrant" if arguments.rotate else "cli.seat"
    rows = [
        translator.say(key, seat=translator.name(at), number=at + 1, bot=players.label(name, translator))
        for at, name in enumerate(bots)
    ]
    print(_table([label for label, _ in boxes], summaries, rows, translator))
    for (label, _), summary in zip(boxes, summaries, strict=True):
        if summary.distinct_games < games:
            print("\n" + translator.say("cli.repeats", box=label, distinct=summary.distinct_games))


def _boxes(
    game: str, given: str | None, translator: Translator, encoding: str | None
) -> list[tuple[str, ilha.Box]]:
    """Each with its column's label, the standard box first."""
    rules = rules_of(game)
    standard = (translator.say("cli.standard-box"), shipped_box(rules))
    if given is None or given == STANDARD:
        return [standard]
    box = reading.box_named(game, given, translator.language, encoding)
    return [standard, (os.path.basename(given), box)]


def _table(labels: list[str], summaries: list[Summary], rows: list[str], translator: Translator) -> str:
    def row(label: str, estimates: list[Estimate], form: str = ".1f") -> list[str]:
        return [f"  {label}", *[_figure(estimate, form) for estimate in estimates]]

    seats = [(label, [summary.seats[at] for summary in summaries]) for at, label in enumerate(rows)]
    return terminal.table(
        [
            ["", *labels],
            [translator.say("cli.wins")],
            *[row(label, [each.win_rate for each in results], ".1%") for label, results in seats],
            [translator.say("cli.score")],
            *[row(label, [each.score for each in results]) for label, results in seats],
            [translator.say("cli.length")],
            row(translator.say("cli.rounds"), [summary.rounds for summary in summaries]),
            row(translator.say("cli.decisions"), [summary.decisions for summary in summaries]),
        ]
    )


def _figure(estimate: Estimate, form: str) -> str:
    interval = "" if estimate.low is None else f" [{estimate.low:{form}}, {estimate.high:{form}}]"
    return f"{estimate.mean:{form}}{interval}"
