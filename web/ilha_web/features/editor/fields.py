"""Draws a table's form from its shapes."""

from dataclasses import dataclass

from ilha.boxes.schema import LONGEST_NAME, Flag, Name, Row, Struct, Whole, Word
from ilha.core.box import LABEL
from ilha.core.message import Reason
from ilha.text import Translator
from ilha_web.features.editor import commands as do
from ilha_web.features.editor.labels import fault_words, label, name_label, word_label
from ilha_web.games.registry import extras_of
from ilha_web.platform.wire import Command
from ilha_web.storage.boxes.draft import Draft
from ilha_web.storage.boxes.form import Entry, word_and_number
from ilha_web.ui.markup import Child, Html, classes, h
from ilha_web.ui.widgets import button, checkbox, icon, select, text_field, tool

# A typed name is stored with this prefix, so that its input stays even when the text equals a known name.
OWN_NAME = " "
_IN_A_RUN = {"enterkeyhint": "next"}  # see static/js/next-field.js


@dataclass(frozen=True)
class FocusRequest:
    """Where the page should put the focus. It does so whenever `serial` changes."""

    id: str = ""
    serial: int = 0

    def on(self, id_: str) -> dict[str, object]:
        return {"id": id_, "data_seek": self.serial if id_ == self.id else None}


@dataclass(frozen=True)
class Fields:
    """Draws the inputs for one table of a draft, with their faults."""

    t: Translator
    draft: Draft
    faults: dict[str, Reason]
    seek: FocusRequest
    cards: dict[str, tuple[object, Html]]  # as last drawn, by path

    def table(self, entry: Entry) -> Child:
        return h(".entries", self._contents(entry))

    def _contents(self, entry: Entry) -> Child:
        shape, parts = entry.shape, entry.parts()
        if not isinstance(shape, Row) or shape.least == shape.most:
            return [self._entry(part) for part in parts]
        t, has_cards = self.t, isinstance(shape.item, Struct)
        shown = self._rows(parts, shape) if has_cards else [self._entry(part) for part in parts]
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

    def _rows(self, cards: list[Entry], row: Row) -> Html:
        """Cards that fit on one line share their labels, as the heads of columns."""
        fields = cards[0].fields() if cards else []
        choices = sum(not isinstance(field.shape, Whole) for field in fields)
        is_lined = choices <= 1 or choices == len(fields)
        heads = (
            h(
                ".entry",
                extras_of(self.t.game).box_pictures.of_column(one),
                label(self.t, one),
                also=_kind(one),
            )
            for one in fields
        )
        return h(
            ".rows",
            is_lined and h(".card-row.heads", h("span.face"), heads, aria_hidden=True),
            (self._card(card, row, len(cards)) for card in cards),
            also=classes(lined=is_lined),
        )

    def _card(self, entry: Entry, row: Row, length: int) -> Html:
        """Drawn again only when it has changed, since there may be dozens and every key repaints."""
        path = entry.path
        faults = [(at, fault) for at, fault in self.faults.items() if at.startswith(path)]
        key = (entry.value, length, faults, path in self.seek.id and self.seek, self.t.language)
        if path not in self.cards or self.cards[path][0] != key:
            self.cards[path] = key, self._row(entry, self._tools(entry, row, length))
        return self.cards[path][1]

    def _row(self, card: Entry, tools: Html) -> Html:
        def message(entry: Entry) -> Child:
            if entry.is_field or entry is card or entry.path not in self.faults:
                return self._message(entry)
            return h(".between", self._message(entry), tabindex=-1, **self._common(entry))

        return h(
            ".card-row",
            h(
                "span.face",
                extras_of(self.t.game).box_pictures.of_card(self.t, card),
                h("span", card.number),
                aria_hidden=True,
            ),
            (self._field(field) for field in card.fields() if _is_shown(card, field)),
            tools,
            map(message, card.walk()),
            role="group",
            aria_label=label(self.t, card),
            tabindex=-1,
            **self._common(card),
        )

    def _entry(self, entry: Entry) -> Child:
        if entry.is_field:
            return [self._field(entry), self._message(entry)]
        legend, contents = h("legend", label(self.t, entry)), h(".entries", self._contents(entry))
        return h("fieldset", legend, contents, self._message(entry), tabindex=-1, **self._common(entry))

    def _message(self, entry: Entry) -> Child:
        fault = self.faults.get(entry.path)
        return fault is not None and h(
            "p.fault",
            icon("warning"),
            fault_words(self.t, self.draft, entry, fault),
            id=f"fault-{entry.path}",
        )

    def _common(self, entry: Entry) -> dict[str, object]:
        described = f"fault-{entry.path}" if entry.path in self.faults else None
        return self.seek.on(f"entry-{entry.path}") | {"aria_describedby": described}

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

    def _field(self, entry: Entry) -> Html:
        common = self._common(entry) | {"aria_invalid": entry.path in self.faults or None}
        shape, name = entry.shape, label(self.t, entry)
        control: Child
        if isinstance(shape, Flag):
            return checkbox(do.SetFlag(entry.path, entry.value), name, **common)
        common |= _IN_A_RUN
        if isinstance(shape, Word):
            control = self._word(entry, shape, common)
        elif isinstance(shape, Name):
            control = self._name(entry, shape, common)
        else:
            assert isinstance(shape, Whole)
            hint = "0" if entry.is_optional else None
            control = _number(do.SetText(entry.path, entry.value), shape.least, placeholder=hint, **common)
        return h(".entry", h("label", name, for_=common["id"]), h(".control", control), also=_kind(entry))

    def _word(self, entry: Entry, shape: Word, common: dict[str, object]) -> Child:
        t, (word, number) = self.t, word_and_number(shape, entry.value)
        options = {each: word_label(t, shape, each) for each in (*shape.words, word)}
        picture = extras_of(self.t.game).box_pictures.of_word(shape, word)
        if word not in shape.counted:
            return [picture, select(do.SetWord(entry.path, word), options, **common)]
        about = t.say("editor.amount", word=options[word])
        amount = common | {"id": f"amount-{entry.path}", "aria_label": about}
        return [
            picture,
            select(do.SetWord(entry.path, word), options, id=common["id"], **_IN_A_RUN),
            _number(do.SetAmount(entry.path, number), 1, **amount),
        ]

    def _name(self, entry: Entry, shape: Name, common: dict[str, object]) -> Child:
        t = self.t
        if not shape.known:
            return text_field(
                do.SetText(entry.path, entry.value), also="own-name", maxlength=LONGEST_NAME, **common
            )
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


def _kind(field: Entry) -> str:
    return "whole" if isinstance(field.shape, Whole) else "choice"


def _is_shown(card: Entry, field: Entry) -> bool:
    """Whether to draw a field. An empty label is hidden, since the name serves as the label."""
    return field.key != LABEL or bool(field.value)


def _number(command: Command, least: int, **attributes: object) -> Html:
    """A number input.

    It is not type=number, which hides invalid text. A phone's number pad has no minus sign, so it is used
    only where none is needed.
    """
    more = {"inputmode": None if least < 0 else "numeric", "maxlength": 20}
    return text_field(command, also="number", **more, **attributes)
