from dataclasses import replace
from typing import TYPE_CHECKING

from ilha_web.dialogs.at_table import TableDialog
from ilha_web.links import link_to
from ilha_web.markup import Child, h
from ilha_web.table.ending import verdict
from ilha_web.widgets import button, icon

if TYPE_CHECKING:
    from ilha_web.table.screen import Table

LONGEST_SAFE_LINK = 2000  # some chat apps and mail programs cut longer ones


class Share(TableDialog):
    name = "share"

    def __init__(self, table: "Table") -> None:
        super().__init__(table)
        self.receiver = table.sitting.next_receiver()
        self.game = table.game.copy()
        self.game.tags = replace(self.game.tags, receiver=self.receiver)
        self.sent_code = self.game.code()
        self.link = link_to(self.sent_code, self.app.facts)
        self.qr: tuple[str, str] | None = None  # its width, and its dark squares as a path
        if len(self.link) <= LONGEST_SAFE_LINK:
            self.app.browser.draw_qr(self.link)

    def heading(self) -> str:
        t = self.t
        return (
            t.say("share.title") if self.receiver is None else t.say("table.send", seat=t.name(self.receiver))
        )

    def message(self) -> str:
        t, state = self.t, self.game.view()
        if state.player is None:
            words = t.say("share.over", game=t.say("title"), verdict=verdict(t, state))
        else:
            words = t.say("share.turn", game=t.say("title"), round=state.round, seat=t.name(state.player))
        return f"{words}\n{self.link}"

    def body(self) -> Child:
        t, can_share = self.t, self.app.facts["canShare"]
        is_long = len(self.link) > LONGEST_SAFE_LINK
        return [
            h(
                "textarea",
                self.message(),
                readonly=True,
                rows=4,
                id="share-text",
                aria_label=t.say("share.message"),
            ),
            h(
                ".row",
                can_share and button("send", icon("share"), t.say("share.sheet"), also="primary"),
                button(
                    "copy",
                    icon("copy"),
                    t.say("share.copy"),
                    arg=self.message(),
                    also=not can_share and "primary",
                ),
                is_long and button("file", icon("download"), t.say("share.file")),
            ),
            is_long and h("p", t.say("share.long", count=len(self.link))),
            self.link == self.sent_code and h("p", t.say("share.bare")),
            self.qr and self._picture(*self.qr),
            h("p.small", t.say("share.whole-game")),
        ]

    def do_send(self, _: str) -> None:
        self.app.browser.share(self.message())

    def do_file(self, _: str) -> None:
        self.app.browser.download(f"{self.game.name}.txt", self.message())

    def on_qr(self, width: str, path: str) -> None:
        self.qr = width, path

    def _picture(self, width: str, path: str) -> Child:
        return h(
            "svg.qr",
            h("path", d=path),
            viewBox=f"0 0 {width} {width}",
            role="img",
            aria_label=self.t.say("share.qr"),
        )
