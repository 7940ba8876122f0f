"""A board's sheets and tips, for whichever screen shows the board."""

from typing import Any

from ilha.core.move import parse_move
from ilha.registry import rules_of
from ilha_web.ui.cards import clear_of
from ilha_web.ui.commands import OpenSheet
from ilha_web.ui.markup import Child, h
from ilha_web.ui.scene import Scene, Subject
from ilha_web.ui.widgets import tool

_OPENER = '.board [aria-expanded="true"]'


def toggled(opened: Subject | None, command: OpenSheet) -> Subject | None:
    """The sheet that is open after the command: asking for the open one closes it."""
    subject = Subject.read(command.subject)
    return None if subject == opened else subject


def open_sheet(scene: Scene[Any], subject: Subject | None) -> Child:
    """The subject's sheet as a card, if it has one in this position."""
    sheet = subject.sheet(scene) if subject else None
    if subject is None or sheet is None:
        return None
    close = tool(OpenSheet(), "close", scene.t.say("app.close"), data_tip=None)
    return h(
        "section.card.sheet",
        h("header", h("h2", sheet.title, id="sheet-title"), close),
        h(".sheet-body", sheet.body, tabindex=0, role="group", aria_labelledby="sheet-title"),
        also=sheet.also,
        id="sheet",
        aria_labelledby="sheet-title",
        data_subject=subject.wire(),
        data_over=sheet.over or None,
        **clear_of(_OPENER, spares=sheet.shows, near=_OPENER),
    )


def tip(scene: Scene[Any], subject: str, notation: str) -> str:
    return scene.tip(Subject.read(subject), parse_move(rules_of(scene.t.game).moves, notation))
