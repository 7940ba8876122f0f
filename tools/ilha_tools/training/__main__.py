"""With no options, this writes the weights that ship."""

import argparse
import json
import os
from dataclasses import replace
from importlib.resources import files
from pathlib import Path

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # small matrices; it also fixes the order of their sums

from ilha.registry import GAMES, rules_of
from ilha_tools.training.self_play import Plan, train

PLANS = {
    "jungle-rumble": Plan(generations=221, games=100, hidden=48, second=16, trace=0.85, seed=1),
    "formosa-tea": Plan(
        generations=100,
        games=20,
        hidden=40,
        second=16,
        trace=0.8,
        seed=1,
        window=70,
        replays=12,
        forgiving=True,
        decay=0.3,
        cooling=140,
    ),
}
_OPTIONS = ("generations", "games", "hidden", "second", "seed")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m ilha_tools.training", description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--out", type=Path, help="default: the game's weights.json")
    for option in _OPTIONS:
        parser.add_argument(f"--{option}", type=int)
    args = parser.parse_args()
    rules = rules_of(args.game)
    given = {option: getattr(args, option) for option in _OPTIONS if getattr(args, option) is not None}
    out = args.out or Path(str(files(rules.package))) / "weights.json"
    for number, generation in enumerate(train(rules, replace(PLANS[args.game], **given)), 1):
        draft = out.with_suffix(".part")  # so that nobody ever reads half a file
        draft.write_text(json.dumps(generation.weights, separators=(",", ":")) + "\n")
        draft.replace(out)
        scores = "  ".join(f"{players}p {mean:.0f}" for players, mean in generation.mean_scores.items())
        print(f"{number:4}  error {generation.error:6.2f}  {scores}", flush=True)


if __name__ == "__main__":
    main()
