"""Draws a table's form from its shapes."""

from dataclasses import dataclass

from ilha.boxes.schema import LONGEST_NAME, Flag, Name, Record, Row, Whole, Word
from ilha.core.message import Reason
from ilha.text import Speaker
from ilha_web.library.boxes.draft import Draft
from ilha_web.library.boxes.form import Entry, word_and_number
from ilha_web.platform.wire import Command
from ilha_web.screens.editor import commands as do
from ilha_web.screens.editor.labels import fault_words, label, name_label, word_label
from ilha_web.ui.markup import Child, Html, classes, group, h
from ilha_web.ui.widgets import button, checkbox, icon, select, sprite, text_field, tool

# An own name is held after a space, so that its field stays while the text passes through a known name.
OWN_NAME = " "
EFFECTS = "effect-name"
_SPRITES = {EFFECTS: "ft-effect-", "tea": "ft-cube-"}


@dataclass(frozen=True)
class Seek:
    """Where the page should put the focus. It does so whenever `serial` changes."""

    id: str = ""
    serial: int = 0

    def on(self, id_: str) -> dict[str, object]:
        return {"id": id_, "data_seek": self.serial if id_ == self.id else None}


@dataclass(frozen=True)
class Fields:
    t: Speaker
    draft: Draft
    faults: dict[str, Reason]
    seek: Seek
    cards: dict[str, tuple[object, Html]]  # as last drawn, by path

    def table(self, entry: Entry) -> Child:
        return h(".entries", self._contents(entry))

    def _contents(self, entry: Entry) -> Child:
        shape, parts = entry.shape, entry.parts()
        if not isinstance(shape, Row) or shape.least == shape.most:
            return [self._entry(part) for part in parts]
        t, has_cards = self.t, isinstance(shape.item, Record)
        shown = [self._card(part, shape, len(parts)) if has_cards else self._entry(part) for part in parts]
        add = button(
            do.AddEntry(entry.path),
            icon("plus"),
            t.say(f"editor.add.{shape.counts}"),
            aria_disabled=len(parts) == shape.most,
            **self.seek.on(f"add-{entry.path}"),
        )
        shorten = not has_cards and button(
            do.RemoveEntry(f"{entry.path}.{len(parts) - 1}"),
            icon("minus"),
            t.say("editor.remove-last"),
            aria_disabled=len(parts) == shape.least,
        )
        limits = t.say("editor.length", count=len(parts), least=shape.least, most=shape.most)
        return [shown, h(".row.lengthen", add, shorten, h("span.small", limits))]

    def _card(self, entry: Entry, row: Row, length: int) -> Html:
        """Drawn again only when it has changed, since there may be dozens and every key repaints."""
        path = entry.path
        faults = [(at, fault) for at, fault in self.faults.items() if at.startswith(path)]
        key = (entry.value, length, faults, path in self.seek.id and self.seek, self.t.language)
        if path not in self.cards or self.cards[path][0] != key:
            self.cards[path] = key, group(self._entry(entry, self._tools(entry, row, length)))
        return self.cards[path][1]

    def _entry(self, entry: Entry, tools: Child = None) -> Child:
        t, path, fault = self.t, entry.path, self.faults.get(entry.path)
        message = fault is not None and h(
            "p.fault", icon("warning"), fault_words(t, self.draft, entry, fault), id=f"fault-{path}"
        )
        common = self.seek.on(f"entry-{path}") | {"aria_describedby": fault and f"fault-{path}"}
        if entry.is_field:
            return [self._field(entry, common | {"aria_invalid": fault and True}), message]
        return h(
            "fieldset",
            h("legend", label(t, entry)),
            tools,
            h(".entries", self._contents(entry)),
            message,
            also=classes(movable=tools),
            tabindex=-1,
            **common,
        )

    def _tools(self, entry: Entry, row: Row, length: int) -> Html:
        t, name = self.t, label(self.t, entry)
        actions = (
            (do.MoveEntry(entry.path, "earlier"), "earlier", "up", entry.number == row.first),
            (do.MoveEntry(entry.path, "later"), "later", "down", entry.number == row.first + length - 1),
            (do.RemoveEntry(entry.path), "remove", "trash", length == row.least),
        )
        tools = (
            tool(
                command,
                picture,
                t.say(f"editor.{action}", entry=name),
                aria_disabled=is_barred,
                **self.seek.on(f"{action}-{entry.path}"),
            )
            for command, action, picture, is_barred in actions
        )
        return h(".tools", tools)

    def _field(self, entry: Entry, common: dict[str, object]) -> Html:
        shape, name = entry.shape, label(self.t, entry)
        control: Child
        if isinstance(shape, Flag):
            return checkbox(do.SetFlag(entry.path, entry.value), name, **common)
        if isinstance(shape, Word):
            control = self._word(entry, shape, common)
        elif isinstance(shape, Name):
            control = self._name(entry, shape, common)
        else:
            assert isinstance(shape, Whole)
            hint = "0" if entry.is_optional else None
            control = _number(do.SetText(entry.path, entry.value), shape.least, placeholder=hint, **common)
        kind = "whole" if isinstance(shape, Whole) else "choice"
        return h(".entry", h("label", name, for_=common["id"]), h(".control", control), also=kind)

    def _word(self, entry: Entry, shape: Word, common: dict[str, object]) -> Child:
        t, (word, number) = self.t, word_and_number(shape, entry.value)
        options = {each: word_label(t, shape, each) for each in shape.words}
        picture = word and shape.vocabulary in _SPRITES and sprite(_SPRITES[shape.vocabulary] + word)
        if word not in shape.counted:
            return [picture, select(do.SetWord(entry.path, word), options, **common)]
        about = t.say("editor.amount", word=options[word])
        amount = common | {"id": f"amount-{entry.path}", "aria_label": about}
        return [
            picture,
            select(do.SetWord(entry.path, word), options, id=common["id"]),
            _number(do.SetAmount(entry.path, number), 1, **amount),
        ]

    def _name(self, entry: Entry, shape: Name, common: dict[str, object]) -> Child:
        t = self.t
        options = {name: name_label(t, shape, name) for name in shape.known}
        options[OWN_NAME] = t.say("editor.own-name")
        if entry.value in shape.known:
            return select(do.SetText(entry.path, entry.value), options, **common)
        typed = text_field(
            do.SetOwnName(entry.path, entry.value.removeprefix(OWN_NAME)),
            also="own-name",
            maxlength=LONGEST_NAME,
            placeholder=t.say("editor.type-name"),
            aria_label=t.say("editor.type-name"),
            **common | {"id": f"name-{entry.path}"},
        )
        return [select(do.SetText(entry.path, OWN_NAME), options, id=common["id"]), typed]


def _number(command: Command, least: int, **attributes: object) -> Html:
    """Not type=number, which hides from us what it cannot read. A phone's number pad has no minus sign."""
    more = {"inputmode": None if least < 0 else "numeric", "maxlength": 20}
    return text_field(command, also="number", **more, **attributes)
