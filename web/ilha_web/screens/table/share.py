from dataclasses import replace
from typing import assert_never

from ilha.text import Speaker
from ilha_web.platform.signals import QrDrawn
from ilha_web.platform.wire import Command
from ilha_web.screens.parts import Outcome
from ilha_web.screens.table.ending import verdict
from ilha_web.screens.table.match import standing
from ilha_web.screens.table.table import Table, TableDialog
from ilha_web.ui.commands import Copy
from ilha_web.ui.markup import Child, h
from ilha_web.ui.widgets import button, icon, qr_code

LONGEST_SAFE_LINK = 2000  # some chat apps and mail programs cut longer ones


class Send(Command):
    pass


class SaveAsFile(Command):
    pass


ShareCommand = Send | SaveAsFile | QrDrawn


class Share(TableDialog[ShareCommand]):
    name = "share"
    commands = ShareCommand

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self.receiver = table.session.next_receiver()
        self.game = table.game.copy()
        self.game.tags = replace(self.game.tags, receiver=self.receiver)
        self.link = self.services.facts.link_to(self.game.code())
        self.qr: QrDrawn | None = None
        if len(self.link) <= LONGEST_SAFE_LINK:
            self.services.browser.draw_qr(self.link)

    @property
    def t(self) -> Speaker:
        return self.table.naming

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
        return f"{t.sentences([words, standing(t, self.game)])}\n{self.link}"

    def handle(self, command: ShareCommand) -> Outcome:
        match command:
            case Send():
                self.services.browser.share(self.message())
            case SaveAsFile():
                self.services.browser.download(f"{self.game.name}.txt", self.message())
            case QrDrawn():
                self.qr = command
            case _:
                assert_never(command)
        return None

    def body(self) -> Child:
        t, facts, message = self.t, self.services.facts, self.message()
        is_long = len(self.link) > LONGEST_SAFE_LINK
        return [
            h("textarea", message, readonly=True, rows=4, id="share-text", aria_label=t.say("share.message")),
            h(
                ".row",
                facts.can_share and button(Send(), icon("share"), t.say("share.sheet"), also="primary"),
                button(
                    Copy(message), icon("copy"), t.say("share.copy"), also=not facts.can_share and "primary"
                ),
                is_long and button(SaveAsFile(), icon("download"), t.say("share.file")),
            ),
            is_long and h("p", t.say("share.long", count=len(self.link))),
            not facts.site and h("p", t.say("share.bare")),
            self.qr is not None and qr_code(self.qr, t.say("share.qr")),
            h("p.small", t.say("share.whole-game")),
        ]
