"""The board as text: the legal moves as sentences, and the position under headings."""

from typing import Any

from ilha_web.games.view import GameView
from ilha_web.ui.markup import Html, h
from ilha_web.ui.scene import Scene
from ilha_web.ui.widgets import bullets, capital


def reader(scene: Scene[Any], view: GameView) -> Html:
    t = scene.t
    moves = (
        scene.option(
            move,
            h("strong", capital(t.words(move))),
            " ",
            h("span.small", t.sentences(scene.outcome(move))),
            # A new id for each decision sends the focus back to the top of the list.
            id=f"say-{len(scene.history)}-{index}",
        )
        for index, move in enumerate(scene.legal)
    )
    sections = (
        [h("h2", section.heading), bullets(section.lines)] for section in view.position(t, scene.state)
    )
    choices = bool(scene.legal) and [h("h2", t.say("table.moves")), bullets(moves, "options")]
    return h(".reader.prose", choices, sections)
