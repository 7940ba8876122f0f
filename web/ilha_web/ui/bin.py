"""Deleting a game or a box, and the bin that it can be taken back from."""

from ilha.registry import GAMES
from ilha.text import Translator
from ilha_web.platform.wire import Command
from ilha_web.storage import record, rooms, saves
from ilha_web.storage.bin import DAYS, Binned
from ilha_web.storage.entries import read_object
from ilha_web.ui.app_commands import Erase, Restore
from ilha_web.ui.markup import Child, h
from ilha_web.ui.names import translator_for
from ilha_web.ui.notices import Notice
from ilha_web.ui.parts import Dialog, Outcome, Services
from ilha_web.ui.widgets import button, icon


def throw_away(services: Services, t: Translator, key: str, done: str) -> bool:
    """Moves an entry to the bin, and returns whether that worked. A notice says `done`, or the error."""
    binned, error = services.store.bin.throw(key)
    if error:
        erase = (t.say("bin.erase"), Erase(key)) if error == "full" else None
        services.notices.tell(Notice("deleted", t.say("bin.no-room" if erase else "saves.blocked"), erase))
    else:
        words = t.sentences([done, t.say("bin.kept", days=DAYS)])
        services.notices.tell(Notice("deleted", words, (t.say("table.undo"), Restore(binned))))
    return not error


class AskToErase(Command):
    """Asks for confirmation before an entry in the bin is erased."""

    key: str  # in the bin; empty to cancel


class BinDialog(Dialog[AskToErase]):
    """Lists the bin. Before anything is erased, it shows that entry alone and asks."""

    name = "bin"
    commands = AskToErase
    _asked = ""  # the key of the entry that it asks about

    def handle(self, command: AskToErase) -> Outcome:
        """Shows or cancels the question about erasing an entry."""
        self._asked = command.key
        if command.key:
            self.services.browser.announce(self.t.say("bin.erase-question"))
        return None

    def body(self) -> Child:
        """The question about one entry if it is being asked, and otherwise the list."""
        t, contents = self.t, self.services.store.bin.contents()
        if asked := next((binned for binned in contents if binned.key == self._asked), None):
            keep = button(AskToErase(""), t.say("bin.keep"), also="primary")
            return [
                self._summary(asked),
                h("p", t.say("bin.erase-question")),
                h(".choices", keep, button(Erase(asked.key), icon("trash"), t.say("bin.erase"))),
            ]
        return [
            h("p", t.say("bin.about" if contents else "bin.empty", days=DAYS)),
            h("ul.binned", map(self._row, contents)),
        ]

    def _row(self, binned: Binned) -> Child:
        return h(
            "li",
            self._summary(binned),
            button(Restore(binned.key), icon("undo"), self.t.say("bin.restore")),
            button(AskToErase(binned.key), self.t.say("bin.erase-ask"), also="link"),
        )

    def _summary(self, binned: Binned) -> Child:
        stored = read_object(binned.text)
        game, title, names = (stored.get(name) for name in ("game", "title", "names"))
        t = translator_for(self.t.language, game if isinstance(game, str) and game in GAMES else "")
        what = t.say("title") if t.game else t.say("bin.damaged")
        kind = "record.in-bin" if binned.origin.startswith(record.PREFIX) else "bin.box"
        facts = [
            what if binned.origin.startswith((saves.PREFIX, rooms.PREFIX)) else t.say(kind, game=what),
            t.join(str(name) for name in names if name) if isinstance(names, list) else "",
            t.say("bin.days-left", count=binned.days_left),
        ]
        return h(
            "p", h("strong", h("bdi", str(title or what))), h("span.small", " · ".join(filter(None, facts)))
        )
