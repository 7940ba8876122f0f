import json

from ilha.core.box import shipped_box
from ilha.registry import GAMES, rules_of
from ilha.text import Translator
from ilha_web.platform.signals import Fetched
from ilha_web.platform.wire import Command
from ilha_web.ui.markup import Child, h
from ilha_web.ui.parts import Dialog, Outcome
from ilha_web.ui.widgets import bullets, button

_SOURCES = ("documented", "reported", "ruling", "provisional")


class ShowLicence(Command):
    path: str


class About(Dialog[ShowLicence | Fetched]):
    name = "about"
    commands = ShowLicence | Fetched
    licence = ("", "")  # the path and the text of the one that is open

    def body(self) -> Child:
        t = self.t
        licences = json.loads(self.services.facts.build["licences"])
        return h(
            ".prose",
            h("p", t.say("about.what"), " ", h("strong", t.say("about.unofficial"))),
            h("p", t.say("about.version", version=self.services.facts.release), id="version"),
            (_game(Translator(t.language, name)) for name in GAMES),
            h("h3", t.say("about.licences")),
            h("p", t.say("about.own-licence")),
            bullets(map(self._store, licences)),
        )

    def handle(self, command: ShowLicence | Fetched) -> Outcome:
        if isinstance(command, Fetched):
            self.licence = (command.path, command.text or self.t.say("about.no-text"))
        elif command.path == self.licence[0]:
            self.licence = ("", "")
        else:
            self.services.browser.fetch(command.path)
        return None

    def _store(self, entry: dict[str, str]) -> Child:
        is_open = entry["path"] == self.licence[0]
        return [
            f"{entry['name']} {entry['version']} · ",
            button(ShowLicence(entry["path"]), entry["licence"], also="link", aria_expanded=is_open),
            bool(entry["source"])
            and [" · ", h("a", self.t.say("about.source"), href=entry["source"], target="_blank")],
            is_open and h("pre", self.licence[1], lang="en"),
        ]


def _game(t: Translator) -> Child:
    tables = shipped_box(rules_of(t.game)).tables
    by_source = {
        source: [t.term("box-table", name) for name, table in tables.items() if table.get("source") == source]
        for source in _SOURCES
    }
    terms = (
        [h("dt", t.say(f"about.{source}")), h("dd", t.join(names))]
        for source, names in by_source.items()
        if names
    )
    return [h("h3", t.say("title")), h("p", t.say("credit")), h("dl", terms)]
