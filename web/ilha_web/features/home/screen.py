"""The home screen: the games, whatever waits for the player, and a place to paste a link."""

from collections.abc import Sequence
from typing import Any, assert_never

from ilha.links.envelope import LONGEST_TEXT
from ilha_web.features.home.commands import (
    DownloadSingleFile,
    HeedWarning,
    Install,
    OpenTools,
    Paste,
    PlayNow,
    TakeTurn,
)
from ilha_web.features.home.front import front_page, static_page_links
from ilha_web.features.home.tools import Tools
from ilha_web.features.home.visitor import Standing, Visitor
from ilha_web.platform.signals import DownloadFailed
from ilha_web.storage.entries import CACHE
from ilha_web.storage.saves import Saves
from ilha_web.ui import routes
from ilha_web.ui.commands import Close
from ilha_web.ui.feature_commands import ImportText, OpenBackup
from ilha_web.ui.markup import Child, Html, h
from ilha_web.ui.notices import Notice
from ilha_web.ui.parts import Outcome, PanelScreen, Part, Services
from ilha_web.ui.widgets import button, icon

_WARNED = f"{CACHE}told-storage"  # true of this device alone, so in no backup
_WORTH_KEEPING = 3  # rounds, over the latest games
_LATEST_GAMES = 6
_AS_KEPT = {"update": "ready", "stale": "failed", "altered": "failed"}  # these three have a notice too


HomeCommand = (PlayNow | TakeTurn | Paste | OpenTools) | (
    Install | HeedWarning | DownloadSingleFile | DownloadFailed
)


class HomeScreen(PanelScreen[HomeCommand]):
    """The front page. A panel stands above the games while it has news, and otherwise below them."""

    commands = HomeCommand

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._is_warned = bool(services.browser.read(_WARNED))
        self._is_warning = False
        if services.store.bin.count():
            services.store.bin.contents()  # which lets go of what has had its time

    def address(self) -> str:
        return ""

    def title(self) -> str:
        return next(filter(None, (panel.headline() for panel in self.panels)), "")

    def parts(self) -> Sequence[Part[Any]]:
        return (*self.panels, self)

    def handle(self, command: HomeCommand) -> Outcome:
        store = self.services.store
        match command:
            case PlayNow(game):
                return Standing.read(store, game).route()
            case TakeTurn(slot):
                return routes.Open(save.code) if (save := store.saves.get(slot)) else None
            case OpenTools():
                return Tools(self.services)
            case Paste(text) if text.lstrip().startswith("{") or len(text) > LONGEST_TEXT:
                return ImportText(text)  # a backup that was copied
            case Paste(text):
                route = routes.route_of(text.strip().rpartition("#")[2])
                return routes.Open(text) if isinstance(route, routes.Open | routes.Home) else route
            case Install():
                self.services.browser.install()
            case DownloadSingleFile():
                self.services.notices.dismiss("download")
                self.services.browser.download_url(self.services.facts.build["singleFileUrl"])
                return Close()
            case DownloadFailed():
                self.services.notices.tell(Notice("download", self.t.say("home.download-failed")))
            case HeedWarning():
                self._is_warning = False
            case _:
                assert_never(command)
        return None

    def before_render(self) -> None:
        facts, store = self.services.facts, self.services.store
        self._visitor = Visitor.read(store, self.services.browser.today())
        if facts.storage_lasts is False and not self._is_warned and _are_worth_keeping(store.saves):
            self._is_warned = self._is_warning = True
            self.services.browser.write(_WARNED, "yes")

    def render(self) -> Html:
        quiet_panels = [panel.render() for panel in self.panels if not panel.headline()]
        return front_page(
            self.t,
            self._visitor,
            above=[panel.render() for panel in self.panels if panel.headline()],
            below=[quiet_panels, self._is_warning and self._warning()],
            footnotes=self._offline(),
            has_panels=bool(self.panels),
        )

    def _warning(self) -> Html:
        t, can_install = self.t, self.services.facts.can_install
        return h(
            "section.panel.lasting",
            h("h2", icon("warning"), t.say("lasting.title")),
            h("p", t.say("lasting.why")),
            h("p.small", t.sentences([t.say("lasting.how-to-install"), t.say("lasting.ios")])),
            h(
                ".row",
                button(OpenBackup(), icon("download"), t.say("backup.title"), also="primary"),
                can_install and button(Install(), t.say("lasting.install")),
                button(HeedWarning(), t.say("app.dismiss")),
            ),
            id="lasting",
        )

    def _offline(self) -> Child:
        t, facts = self.t, self.services.facts
        if facts.build["single"]:
            return None
        state = _AS_KEPT.get(facts.offline, facts.offline)
        return [
            h("p.offline", icon("offline"), t.say(f"offline.{state}"), data_offline=state),
            (facts.is_connected or state == "ready") and static_page_links(t),
        ]


def _are_worth_keeping(saves: Saves) -> bool:
    _, entries = saves.latest(_LATEST_GAMES)
    return sum(save.round for save in entries.values() if save) >= _WORTH_KEEPING
