"""Codes that a release wrote, with what they opened. Every later release must open them alike.

To add this release's, or links of your own, run this from the tests folder:

    python -m engine.frozen_links [LINK ...]

It only ever appends, to tests/fixtures/links/VERSION.jsonl.
"""

import json
import sys
import tomllib
from itertools import islice

import ilha
from engine.playing import BOXES, FIXTURES, box_with, decisions, play_out
from ilha.core.tags import Showing, Tags

FOLDER = FIXTURES / "links"


def frozen():
    lines = (line for path in sorted(FOLDER.glob("*.jsonl")) for line in path.read_text("utf-8").splitlines())
    return [json.loads(line) for line in lines]


def outcome(game):
    """Plain data only, so that it does not depend on the engine's classes."""
    box, tags = game.setup.box, game.tags
    return {
        "game": game.name,
        "rules": game.setup.rules_version,
        "box": [box.name, box.version, *box.changed],
        "players": game.players,
        "seed": game.setup.seed,
        "player": game.player,
        "scores": game.scores(),
        "id": tags.id,
        "names": [*tags.names],
        "bots": [*tags.bots],
        "styles": [*tags.styles],
        "orders": [sorted(orders) for orders in tags.orders],
        "receiver": tags.receiver,
        "unaided": tags.is_unaided,
        "match": json.loads(json.dumps(tags.match)),
        "showing": json.loads(json.dumps(tags.showing)),
        "choices": len(game.legal_moves()),
        "moves": "; ".join(map(str, game.moves)),
    }


def samples():
    """Every shipped box at every player count, finished; and changed boxes and every tag, half-way."""
    changed = [
        box_with("jungle-rumble", monkey={"price": 2}),
        box_with("formosa-tea", workers={"farmers": 3}),
    ]
    for seed, box in enumerate([*BOXES, *changed]):
        game = ilha.new_game(box.game, 3, seed=seed, box=box)
        yield game.copy()
        list(islice(decisions(game, seed), 60))
        orders = frozenset(game.setup.rules.suggested_orders)
        game.tags = Tags("c0ffee123456", ("小林", "Zoë 🐈", ""), ("", "", "regular"), (orders,) * 3, 1)
        yield game.copy()
        match = ((20, 31, 0),)
        game.tags = Tags(bots=("beginner", "", "grandmaster"), is_unaided=True, match=match)
        yield game.copy()
        game.tags = Tags(bots=("", "novice", "master"), styles=("", *[*game.setup.rules.bot_styles][-2:]))
        yield game.copy()
        game.tags = Tags(showing=Showing(12, "週日 🐈", ((12, "Why not wait?"),), is_live=True))
        yield game.copy()
        game.record_draws()
        yield game
        for players in () if box.changed else game.setup.rules.players:
            yield play_out(ilha.new_game(box.game, players, seed=seed + players, box=box), seed)


def freeze(games):
    version = tomllib.loads((FIXTURES.parents[1] / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    known = {entry["code"] for entry in frozen()}
    new = [code for code in dict.fromkeys(game.code() for game in games) if code not in known]
    lines = [
        json.dumps({"code": code, "opens": outcome(ilha.load(code))}, ensure_ascii=False) for code in new
    ]
    if lines:
        with (FOLDER / f"{version}.jsonl").open("a", encoding="utf-8", newline="\n") as file:
            print(*lines, sep="\n", file=file)
    print(f"Links frozen for {version}: {len(lines)} new, {len(known)} already there.")


if __name__ == "__main__":
    try:
        freeze([*map(ilha.load, sys.argv[1:])] or samples())
    except ilha.BadLink as refusal:
        sys.exit(str(refusal))
