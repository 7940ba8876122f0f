"""A hint: the best few moves, with what they gain and lead to."""

import json
from collections.abc import Sequence
from typing import Any, NamedTuple

from ilha import Game, Move
from ilha.core.move import parse_move
from ilha.text import Speaker
from ilha_web.markup import Html, h
from ilha_web.scene import Scene
from ilha_web.widgets import button, capital, icon, signed, tool


class Advice(NamedTuple):
    rank: int
    move: Move
    gain: float  # in points
    line: list[Move]

    @property
    def badge(self) -> str:
        return f"{'★' if self.rank == 1 else ''}{signed(self.gain, 1)}"

    def sentence(self, t: Speaker) -> str:
        first = t.say("hint.move", move=capital(t.words(self.move)), gain=signed(self.gain, 1))
        return t.sentences([first, self.sequel(t)])

    def sequel(self, t: Speaker) -> str:
        return t.say("hint.then", moves=" → ".join(map(t.words, self.line))) if self.line else ""


def read_move(game: Game, notation: str) -> Move:
    move = parse_move(game.setup.rules.moves, notation)
    if move is None:
        raise ValueError(notation)
    return move


def read_hints(game: Game, answer: str) -> list[Advice]:
    return [
        Advice(rank, read_move(game, move), gain / 100, [read_move(game, later) for later in line])
        for rank, (move, gain, line) in enumerate(json.loads(answer), 1)
    ]


def hint_card(scene: Scene[Any], hints: Sequence[Advice]) -> Html:
    t = scene.t
    rows = (
        button(
            "move",
            h("span.badge", hint.badge),
            h("span", h("strong", capital(t.words(hint.move))), h("span.small", hint.sequel(t))),
            arg=hint.move,
        )
        for hint in hints
    )
    return h(
        "section.guide.hints",
        h("p", icon("hint"), t.say("hint.legend" if hints else "hint.thinking")),
        tool("close-hint", "close", t.say("app.close")),
        h(".row", rows),
        aria_label=t.say("table.hint"),
        id="hints",
    )
