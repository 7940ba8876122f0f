"""The worker's jobs for hints, the review, a second try and the coach."""

import json
import time
from collections.abc import Iterator

from ilha import Game
from ilha.coach.advice import Contrast, blunder, hints, verdict
from ilha.coach.review import Review, reviewing
from ilha.core.message import Message
from ilha_web.platform.worker import Job

# A review may take 30 seconds. The rest is for starting the worker, and for a last search.
_REVIEW_SECONDS = 22


def _hint(game: Game) -> Iterator[str | None]:
    found = yield from hints(game)
    yield json.dumps([*map(_plain, found)])


def _review(game: Game, first: int = 0) -> Iterator[str | None]:
    """Reviews a game. Yields the progress in per cent, and finally the findings."""
    began = time.monotonic()
    for step in reviewing(game, first, lambda: (time.monotonic() - began) / _REVIEW_SECONDS):
        if isinstance(step, Review):
            mistakes = [(one.decision, one.seat, _plain(one.contrast), one.loss) for one in step.mistakes]
            yield json.dumps([step.chances, step.turning_points, mistakes, step.is_whole])
        else:
            yield None if step is None else json.dumps(step)


def _verdict(game: Game, moves: list[str]) -> Iterator[str | None]:
    legal = {move.notation: move for move in game.legal_moves()}
    grade, contrast = yield from verdict(game, *(legal[move] for move in moves))
    yield json.dumps([grade, _plain(contrast)])


def _coach(game: Game, decisions: list[int]) -> Iterator[str | None]:
    """The first blunder among them, if there is one."""
    for decision in decisions:
        if contrast := (yield from blunder(game, decision)):
            yield json.dumps([decision, _plain(contrast)])
            return


def _plain(contrast: Contrast) -> list[object]:
    options = (
        [[*map(str, line)], chance, margin, plan and _plain_message(plan)]
        for line, chance, margin, plan in contrast[:2]
    )
    return [
        *options,
        [[why.claim.message_key(), why.claim.values(), why.is_later] for why in contrast.reasons],
    ]


def _plain_message(message: Message) -> list[object]:
    """A message's key and fields. A field that lists other messages holds each in this form too."""
    fields = {
        name: [*map(_plain_message, value)] if isinstance(value, tuple) else value
        for name, value in message.values().items()
    }
    return [message.message_key(), fields]


JOBS: dict[str, Job] = {
    "hint": _hint,
    "review": _review,
    "verdict": _verdict,
    "coach": _coach,
}
