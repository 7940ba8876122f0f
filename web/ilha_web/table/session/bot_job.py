"""The worker's job of playing the bots' seats."""

import json
from collections.abc import Iterator

import ilha
from ilha import Game
from ilha.bots.bot import thinking


def play(game: Game) -> Iterator[str | None]:
    """Yields every move up to a person's next decision, or up to a recorded draw, which the page makes."""
    seed = int(game.tags.id or "0", 16)
    while (seat := game.player) is not None:
        if level := game.tags.bot_at(seat):
            move = yield from thinking(ilha.bot(level, seed + seat, style=game.tags.style_at(seat)), game)
        elif ordered := game.view().standing_move(game.tags.orders_at(seat)):
            move = ordered
        else:
            return
        game.play(move)
        yield json.dumps(move.notation)
        if game.records_draws and game.has_drawn_since(len(game.moves) - 1):
            return
