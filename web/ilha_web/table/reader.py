"""The board as text: the legal moves as sentences, and the position under headings."""

from typing import Any

from ilha.core.rules import Rules
from ilha.core.text_board import Section
from ilha.registry import definition_of
from ilha_web.ui.markup import Html, h
from ilha_web.ui.scene import Scene
from ilha_web.ui.widgets import bullets, capital


def reader(scene: Scene[Any], rules: Rules) -> Html:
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
    position: list[Section] = definition_of(rules.name).text_board(t, scene.state)
    sections = ([h("h2", section.title), bullets(section.lines)] for section in position)
    choices = bool(scene.legal) and [h("h2", t.say("table.moves")), bullets(moves, "options")]
    return h(".reader.prose", choices, sections)
