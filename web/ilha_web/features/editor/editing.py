"""The draft that is open, its history and its faults, and where the user is in it."""

from ilha import Box
from ilha.boxes.check import SOURCES
from ilha.core.box import shipped_box
from ilha.registry import rules_of
from ilha.text import Translator
from ilha_web.features.editor.commands import TypingPaused
from ilha_web.features.editor.fields import FocusRequest
from ilha_web.features.editor.history import History
from ilha_web.features.editor.preview import Preview
from ilha_web.storage.boxes.checking import check
from ilha_web.storage.boxes.draft import Draft
from ilha_web.storage.entries import new_slot
from ilha_web.ui.markup import Html
from ilha_web.ui.names import translator_for
from ilha_web.ui.notices import Notice
from ilha_web.ui.parts import Services

_PAUSE_MS = 400  # after the last key, before the board is drawn again


class Editing:
    """The editor's state, which its screen, views and dialogs share."""

    def __init__(self, services: Services, game: str, slot: str = "") -> None:
        self.services = services
        self.drafts = services.store.drafts
        self.seek = FocusRequest()
        self.cards: dict[str, tuple[object, Html]] = {}
        self.shows_board = False  # in place of the form; a wide screen has room for both
        self.is_arranging = False  # so each card shows its tools
        self.open(game, slot)

    @property
    def draft(self) -> Draft:
        return self.history.draft

    @property
    def t(self) -> Translator:
        return translator_for(self.services.language, self.draft.game, labels=self.preview.box.labels())

    def tables(self) -> list[str]:
        """The names of the box's tables, those with the least certain source first."""
        tables = self.draft.shipped.tables
        return sorted(tables, key=lambda name: SOURCES.index(tables[name]["source"]))

    def open(self, game: str, slot: str = "") -> None:
        """Opens a draft, by default the latest. A new one is stored once something in it changes."""
        self._list_drafts(game)
        self.slot = slot or next(iter(self.saved), new_slot())
        title = self.drafts.unused_title(Translator(self.services.language, game), "editor.new-title")
        self.history = History(self.saved.get(self.slot) or Draft.of(shipped_box(rules_of(game)), title))
        self.verdict = check(self.draft)
        self.preview = Preview(self.verdict.box or self.draft.shipped)
        self.opened = self.tables()[0]  # the table whose fields show
        self.done = self.edited = ""  # the last step, in words; the path of the last field typed in

    def refresh(self) -> None:
        """Takes up another tab's changes to this draft, which the next key would otherwise overwrite."""
        self._list_drafts(self.draft.game)
        if self.saved.get(self.slot, self.draft) != self.draft:
            self.history.record(self.saved[self.slot])
            self._check()

    def change(self, draft: Draft, typing_in: str = "") -> None:
        self.history.record(draft, typing_in)
        self.store()
        self.edited = typing_in

    def travel(self, *, back: bool) -> None:
        """Undoes or redoes a step, and opens the table that it changed so that the change is seen."""
        before = self.draft.forms
        self.history.undo() if back else self.history.redo()
        changed = (name for name in self.tables() if before.get(name) != self.draft.forms.get(name))
        self.opened = next(changed, self.opened)
        self.store()

    def store(self) -> None:
        """Saves and validates the draft, and warns if it could not be saved."""
        notices, had_error = self.services.notices, self.slot in self.drafts.write_errors
        self.drafts.put(self.slot, self.draft)
        if not had_error and (error := self.drafts.write_errors.get(self.slot)):
            notices.tell(Notice("storage", self.t.say(f"editor.{error}")))
        elif self.slot not in self.drafts.write_errors:
            notices.dismiss("storage")
        self.saved[self.slot] = self.draft
        self._check()

    def playable(self) -> Box | None:
        """The draft's box. If it has faults, this goes to the first and returns None."""
        if not self.verdict.box:
            self.find_fault()
            self.services.notices.tell_briefly(self.t.say("editor.fix-first"))
        return self.verdict.box

    def find_fault(self) -> None:
        """Moves the focus to the first fault, or else to the first unknown field."""
        order = self.tables()
        if paths := sorted(self.verdict.faults, key=lambda path: order.index(path.partition(".")[0])):
            self.opened, self.shows_board = paths[0].partition(".")[0], False
            self.go_to(f"entry-{paths[0]}")
        elif unknown_fields := self.draft.strays:
            self.opened, self.shows_board = unknown_fields[0].table or self.opened, False
            self.go_to(f"unknown-{unknown_fields[0].table}")

    def say_done(self, words: str) -> None:
        self.done = words
        self.services.browser.announce(words)

    def go_to(self, id_: str) -> None:
        self.seek = FocusRequest(id_, self.seek.serial + 1)

    def _list_drafts(self, game: str) -> None:
        self.saved = self.drafts.of_game(game)
        self.unreadable = self.drafts.unreadable()

    def _check(self) -> None:
        self.verdict, self.done, self.edited = check(self.draft), "", ""
        self.services.browser.later(TypingPaused().wire(), _PAUSE_MS)
