"""The list of saved games."""

import time
from collections import Counter
from typing import assert_never

from ilha.core.tags import LONGEST_NAME, clean_name
from ilha.text import Translator
from ilha_web.platform.wire import Command
from ilha_web.storage import saves
from ilha_web.storage.entries import ROOMS, count_entries
from ilha_web.storage.saves import Save
from ilha_web.ui import routes
from ilha_web.ui.bin import BinDialog, throw_away
from ilha_web.ui.feature_commands import ImportFile, OpenBackup
from ilha_web.ui.markup import Html, h
from ilha_web.ui.names import translator_for
from ilha_web.ui.notices import Notice
from ilha_web.ui.parts import Outcome, Screen, Services
from ilha_web.ui.widgets import button, cover, file_button, icon, players_and_scores, text_form, tool

_FIRST_SHOWN = 20
_MORE = 60


class Resume(Command):
    slot: str


class Rename(Command):
    slot: str  # empty to cancel


class SetTitle(Command):
    slot: str
    title: str


class DeleteSave(Command):
    slot: str


class ShowMore(Command):
    pass


class OpenBin(Command):
    pass


SavesCommand = Resume | Rename | SetTitle | DeleteSave | ShowMore | OpenBin


class SavesScreen(Screen[SavesCommand]):
    """Lists the saved games, the latest first, to open, rename or delete."""

    commands = SavesCommand

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._renaming = ""
        self._most = _FIRST_SHOWN

    def address(self) -> str:
        return routes.Saves().address()

    def title(self) -> str:
        return self.t.say("saves.title")

    def uncover(self) -> None:
        self._renaming = ""

    def handle(self, command: SavesCommand) -> Outcome:
        t, store = self.t, self.services.store
        match command:
            case Resume(slot):
                return routes.Open(save.code) if (save := store.saves.get(slot)) else None
            case Rename(slot):
                self._renaming = slot
            case SetTitle(slot, title):
                self._renaming, save = "", store.saves.get(slot)
                if error := save and store.saves.put(slot, save._replace(title=clean_name(title))):
                    self.services.notices.tell(Notice("storage", t.say(f"saves.{error}")))
            case DeleteSave(slot):
                throw_away(self.services, t, saves.PREFIX + slot, t.say("saves.deleted"))
            case ShowMore():
                self._most += _MORE
            case OpenBin():
                return BinDialog(self.services)
            case _:
                assert_never(command)
        return None

    def render(self) -> Html:
        t, store = self.t, self.services.store
        binned, (count, entries) = store.bin.count(), store.saves.latest(self._most)
        alike: Counter[Html] = Counter()
        rows = [h("li", self._row(slot, save, alike), id=f"save-{slot}") for slot, save in entries.items()]
        actions = h(
            ".row",
            button(OpenBackup(), icon("download"), t.say("backup.title"), id="backup"),
            file_button(ImportFile(), t.say("saves.import"), ".json,.txt"),
            binned > 0 and button(OpenBin(), icon("trash"), t.say("bin.button", count=binned), id="bin"),
        )
        listed = h(
            "section.panel.saves",
            h("ul", rows) if rows else h("p", t.say("saves.none")),
            count_entries(store.storage, ROOMS) > 0
            and button(routes.Home(), t.say("saves.online"), id="to-rooms"),
            len(rows) < count and button(ShowMore(), t.say("saves.more", count=count - len(rows))),
        )
        return h(
            ".screen.saves-screen",
            h("header.bar", tool(routes.Home(), "home", t.say("app.home")), h("h1", self.title())),
            h("main", actions, listed),
            id="saves",
        )

    def _row(self, slot: str, save: Save | None, alike: Counter[Html]) -> list[Html]:
        delete = tool(DeleteSave(slot), "trash", self.t.say("saves.delete"))
        if save is None:
            return [h("p.damaged", icon("warning"), self.t.say("saves.damaged")), delete]
        language = self.services.language
        t = translator_for(language, save.game, save.names, save.bots, save.you, styles=save.styles)
        if slot == self._renaming:
            return [_rename_form(t, slot, save)]
        words = self._summary(t, save)
        alike[words] += 1
        twin = alike[words] > 1 and h("span.small", t.say("saves.twin", number=alike[words]))
        resume = button(Resume(slot), cover(save.game), words, twin, also="resume")
        return [resume, tool(Rename(slot), "edit", t.say("saves.rename")), delete]

    def _summary(self, t: Translator, save: Save) -> Html:
        local = time.gmtime(save.time - 60 * self.services.browser.minutes_behind_utc(save.time))
        facts = [
            t.say("saves.over")
            if save.is_over
            else t.say("saves.stage", round=save.round, seat=t.name(save.player)),
            t.say("saves.decisions", count=save.decisions) if save.decisions else "",
            time.strftime("%Y-%m-%d %H:%M", local),
        ]
        return h(
            "span.words",
            h("strong", h("bdi", save.title or t.say("title"))),
            h("span.small", " · ".join(filter(None, facts))),
            # A game that was kept to be watched shows no scores, which would give its result away.
            players_and_scores(t, save.scores, shows_scores=not save.is_watched),
        )


def _rename_form(t: Translator, slot: str, save: Save) -> Html:
    return text_form(
        SetTitle(slot, save.title),
        h("button.button.primary", t.say("app.save")),
        button(Rename(""), t.say("app.cancel")),
        placeholder=t.say("title"),
        maxlength=LONGEST_NAME,
        aria_label=t.say("saves.name"),
        data_focus=True,
    )
