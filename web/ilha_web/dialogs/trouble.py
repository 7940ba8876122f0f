from typing import TYPE_CHECKING

from ilha_web.links import link_to, release
from ilha_web.markup import Child, h
from ilha_web.parts import Dialog
from ilha_web.widgets import button, icon

if TYPE_CHECKING:
    from ilha_web.app import App


class Trouble(Dialog):
    """An unexpected error, with all that a bug report needs."""

    name = "trouble"

    def __init__(self, app: "App", code: str, details: str) -> None:
        super().__init__(app)
        lines = (f"Ilha {release(app.facts)}", code and link_to(code, app.facts), details)
        self.report = "\n".join(filter(None, lines))

    def leave(self) -> None:
        self.app.screen.carry_on()

    def body(self) -> Child:
        t = self.t
        return [
            h("p", t.say("trouble.words")),
            h("textarea", self.report, readonly=True, rows=8, aria_label=t.say("trouble.report")),
            h(
                ".row",
                button("copy", icon("copy"), t.say("trouble.copy"), arg=self.report, also="primary"),
                button("close", t.say("trouble.go-on")),
            ),
        ]
