from typing import TYPE_CHECKING

from ilha.core.rules import Setup
from ilha.text import Speaker
from ilha_web.game_view import manual_of
from ilha_web.markup import Child, h
from ilha_web.parts import Dialog
from ilha_web.widgets import button, icon, segments

if TYPE_CHECKING:
    from ilha_web.app import App


class RulesDialog(Dialog):
    """The rules and the player aid, with the numbers of the box in play."""

    name = "rules"

    def __init__(self, app: "App", setup: Setup) -> None:
        super().__init__(app)
        self.setup = setup
        self.page = "full"

    @property
    def t(self) -> Speaker:
        return Speaker(self.app.language, self.setup.rules.name)

    def heading(self) -> str:
        return self.t.say("title")

    def body(self) -> Child:
        t, manual = self.t, manual_of(self.t, self.setup)
        pages: dict[str, Child] = {page: t.say(f"rules.{page}") for page in ("full", "aid")}
        chapters = manual.chapters if self.page == "full" else manual.aid
        return [
            h(
                ".row.no-print",
                segments("page", t.say("rules.title"), pages, self.page),
                button("print", icon("print"), t.say("rules.print")),
            ),
            h(
                ".prose.manual",
                (h("section", h("h3", heading), body) for heading, body in chapters),
                also=self.page,
            ),
        ]

    def set_page(self, _: str, page: str) -> None:
        self.page = page
