"""The jobs of the bots' worker. Each yields its answers as JSON, and None wherever it may be paused."""

import json
from collections.abc import Iterator

import ilha
from ilha import Game
from ilha.bots.bot import thinking
from ilha.bots.hint import hints
from ilha.bots.review import review


def work(request: str) -> Iterator[str | None]:
    asked = json.loads(request)
    return _JOBS[asked["job"]](ilha.load(asked["code"]))


def _play(game: Game) -> Iterator[str | None]:
    """Every move up to a person's next decision."""
    seed = int(game.tags.id or "0", 16)
    while (seat := game.player) is not None:
        if level := game.tags.bot_at(seat):
            move = yield from thinking(ilha.bot(level, seed=seed + seat), game)
        elif ordered := game.view().standing_move(game.tags.orders_at(seat)):
            move = ordered
        else:
            return
        game.play(move)
        yield json.dumps(move.notation)


def _hint(game: Game) -> Iterator[str | None]:
    found = yield from hints(game)
    yield json.dumps([[str(hint.move), hint.gain, [str(move) for move in hint.line]] for hint in found])


def _review(game: Game) -> Iterator[str | None]:
    for stage in review(game):
        yield stage and json.dumps(stage, default=str)


_JOBS = {"play": _play, "hint": _hint, "review": _review}
