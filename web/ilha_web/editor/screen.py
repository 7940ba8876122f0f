"""The editor: which draft is open, and what each control does to it."""

from binascii import a2b_base64
from dataclasses import replace
from typing import TYPE_CHECKING, Any

import tomli_w

from ilha import BadBox, Box
from ilha.boxes.check import SOURCES
from ilha.boxes.file import read_box
from ilha.boxes.schema import Row, Word
from ilha.core.box import shipped_box
from ilha.registry import rules_of
from ilha.text import Speaker
from ilha_web.editor import layout
from ilha_web.editor.checking import check
from ilha_web.editor.dialogs import Differences, FileRefused
from ilha_web.editor.draft import LONGEST_TITLE, Draft
from ilha_web.editor.fields import OWN_NAME, Seek
from ilha_web.editor.form import blank, word_and_number
from ilha_web.editor.history import History
from ilha_web.editor.labels import fault_words, label
from ilha_web.editor.preview import Preview
from ilha_web.markup import Html
from ilha_web.parts import Notice, Screen
from ilha_web.saves import new_slot

if TYPE_CHECKING:
    from ilha_web.app import App

_SETTLE_MS = 400  # after the last key, before the board is drawn again


class Editor(Screen):
    def __init__(self, app: "App", game: str, slot: str = "") -> None:
        super().__init__(app)
        self.drafts = app.drafts
        self.seek = Seek()
        self.opened = ""  # the table whose fields show
        self.cards: dict[str, tuple[object, Html]] = {}
        self.shows_board = False  # in place of the form; a wide screen has room for both
        self._deleted: tuple[str, Draft] | None = None
        self._open(game, slot)

    @property
    def draft(self) -> Draft:
        return self.history.draft

    @property
    def t(self) -> Speaker:
        return Speaker(self.app.language, self.draft.game)

    def title(self) -> str:
        return self.t.say("home.own-box")

    def render(self) -> Html:
        return layout.editor(self)

    def tables(self) -> list[str]:
        """The least certain first."""
        tables = self.draft.shipped.tables
        return sorted(tables, key=lambda name: SOURCES.index(tables[name]["source"]))

    # Drafts and files

    def set_game(self, _: str, game: str) -> None:
        self._open(game)

    def set_draft(self, _: str, slot: str) -> None:
        self._open(self.draft.game, slot)

    def do_new(self, _: str) -> None:
        self._open(self.draft.game, new_slot())
        self._go_to("box-title")

    def do_delete(self, _: str) -> None:
        t, self._deleted = self.t, (self.slot, self.draft)
        said = t.say("editor.deleted", title=self.draft.title)
        self.drafts.delete(self.slot)
        self._open(self.draft.game)
        self.app.tell(Notice("deleted", said, t.say("table.undo"), "restore"))

    def do_restore(self, _: str) -> None:
        if self._deleted:
            (slot, draft), self._deleted = self._deleted, None
            self.drafts.put(slot, draft)
            self._open(draft.game, slot)
            self.app.do_dismiss("deleted")

    def set_import(self, file: str, contents: str) -> None:
        try:
            box = read_box(a2b_base64(contents))
        except BadBox as refusal:
            self.app.open(FileRefused(self.app, file, refusal))
            return
        self._open(box.game, self.drafts.keep(box, file.removesuffix(".txt").removesuffix(".toml")))
        self.app.tell_briefly(self.t.say("editor.imported", title=self.draft.title, count=len(box.changed)))

    def do_export(self, _: str) -> None:
        if box := self._playable():
            heading = {"game": box.game, "version": box.version, "extends": box.name}
            name = self.draft.title.strip() or box.game
            self.app.browser.download(f"{name}.toml", tomli_w.dumps(heading | box.tables))

    def on_storage(self, _: str, __: str) -> None:
        """Takes up another tab's changes to this draft, which the next key would otherwise overwrite."""
        self._list_drafts(self.draft.game)
        if self.saved.get(self.slot, self.draft) != self.draft:
            self.history.record(self.saved[self.slot])
            self._check()

    # Values

    def set_title(self, _: str, title: str) -> None:
        self._change(replace(self.draft, title=title[:LONGEST_TITLE]), "title")

    def set_extends(self, _: str, name: str) -> None:
        version = shipped_box(rules_of(self.draft.game), name).version
        self._change(replace(self.draft, extends=name, version=version))

    def set_text(self, path: str, text: str) -> None:
        self._change(self.draft.with_value(path, text), path)

    def set_own_name(self, path: str, name: str) -> None:
        self.set_text(path, OWN_NAME + name)

    def set_flag(self, path: str, ticked: str) -> None:
        self._change(self.draft.with_value(path, bool(ticked)))

    def set_word(self, path: str, word: str) -> None:
        shape, _, number = self._word_at(path)
        self.set_text(path, f"{word} {number or 1}" if word in shape.counted else word)

    def set_amount(self, path: str, number: str) -> None:
        self.set_text(path, f"{self._word_at(path)[1]} {number}")

    def do_add(self, path: str) -> None:
        row, items = self._list_at(path)
        if len(items) < row.most:
            self._change(self.draft.with_value(path, [*items, blank(row.item)]))
            self._go_to(f"entry-{path}.{len(items)}")

    def do_remove(self, path: str) -> None:
        parent, _, place = path.rpartition(".")
        (row, items), entry = self._list_at(parent), self.draft.entry(path)
        if len(items) > row.least:
            del items[int(place)]
            self._change(self.draft.with_value(parent, items))
            self._say_done(self.t.say("editor.removed", entry=label(self.t, entry)))
            if not entry.is_field and int(place) == len(items):
                self._go_to(f"add-{parent}")

    def do_earlier(self, path: str) -> None:
        self._move(path, -1, "earlier")

    def do_later(self, path: str) -> None:
        self._move(path, 1, "later")

    def do_reset(self, table: str) -> None:
        self._change(self.draft.without(table))
        self._say_done(self.t.say("editor.was-reset", entry=self.t.term("box-table", table)))
        self._go_to(f"table-{table}")

    def do_undo(self, _: str) -> None:
        self._travel(back=True)

    def do_redo(self, _: str) -> None:
        self._travel(back=False)

    # Looking and playing

    def do_table(self, name: str) -> None:
        self.opened = "" if name == self.opened else name
        self._go_to(f"table-{name}")

    def do_find_fault(self, _: str) -> None:
        order = self.tables()
        if paths := sorted(self.verdict.faults, key=lambda path: order.index(path.partition(".")[0])):
            self.opened, self.shows_board = paths[0].partition(".")[0], False
            self._go_to(f"entry-{paths[0]}")

    def do_board(self, _: str) -> None:
        self.shows_board = not self.shows_board
        self._go_to("preview" if self.shows_board else f"table-{self.opened or self.tables()[0]}")

    def set_players(self, _: str, count: str) -> None:
        self.preview.players = int(count)

    def do_shuffle(self, _: str) -> None:
        self.preview.seed += 1

    def do_look_at(self, seat: str) -> None:
        self.preview.viewer = int(seat)

    def on_settled(self, _: str, __: str) -> None:
        self.preview.box = self.verdict.box or self.preview.box
        if fault := self.verdict.faults.get(self._edited):
            self.app.browser.announce(fault_words(self.t, self.draft, self.draft.entry(self._edited), fault))

    def do_rules(self, _: str) -> None:
        from ilha_web.dialogs.rules import RulesDialog

        if box := self._playable():
            self.preview.box = box
            self.app.open(RulesDialog(self.app, self.preview.game().setup))

    def do_differences(self, _: str) -> None:
        if box := self._playable():
            self.app.open(Differences(self.app, box, may_keep=False))

    def do_play(self, _: str) -> None:
        from ilha_web.screens.setup import SetupScreen

        if box := self._playable():
            if box.changed:
                self._store()  # another tab may have deleted it
            choice = self.slot if box.changed else box.name
            self.app.show(SetupScreen(self.app, box.game, box=choice))

    def _open(self, game: str, slot: str = "") -> None:
        """The latest draft if none is named. A new one is stored once something in it changes."""
        self._list_drafts(game)
        self.slot = slot or next(iter(self.saved), new_slot())
        title = self.drafts.unused_title(Speaker(self.app.language, game), "editor.new-title")
        self.history = History(self.saved.get(self.slot) or Draft.of(shipped_box(rules_of(game)), title))
        self.verdict = check(self.draft)
        self.preview = Preview(self.verdict.box or self.draft.shipped)
        self.opened = self.tables()[0]
        self.done = self._edited = ""  # the last step, in words; the path of the last field typed in

    def _list_drafts(self, game: str) -> None:
        self.saved = self.drafts.of_game(game)
        self.unreadable = self.drafts.unreadable()

    def _change(self, draft: Draft, typing_in: str = "") -> None:
        self.history.record(draft, typing_in)
        self._store()
        self._edited = typing_in

    def _travel(self, *, back: bool) -> None:
        """Opens the table in which the step was made, so that nothing changes out of sight."""
        before = self.draft.forms
        self.history.undo() if back else self.history.redo()
        changed = (name for name in self.tables() if before.get(name) != self.draft.forms.get(name))
        self.opened = next(changed, self.opened)
        self._store()

    def _store(self) -> None:
        had_trouble = self.slot in self.drafts.trouble
        self.drafts.put(self.slot, self.draft)
        if not had_trouble and (trouble := self.drafts.trouble.get(self.slot)):
            self.app.tell(Notice("storage", self.t.say(f"editor.{trouble}")))
        elif self.slot not in self.drafts.trouble:
            self.app.do_dismiss("storage")
        self.saved[self.slot] = self.draft
        self._check()

    def _check(self) -> None:
        self.verdict, self.done, self._edited = check(self.draft), "", ""
        self.app.browser.later("settled", _SETTLE_MS)

    def _playable(self) -> Box | None:
        """If there is none, leads to the first thing to fix."""
        if not self.verdict.box:
            self.do_find_fault("")
            self.app.tell_briefly(self.t.say("editor.fix-first"))
        return self.verdict.box

    def _move(self, path: str, by: int, control: str) -> None:
        parent, _, place = path.rpartition(".")
        items, target = self._list_at(parent)[1], int(place) + by
        if 0 <= target < len(items):
            items.insert(target, items.pop(int(place)))
            self._change(self.draft.with_value(parent, items))
            self._say_done(
                self.t.say("editor.moved", entry=label(self.t, self.draft.entry(f"{parent}.{target}")))
            )
            self._go_to(f"{control}-{parent}.{target}")

    def _list_at(self, path: str) -> tuple[Row, list[Any]]:
        entry = self.draft.entry(path)
        assert isinstance(entry.shape, Row)
        return entry.shape, list(entry.value)

    def _word_at(self, path: str) -> tuple[Word, str, str]:
        entry = self.draft.entry(path)
        assert isinstance(entry.shape, Word)
        return entry.shape, *word_and_number(entry.shape, entry.value)

    def _say_done(self, words: str) -> None:
        self.done = words
        self.app.browser.announce(words)

    def _go_to(self, id_: str) -> None:
        self.seek = Seek(id_, self.seek.serial + 1)
