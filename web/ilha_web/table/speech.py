"""Speech bubbles: a few words by a seat's face, which `Table.speak` shows for a few seconds."""

from typing import Any

from ilha_web.table.commands import EndSpeech
from ilha_web.table.table import TablePlugin
from ilha_web.ui.cards import clear_of
from ilha_web.ui.markup import Child, h
from ilha_web.ui.parts import Outcome
from ilha_web.ui.scene import Scene
from ilha_web.ui.widgets import face


class Speech(TablePlugin[EndSpeech]):
    """Draws each bubble as near to its seat's score as the cards and the legal moves allow."""

    commands = EndSpeech

    def handle(self, command: EndSpeech) -> Outcome:
        self.table.speech.pop(command.seat, None)
        return None

    def card(self, scene: Scene[Any]) -> Child:
        return [
            h(
                ".bubble",
                face(scene.t, seat),
                h("p", h("bdi.who", scene.t.name(seat)), h("bdi", words)),
                id=f"bubble-{seat}",
                also=f"seat-{seat}",
                aria_hidden=True,  # `Table.speak` has announced it.
                **clear_of(near=f'#board [data-score="{seat}"]'),
            )
            for seat, words in self.table.speech.items()
        ]
