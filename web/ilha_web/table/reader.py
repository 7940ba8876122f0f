"""The board as text: the legal moves as sentences, and the position under headings."""

from typing import Any

from ilha_web.game_view import Board, GameView
from ilha_web.markup import h
from ilha_web.scene import Scene
from ilha_web.widgets import bullets, capital


def reader(scene: Scene[Any], view: GameView) -> Board:
    t = scene.t
    scene.placed.update(scene.legal)
    moves = (
        h(
            "button.option.legal",
            h("strong", capital(t.words(move))),
            " ",
            h("span.small", t.sentences(scene.outcome(move))),
            type="button",
            data_move=move.notation,
            # A new id for each decision sends the focus back to the top of the list.
            id=f"say-{len(scene.history)}-{index}",
        )
        for index, move in enumerate(scene.legal)
    )
    sections = (
        [h("h2", section.heading), bullets(section.lines)] for section in view.position(t, scene.state)
    )
    choices = bool(scene.legal) and [h("h2", t.say("table.moves")), bullets(moves, "options")]
    return Board(h(".reader.prose", choices, sections), None)
