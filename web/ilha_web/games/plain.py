"""Choosers and pieces in plain words, for a board that has no sheets of its own."""

from collections.abc import Sequence
from typing import Any

from ilha import Move
from ilha_web.ui import scene as controls
from ilha_web.ui.markup import Child, Html, h
from ilha_web.ui.scene import Scene, Sheet, Subject
from ilha_web.ui.widgets import capital


class Choice(Subject):
    title: str
    moves: str
    note: str

    def sheet(self, scene: Scene[Any]) -> Sheet:
        t, moves = scene.t, (move for move in scene.legal if move.notation in self.moves.split("|"))
        said = (
            (move, h("strong", capital(t.words(move))), t.sentences(scene.outcome(move))) for move in moves
        )
        return Sheet(self.title, [h("p", self.note), (scene.option(*option) for option in said)])


def choose(scene: Scene[Any], id_: str, title: str, moves: Sequence[Move], *face: Child, **more: Any) -> Html:
    choice = Choice(title, "|".join(move.notation for move in moves), more.get("note", ""))
    return scene.chooser(
        choice, title, moves, face, otherwise=more["otherwise"], also=more.get("also"), id=id_
    )


def play(scene: Scene[Any], move: Move, *face: Child, about: str = "", **more: Any) -> Html:
    return scene.move(move, face, title=about or None, **more)


def look_at(scene: Scene[Any], seat: int, *face: Child, also: str) -> Html:
    return controls.thing(scene.t.name(seat), face, scene.score(seat, scene.state.scores()[seat]), also=also)
