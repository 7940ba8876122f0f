import json
from typing import TYPE_CHECKING

from ilha.core.box import shipped_box
from ilha.registry import GAMES, rules_of
from ilha.text import Speaker
from ilha_web.links import release
from ilha_web.markup import Child, h
from ilha_web.parts import Dialog
from ilha_web.widgets import bullets, button

if TYPE_CHECKING:
    from ilha_web.app import App

_SOURCES = ("documented", "reported", "ruling", "provisional")


class About(Dialog):
    name = "about"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.licence = ("", "")  # the path and the text of the one that is open

    def body(self) -> Child:
        t = self.t
        licences = json.loads(self.app.facts["build"]["licences"])
        return h(
            ".prose",
            h("p", t.say("about.what"), " ", h("strong", t.say("about.unofficial"))),
            h("p", t.say("about.version", version=release(self.app.facts)), id="version"),
            (_game(Speaker(t.language, name)) for name in GAMES),
            h("h3", t.say("about.licences")),
            h("p", t.say("about.own-licence")),
            bullets(map(self._library, licences)),
        )

    def do_licence(self, path: str) -> None:
        if path == self.licence[0]:
            self.licence = ("", "")
        else:
            self.app.browser.fetch(path)

    def on_fetched(self, path: str, text: str) -> None:
        self.licence = (path, text or self.t.say("about.no-text"))

    def _library(self, entry: dict[str, str]) -> Child:
        is_open = entry["path"] == self.licence[0]
        return [
            f"{entry['name']} {entry['version']} · ",
            button("licence", entry["licence"], arg=entry["path"], also="link", aria_expanded=is_open),
            is_open and h("pre", self.licence[1], lang="en"),
        ]


def _game(t: Speaker) -> Child:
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
