"""Trains one of a game's nets, and writes its weights where the bots read them."""

import argparse
import json
import os
import pickle
import time
from dataclasses import replace
from pathlib import Path
from statistics import fmean

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # small matrices; it also fixes the order of their sums

from ilha.bots.evaluator import bot_definition
from ilha.bots.net import POINTS, weights_name
from ilha.registry import GAMES
from ilha_tools.training.trainer import Plan, Trainer

PLANS = {
    "jungle-rumble": Plan(
        generations=900,
        games=192,
        hidden=128,
        second=32,
        trace=0.7,
        exploring=0.13,
        standard=0.55,
        window=6000,
        replays=1,
    ),
    "formosa-tea": Plan(
        generations=220, games=96, hidden=96, second=32, trace=0.8, standard=0.3, window=4000, replays=2
    ),
}
# Four players are too different a game for one small net to learn beside two. This goes on from that net.
FOR_FOUR = {
    "jungle-rumble": replace(
        PLANS["jungle-rumble"],
        generations=700,
        tables=((4, 8),),
        trace=0.85,
        exploring=0.06,
        standard=0.8,
        rate=0.001,
    )
}
_OPTIONS = ("generations", "games", "hidden", "second", "seed")
_SAVE_EVERY = 20  # generations


def _write(path: Path, content: bytes) -> None:
    draft = path.with_suffix(".part")  # so that nobody ever reads half a file
    draft.write_bytes(content)
    draft.replace(path)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m ilha_tools.training", description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--out", type=Path, help="default: the file that the bots read")
    parser.add_argument("--four", action="store_true", help="the net for four players, if the game has one")
    parser.add_argument(
        "--checkpoint", type=Path, help="keeps the run, to resume it; a pickle, so only your own"
    )
    for option in _OPTIONS:
        parser.add_argument(f"--{option}", type=int)
    args = parser.parse_args()
    given = {option: getattr(args, option) for option in _OPTIONS if getattr(args, option) is not None}
    if args.four and args.game not in FOR_FOUR:
        parser.error(f"{args.game} has one net for every player count")
    if args.four and given.keys() & {"hidden", "second"}:
        parser.error("the net for four players has the size of the one that it starts from")
    plan = replace((FOR_FOUR if args.four else PLANS)[args.game], **given)
    folder = bot_definition(args.game).weights_folder
    out = args.out or folder / weights_name(4 if args.four else None)
    is_resumed = args.checkpoint and args.checkpoint.exists()
    trainer: Trainer = pickle.loads(args.checkpoint.read_bytes()) if is_resumed else Trainer(args.game, plan)
    if (trainer.game, trainer.tables) != (args.game, plan.tables):
        parser.error(f"{args.checkpoint} is a run of another net, for {trainer.game}")
    if args.four and not is_resumed:
        trainer.start_from(json.loads((folder / weights_name()).read_bytes()), plan)
    while (left := plan.generations - trainer.played // plan.games) > 0:
        errors = [trainer.generation(plan) for _ in range(min(left, _SAVE_EVERY))]
        if args.checkpoint:
            _write(args.checkpoint, pickle.dumps(trainer))
        _write(out, json.dumps(trainer.model.weights(), separators=(",", ":")).encode() + b"\n")
        latest = [*trainer.memory][-plan.games * _SAVE_EVERY :]
        players = plan.tables[0][0]
        score = POINTS * fmean(game.scores.mean() for game in latest if len(game.scores) == players)
        progress = f"{trainer.played:6} games  {time.process_time():5.0f} s  error {fmean(errors):5.2f}"
        print(f"{progress}  {players} players score {score:.0f}", flush=True)


if __name__ == "__main__":
    main()
