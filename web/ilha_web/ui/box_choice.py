"""The boxes of a game that can be played on this device: the shipped ones, and the drafts with no fault."""

from collections.abc import Mapping

from ilha import Box
from ilha.core.box import STANDARD, shipped_box, shipped_versions
from ilha.core.rules import Rules
from ilha.text import Translator
from ilha_web.platform.wire import Command
from ilha_web.storage.boxes.checking import check
from ilha_web.storage.boxes.draft import Draft
from ilha_web.ui.markup import Child, h
from ilha_web.ui.parts import Services
from ilha_web.ui.widgets import select


class BoxChoice:
    """The playable boxes of one game, by shipped name or draft slot, and the field to choose one."""

    def __init__(self, services: Services, rules: Rules) -> None:
        self._drafts = services.store.drafts.of_game(rules.name)
        self.boxes = {name: shipped_box(rules, name) for name in shipped_versions(rules)}
        self.boxes |= {slot: own for slot, draft in self._drafts.items() if (own := check(draft).box)}

    def named(self, key: str) -> Box:
        """The box with this key, or the standard box if there is none."""
        return self.boxes.get(key, self.boxes[STANDARD])

    def title(self, t: Translator, key: str) -> str:
        if key in self._drafts and key in self.boxes:
            return _title(t, self._drafts[key])
        return t.term("box-name", self.named(key).name)

    def faulty_titles(self, t: Translator) -> list[str]:
        return [_title(t, draft) for slot, draft in self._drafts.items() if slot not in self.boxes]

    def own_title(self, key: str) -> str:
        """The title that its owner gave a draft, and nothing for a shipped box."""
        return self._drafts[key].title if key in self._drafts else ""

    def field(self, t: Translator, command: Command, first: Mapping[str, str] | None = None) -> Child:
        """The list of boxes, after any entries in `first`. It is left out if there is no choice."""
        titles = {**(first or {})} | {key: self.title(t, key) for key in self.boxes}
        return len(titles) > 1 and h("label.field", t.say("setup.box"), select(command, titles, id="box"))


def _title(t: Translator, draft: Draft) -> str:
    return draft.title.strip() or t.say("home.own-box")
