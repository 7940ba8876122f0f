"""Trains a game's nets from nothing, and writes their weights where the bots read them."""

import argparse
import json
import os
import time
from collections.abc import Sequence
from dataclasses import asdict, replace
from pathlib import Path
from statistics import fmean

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # The matrices are small, and this fixes the order of their sums.

import numpy as np

from ilha.bots.evaluator import bot_definition
from ilha_tools import ToolError, release
from ilha_tools.training.plans import PLANS, Plan
from ilha_tools.training.trainer import Trainer

RECORD = "training.json"
_OPTIONS = ("generations", "hidden", "seed")
_REPORT_EVERY = 20  # generations


def train(game: str, stage: str, plan: Plan, folder: Path) -> None:
    """Run one stage, and write its net to the folder, with a record of how it was made."""
    path = folder / stage.partition(":")[0]
    trainer, start = Trainer(game, plan), time.process_time()
    if plan.starts_from:
        trainer.start_from(json.loads(path.with_name(plan.starts_from).read_bytes()))
    while (left := plan.generations - trainer.generations) > 0:
        error = fmean(trainer.generation() for _ in range(min(left, _REPORT_EVERY)))
        seconds = round(time.process_time() - start)
        print(f"{stage} {trainer.played:6} games  {seconds:4} s  error {error:5.2f}", flush=True)
    path.write_text(json.dumps(trainer.model.weights(), separators=(",", ":")) + "\n", "utf-8", newline="\n")
    record = path.with_name(RECORD)
    made = json.loads(record.read_bytes()) if record.exists() else {}
    made[stage] = {
        "commit": release.commit(),
        "numpy": np.__version__,
        "cpu_seconds": round(time.process_time() - start),
        "plan": asdict(plan),
    }
    record.write_text(json.dumps(made, indent=2) + "\n", "utf-8", newline="\n")


def main(argv: Sequence[str] | None = None) -> None:
    """Run the command."""
    parser = argparse.ArgumentParser(prog="python -m ilha_tools.training", description=__doc__)
    parser.add_argument("game", choices=PLANS)
    parser.add_argument("--out", type=Path, metavar="FOLDER", help="default: the one that the bots read")
    parser.add_argument("--stage", help="run only this one of the stages in plans.py")
    for option in _OPTIONS:
        parser.add_argument(f"--{option}", type=int, help="in place of the plan's")
    args = parser.parse_args(argv)
    given = {option: getattr(args, option) for option in _OPTIONS if getattr(args, option) is not None}
    if args.stage not in (None, *PLANS[args.game]):
        parser.error(f"the stages of {args.game} are {', '.join(PLANS[args.game])}")
    if args.stage and PLANS[args.game][args.stage].starts_from and "hidden" in given:
        parser.error("that stage's net has the size of the one that it starts from")
    folder = args.out or bot_definition(args.game).weights_folder
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for name in [args.stage] if args.stage else PLANS[args.game]:
            train(args.game, name, replace(PLANS[args.game][name], **given), folder)
    except (ToolError, OSError) as error:
        parser.exit(1, f"{error}\n")


if __name__ == "__main__":
    main()
