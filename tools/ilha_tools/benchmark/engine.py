"""The engine's speed in CPython: `python -m ilha_tools.benchmark.engine [SECONDS]`.

Times are the process's CPU time, and the contestants take short turns, so that a busy machine
slows them all alike.
"""

import argparse
import random
import time
from collections.abc import Callable, Sequence
from functools import partial
from importlib.metadata import version
from itertools import count

import ilha
from ilha.boxes.check import changed_box
from ilha.core.box import shipped_box
from ilha.registry import GAMES, rules_of
from ilha.text import Translator
from ilha_tools import ToolError
from ilha_tools.benchmark.row import Row

PLAYERS = 4
TIMES_THE_PEER = {"jungle-rumble": 3.0, "formosa-tea": 1.5}
LONGER = 10
ABOUT = 1.25  # a record ten times as long should open in about ten times the time
# The moves that a long game's players make only when they must, the least welcome last.
_ENDING_MOVES = (
    *("take", "send 1", "send 2", "rest", "sell 1 food", "hire helper", "dismiss", "take buffalo"),
    *("rush", "skip", "end", "pass"),
)
_TURN = 0.05  # seconds

Work = Callable[[], int]  # does one piece of work, and says how much it was


def measure(seconds: float) -> list[Row]:
    """Measure playing and opening games for about that much CPU time. Needs the `bench` extra."""
    return [*playing_rows(seconds * 0.8), *opening_rows(seconds * 0.2)]


def playing_rows(seconds: float) -> list[Row]:
    """Compare whole random games with catanatron's. Forced moves count for catanatron, but not for Ilha."""
    peer, *ours = rates([_random_catan(), *map(_random_games, TIMES_THE_PEER)], seconds)
    peer_name = f"catanatron {version('catanatron')}, actions"
    return [
        Row(f"{_title(name)}, random decisions", rate, "a second", peer_name, peer, target, True)
        for (name, target), rate in zip(TIMES_THE_PEER.items(), ours, strict=True)
    ]


def opening_rows(seconds: float) -> list[Row]:
    """Compare opening a game of median length with opening one that is `LONGER` times as long."""
    rows = []
    for name in GAMES:
        games = [_play_out(ilha.new_game(name, PLAYERS, seed=n), random.Random(n)) for n in range(21)]
        usual = sorted(games, key=lambda game: len(game.moves))[len(games) // 2]
        short = len(usual.moves)
        codes = usual.code(), long_game(name, LONGER * short).code()
        quick, slow = rates([partial(_open, code) for code in codes], seconds / len(GAMES))
        what = f"{_title(name)}, opening {LONGER * short:,} decisions"
        rows.append(Row(what, 1000 / slow, "ms", f"{short} decisions", 1000 / quick, LONGER * ABOUT, False))
    return rows


def long_game(name: str, decisions: int) -> ilha.Game:
    """A game of that many decisions, made long by a larger box and by players who put off the end."""
    rules = rules_of(name)
    base = shipped_box(rules)
    larger: dict[str, dict[str, object]]
    if name == "jungle-rumble":
        larger = {
            "start": {"helpers": 9, "gold": 99},
            "pieces": {"cats_of_a_kind": 12},
            "rulings": {"dismiss_only_when_short": False},
            "monkey": {"price": 30},  # three shops each, and never a cat of another kind
            "supply": {"rivers": [60] * 3},
            "raccoon": {"gold": [1] * 6},
            "upkeep": {"wake_cost": 0, "food_per_cat": 1},
        }
    else:
        events = [{"year": year, "name": f"bumper-crop-{year}", "effect": "harvest"} for year in range(12)]
        larger = {
            "rules": {"rounds": [12] * 3, "space_limit": 6, "growth": [6] * 3},
            "plantation": {"cubes": dict.fromkeys(base.tables["plantation"]["cubes"], 200)},
            "events": {"cards": events},
            "technology": {"rewards": ["", *["harvest"] * 8]},
            "workers": {"farmers": 6, "masters": [6] * 3},
        }
    box = changed_box(rules, base, {table: base.tables[table] | larger[table] for table in larger})
    game, dice = ilha.new_game(name, PLAYERS, seed=1, box=box), random.Random(1)
    for _ in range(decisions):
        legal = game.legal_moves()
        if not legal:
            raise ToolError(f"the long game of {name} ended after {len(game.moves)} of {decisions} decisions")
        game.play("pass" if _can_pass_safely(game) else min(dice.sample(legal, len(legal)), key=_ending_rank))
    return game


def _can_pass_safely(game: ilha.Game) -> bool:
    """Whether a pass is legal and does not end the round."""
    return not game.why_not("pass") and all(
        event.kind != "work-ended" for event in game.preview("pass").events
    )


def _ending_rank(move: ilha.Move) -> int:
    return max(
        (rank for rank, start in enumerate(_ENDING_MOVES, 1) if str(move).startswith(start)), default=0
    )


def rates(works: Sequence[Work], seconds: float) -> list[float]:
    """How much of each work is done in a second."""
    done, spent = [0] * len(works), [0.0] * len(works)
    while min(spent) == 0 or sum(spent) < seconds:
        turn = spent.index(min(spent))
        start = time.process_time()
        while (took := time.process_time() - start) < _TURN:
            done[turn] += works[turn]()
        spent[turn] += took
    return [amount / took for amount, took in zip(done, spent, strict=True)]


def _play_out(game: ilha.Game, dice: random.Random) -> ilha.Game:
    while not game.is_over:
        game.play(dice.choice(game.legal_moves()))
    return game


def _random_games(name: str) -> Work:
    seeds, dice = count(1), random.Random(1)
    return lambda: len(_play_out(ilha.new_game(name, PLAYERS, seed=next(seeds)), dice).moves)


def _random_catan() -> Work:
    try:
        from catanatron import Color, Game, RandomPlayer
    except ImportError:
        raise ToolError("the benchmark needs catanatron: install Ilha with its `bench` extra") from None
    seeds = count(1)

    def play() -> int:
        game = Game([RandomPlayer(colour) for colour in Color], seed=next(seeds))
        game.play()
        return len(game.state.actions)

    return play


def _open(code: str) -> int:
    ilha.load(code)
    return 1


def _title(name: str) -> str:
    return Translator("en", name).say("title")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Measure the engine's speed beside catanatron's.")
    parser.add_argument("seconds", type=float, nargs="?", default=30, help="CPU time to spend (default: 30)")
    try:
        print(*measure(parser.parse_args().seconds), sep="\n")
    except ToolError as error:
        parser.exit(1, f"{error}\n")
