"""The dialog for an unexpected error."""

from typing import Never

from ilha import BadLink
from ilha.links import codec
from ilha.registry import find_rules
from ilha_web.ui.commands import Close, Copy
from ilha_web.ui.markup import Child, h
from ilha_web.ui.parts import Dialog, Services
from ilha_web.ui.widgets import button, icon


class ErrorDialog(Dialog[Never]):
    """An unexpected error, with all that a bug report needs; or the failure of the user's own bot."""

    name = "trouble"

    def __init__(self, services: Services, address: str, details: str, is_own_bots: bool = False) -> None:
        super().__init__(services)
        self._is_own_bots = is_own_bots
        address = (
            "" if _is_invitation(address) else address
        )  # An invitation is secret, and a report is public.
        lines = (f"Ilha {services.facts.release}", address and services.facts.link_to(address), details)
        self.report = details if is_own_bots else "\n".join(filter(None, lines))

    def body(self) -> Child:
        """The report, with a button to copy it."""
        t = self.t
        return [
            h("p", t.say("trouble.own-bot" if self._is_own_bots else "trouble.words")),
            h("textarea", self.report, readonly=True, rows=8, aria_label=t.say("trouble.report")),
            h(
                ".row",
                button(Copy(self.report), icon("copy"), t.say("trouble.copy"), also="primary"),
                button(Close(), t.say("trouble.go-on")),
            ),
        ]


def _is_invitation(address: str) -> bool:
    try:
        return codec.read(address, find_rules).room is not None
    except BadLink:
        return False
