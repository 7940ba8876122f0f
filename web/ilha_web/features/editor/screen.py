"""The editor as a screen: its drafts and files, and what is being looked at."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any, assert_never

import ilha
from ilha import BadBox, Box
from ilha.boxes.file import LARGEST_FILE, read_box, read_unchecked
from ilha_web.features.editor import commands as do
from ilha_web.features.editor import layout
from ilha_web.features.editor.dialogs import Differences, FileOpenedFaulty, FileRefused
from ilha_web.features.editor.editing import Editing
from ilha_web.features.editor.exporting import box_file, checked_in
from ilha_web.features.editor.labels import fault_words
from ilha_web.features.editor.salvage import salvaged
from ilha_web.features.editor.spreadsheet import Spreadsheet
from ilha_web.features.editor.trial import Trial
from ilha_web.features.editor.values import Values
from ilha_web.storage.entries import BOXES, new_slot
from ilha_web.ui import routes, sheets
from ilha_web.ui.bin import throw_away
from ilha_web.ui.commands import OpenSheet
from ilha_web.ui.encoding import FileReader, open_file
from ilha_web.ui.feature_commands import OpenRules
from ilha_web.ui.markup import Html
from ilha_web.ui.parts import Outcome, Part, Screen, Services

EditorCommand = (
    do.EditGame | do.EditDraft | do.NewDraft | do.DeleteDraft | do.ImportBox | do.ExportBox | do.UseBox
) | (
    do.OpenTable
    | do.FindFault
    | do.ToggleBoard
    | do.PreviewPlayers
    | do.PreviewStage
    | do.Shuffle
    | do.Arrange
    | do.OpenSpreadsheet
    | do.TypingPaused
    | OpenSheet
)


class EditorScreen(Screen[EditorCommand]):
    """The box editor's screen."""

    commands = EditorCommand

    def __init__(self, services: Services, game: str, slot: str = "") -> None:
        super().__init__(services)
        self.editing = Editing(services, game, slot if slot in services.store.drafts.of_game(game) else "")
        self._values = Values(self.editing)
        self._refreshes = services.store.refreshes
        self._deleted = ""  # the slot of a draft that Undo may bring back

    def parts(self) -> Sequence[Part[Any]]:
        return (self._values, self)

    def address(self) -> str:
        """The editor's address, which names the draft once that has been stored."""
        editing = self.editing
        return routes.Editor(
            editing.draft.game, editing.slot if editing.slot in editing.saved else ""
        ).address()

    def title(self) -> str:
        return self.t.say("home.own-box")

    def render(self) -> Html:
        return layout.editor(self.editing)

    def tip(self, subject: str, move: str) -> str:
        return sheets.tip(self.editing.preview.scene(self.editing.t, self.services.board_size), subject, move)

    def is_covered(self) -> bool:
        return self.editing.preview.sheet is not None

    def uncover(self) -> None:
        self.editing.preview.sheet = None

    def before_render(self) -> None:
        """Reloads the drafts if the storage has changed, and reopens one that was restored."""
        if self._refreshes != (refreshes := self.services.store.refreshes):
            self._refreshes = refreshes
            self.editing.refresh()
            if self._deleted in self.editing.saved:
                self.editing.open(self.editing.draft.game, self._deleted)
                self._deleted = ""

    def handle(self, command: EditorCommand) -> Outcome:
        """Carries out a command about drafts, files or the preview. `Values` handles edits."""
        editing, t, game = self.editing, self.editing.t, self.editing.draft.game
        match command:
            case do.EditGame(other):
                editing.open(other)
            case do.EditDraft(slot):
                editing.open(game, slot)
            case do.NewDraft():
                editing.open(game, new_slot())
                editing.go_to("box-title")
            case do.DeleteDraft():
                done = t.say("editor.deleted", title=editing.draft.title)
                if throw_away(self.services, t, BOXES + editing.slot, done):
                    self._deleted = editing.slot
                    editing.drafts.forget(editing.slot)
                    editing.open(game)
            case do.ImportBox(file, base64):
                too_large = t.say("fault.file-too-large", most=LARGEST_FILE)
                reader = FileReader(LARGEST_FILE, too_large, partial(self._import, file))
                return open_file(self.services, file, base64, reader)
            case do.ExportBox():
                if box := editing.playable():
                    name = editing.draft.title.strip() or box.game
                    self.services.browser.download(f"{name}.toml", box_file(box, editing.draft.checked))
            case do.UseBox():
                return self._use(command, box) if (box := editing.playable()) else None
            case do.OpenTable(name):
                editing.opened = "" if name == editing.opened else name
                editing.go_to(f"table-{name}")
            case do.FindFault():
                editing.find_fault()
            case do.ToggleBoard():
                editing.shows_board = not editing.shows_board
                table = editing.opened or editing.tables()[0]
                editing.go_to("preview" if editing.shows_board else f"table-{table}")
            case do.PreviewPlayers(count):
                editing.preview.players, editing.preview.sheet = count, None
            case do.PreviewStage(stage):
                editing.preview.stage, editing.preview.sheet = stage, None
            case do.Arrange():
                editing.is_arranging = not editing.is_arranging
            case do.OpenSpreadsheet(table):
                return Spreadsheet(editing, table)
            case do.Shuffle():
                editing.preview.seed, editing.preview.sheet = editing.preview.seed + 1, None
            case do.TypingPaused():
                editing.preview.box, editing.preview.sheet = editing.verdict.box or editing.preview.box, None
                if fault := editing.verdict.faults.get(editing.edited):
                    entry = editing.draft.entry(editing.edited)
                    self.services.browser.announce(fault_words(t, editing.draft, entry, fault))
            case OpenSheet():
                editing.preview.sheet = sheets.toggled(editing.preview.sheet, command)
            case _:
                assert_never(command)
        return None

    def _import(self, file: str, text: str) -> Outcome:
        data = text.encode()
        editing, title = self.editing, file.removesuffix(".txt").removesuffix(".toml")
        try:
            base, tables, _ = read_unchecked(data)
        except BadBox as refusal:
            return FileRefused(self.services, file, refusal)
        checked = checked_in(text, base)
        try:
            box = read_box(data)
        except BadBox as refusal:
            editing.drafts.put(slot := new_slot(), replace(salvaged(base, tables, title), checked=checked))
            editing.open(base.game, slot)
            editing.find_fault()
            return FileOpenedFaulty(editing, file, refusal)
        editing.open(box.game, editing.drafts.keep(box, title, checked))
        words = editing.t.say("editor.imported", title=editing.draft.title, count=len(box.changed))
        self.services.notices.tell_briefly(words)
        return None

    def _use(self, command: do.UseBox, box: Box) -> Outcome:
        editing = self.editing
        match command.use:
            case "rules":
                editing.preview.box = box
                return OpenRules(editing.preview.game().code())
            case "differences":
                return Differences(self.services, box, may_keep=False)
            case "trial":
                return Trial(self.services, box, editing.preview.players)
            case "link":
                route = routes.Box(
                    ilha.new_game(box.game, seed=0, box=box).code(), editing.draft.title.strip()
                )
                self.services.browser.share(self.services.facts.link_to(route.address()))
                return None
            case "play":
                if box.changed:
                    editing.store()  # another tab may have deleted it
                return routes.Setup(box.game, editing.slot if box.changed else box.name)
