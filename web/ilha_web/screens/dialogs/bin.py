"""Deleting a game or a box, and the bin that it can be taken back from."""

from typing import Never

from ilha.registry import GAMES
from ilha.text import Translator
from ilha_web.library import record, rooms, saves
from ilha_web.library.bin import DAYS, Binned
from ilha_web.library.entries import read_object
from ilha_web.screens.commands import Erase, Restore
from ilha_web.screens.parts import Dialog, Services
from ilha_web.ui.markup import Child, h
from ilha_web.ui.names import translator_for
from ilha_web.ui.notices import Notice
from ilha_web.ui.widgets import button, icon


def throw_away(services: Services, t: Translator, key: str, done: str) -> bool:
    """Tells `done`, or why not."""
    binned, trouble = services.library.bin.throw(key)
    if trouble:
        erase = (t.say("bin.erase"), Erase(key)) if trouble == "full" else None
        services.notices.tell(Notice("deleted", t.say("bin.no-room" if erase else "saves.blocked"), erase))
    else:
        words = t.sentences([done, t.say("bin.kept", days=DAYS)])
        services.notices.tell(Notice("deleted", words, (t.say("table.undo"), Restore(binned))))
    return not trouble


class BinDialog(Dialog[Never]):
    name = "bin"

    def body(self) -> Child:
        t, contents = self.t, self.services.library.bin.contents()
        return [
            h("p", t.say("bin.about" if contents else "bin.empty", days=DAYS)),
            h("ul.binned", map(self._row, contents)),
        ]

    def _row(self, binned: Binned) -> Child:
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
            "li",
            h(
                "p",
                h("strong", h("bdi", str(title or what))),
                h("span.small", " · ".join(filter(None, facts))),
            ),
            button(Restore(binned.key), icon("undo"), t.say("bin.restore")),
            button(Erase(binned.key), t.say("bin.erase"), also="link"),
        )
