from ilha_web.markup import Child, h
from ilha_web.parts import Dialog
from ilha_web.widgets import button


class ConfirmUndo(Dialog):
    """Asks before going back past something hidden that has been seen."""

    name = "reveal"

    def body(self) -> Child:
        t = self.t
        return [
            h("p", t.say("reveal.warning")),
            h(
                ".row",
                button("undo", t.say("reveal.undo"), arg="yes", also="primary"),
                button("close", t.say("reveal.stay")),
            ),
        ]
