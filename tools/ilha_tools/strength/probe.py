"""One game with every kind of thinking in it, timed. It runs in Pyodide too, so it needs only the engine."""

from collections.abc import Callable
from time import perf_counter
from typing import Any, TypeVar

import ilha
from ilha.bots.thinking import finish
from ilha.coach.advice import hints
from ilha.coach.review import reviewing

Answer = TypeVar("Answer")
_HINT_EVERY = 10  # of the first seat's decisions


def _timed(times: list[float], think: Callable[[ilha.Game], Answer], game: ilha.Game) -> Answer:
    start = perf_counter()
    answer = think(game)
    times.append(perf_counter() - start)
    return answer


def run(name: str, players: int, length: int | None = None) -> dict[str, Any]:
    """Time a grandmaster against novices and regulars, to the end or for `length` decisions."""
    game = ilha.new_game(name, players, seed=players)
    decisions: list[float] = []
    hinting: list[float] = []
    reviews: list[float] = []
    answers: list[object] = []
    while game.player is not None and len(game.moves) != length:
        if game.player:
            game.play(ilha.bot(("novice", "regular")[len(game.moves) % 2]).choose(game))
            continue
        if len(decisions) % _HINT_EVERY == 0:
            answers.append(_timed(hinting, lambda game: finish(hints(game)), game))
        game.play(_timed(decisions, ilha.bot("grandmaster").choose, game))
    answers += [game.code(), _timed(reviews, lambda game: [*reviewing(game)][-1], game)]
    return {"decisions": decisions, "hints": hinting, "review": reviews[0], "answers": repr(answers)}
