"""Where a box's own link leads: what it changes, and an offer to keep it."""

from collections.abc import Sequence
from typing import Any, Never

import ilha
from ilha_web.features.editor.dialogs import Differences
from ilha_web.storage.boxes.draft import LONGEST_TITLE
from ilha_web.ui import routes
from ilha_web.ui.markup import Html, h
from ilha_web.ui.parts import Part, Screen, Services
from ilha_web.ui.preferences import language_button
from ilha_web.ui.widgets import tool


class SharedBoxScreen(Screen[Never]):
    """The screen for a box that arrived by link."""

    def __init__(self, services: Services, route: routes.Box) -> None:
        super().__init__(services)
        self._route = route
        title = "".join(filter(str.isprintable, route.title[:LONGEST_TITLE]))
        self._offer = Differences(services, ilha.load(route.code).setup.box, title=title)

    def parts(self) -> Sequence[Part[Any]]:
        return (self._offer, self)

    def address(self) -> str:
        return self._route.address()

    def title(self) -> str:
        t = self._offer.t
        return f"{self._offer.title or t.say('differences.received')} · {t.say('title')}"

    def render(self) -> Html:
        """Draws the box's differences, and the button to keep it."""
        t = self.t
        home = tool(routes.Home(), "home", t.say("app.home"))
        bar = h("header.bar", home, h("h1", self.title()), language_button(t))
        return h(".screen.rulebook", bar, h("main", self._offer.body()), id="shared-box")
