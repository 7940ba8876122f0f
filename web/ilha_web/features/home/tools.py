"""The dialog of tools, which most players never need."""

from typing import Never

from ilha.registry import GAMES
from ilha_web.features.home.commands import DownloadSingleFile
from ilha_web.ui import routes
from ilha_web.ui.feature_commands import OpenBackup
from ilha_web.ui.markup import Child, h
from ilha_web.ui.names import translator_for
from ilha_web.ui.parts import Dialog
from ilha_web.ui.widgets import button, icon


class Tools(Dialog[Never]):
    """Leads to the score pad, the box editor, the backup, Compare results and the single file."""

    name = "tools"

    def body(self) -> Child:
        t = self.t
        shared = h(
            ".tiles",
            button(OpenBackup(), icon("download"), t.say("backup.title")),
            button(routes.Results(), icon("list"), t.say("results.title")),
            bool(self.services.facts.build["singleFileUrl"])
            and button(DownloadSingleFile(), icon("offline"), t.say("home.download")),
        )
        return [map(self._game, GAMES), h("h3", t.say("tools.general")), shared]

    def _game(self, game: str) -> Child:
        t = translator_for(self.services.language, game)
        about = {"aria_describedby": f"tools-{game}"}
        tiles = h(
            ".tiles",
            button(routes.ScorePad(game), icon("edit"), t.say("pad.title"), **about),
            button(routes.Editor(game), icon("box"), t.say("home.own-box"), **about),
        )
        return [h("h3", t.say("title"), id=f"tools-{game}"), tiles]
