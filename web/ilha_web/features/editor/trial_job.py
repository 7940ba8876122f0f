"""The worker's job of trying a box: bots play it and the standard box by turns, from the same seeds."""

import json
from collections.abc import Iterator

import ilha
from ilha import Game
from ilha.bots.bot import thinking
from ilha.core.box import shipped_box

GAMES_EACH = 20


def trial(first: Game) -> Iterator[str | None]:
    """For each seed, how the game went with the standard box, and then with `first`'s."""
    for seed in range(GAMES_EACH):
        pair = []
        for box in (shipped_box(first.setup.rules, version=first.setup.box.version), first.setup.box):
            game = ilha.new_game(first.name, first.players, seed=seed, box=box)
            while (seat := game.player) is not None:
                game.play((yield from thinking(ilha.bot("regular", seed=seed * game.players + seat), game)))
                yield None
            end = game.view()
            sheets = [end.score_sheet(seat) for seat in range(game.players)]
            pair.append(
                {
                    "scores": {"best": max(end.scores()), "mean": sum(end.scores()) / game.players},
                    "length": {"rounds": end.round, "decisions": len(game.moves)},
                    "ways": {name: sum(sheet[name] for sheet in sheets) / game.players for name in sheets[0]},
                }
            )
        yield json.dumps({"pair": pair, "of": GAMES_EACH})
