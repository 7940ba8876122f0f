"""Plain words for a form's entries, values and faults."""

from collections.abc import Iterable

from ilha.boxes.schema import Flag, Name, Word
from ilha.core.message import Reason
from ilha.text import Translator
from ilha_web.storage.boxes.checking import path_of
from ilha_web.storage.boxes.draft import Draft
from ilha_web.storage.boxes.form import Entry, word_and_number


def label(t: Translator, entry: Entry) -> str:
    """The label of a table, a field or a list's item."""
    if entry.path == entry.table:
        return t.term("box-table", entry.table)
    if entry.number is None:
        keys = f"editor.label.{entry.table}-{entry.key}", f"editor.label.{entry.key}"
    else:
        keys = f"editor.place.{entry.key}-{entry.number}", f"editor.place.{entry.key}"
    return t.say(keys[0] if t.knows(keys[0]) else keys[1], number=entry.number)


def labels(t: Translator, trail: Iterable[Entry]) -> str:
    return " › ".join(label(t, entry) for entry in trail)


def word_label(t: Translator, shape: Word, word: str) -> str:
    if word not in shape.words:
        return word
    return t.say(f"editor.{shape.vocabulary}.{word.replace(' ', '-')}" if word else "editor.nothing")


def name_label(t: Translator, shape: Name, name: str) -> str:
    """A known name, translated and capitalised. Any other name is returned as it was typed."""
    if name not in shape.known:
        return name
    term = t.term(shape.vocabulary, name)
    return term[:1].upper() + term[1:]


def value_words(t: Translator, entry: Entry) -> str:
    """An entry's value in words. A group lists its parts."""
    shape, value = entry.shape, entry.value
    if isinstance(shape, Flag):
        return t.say("editor.yes" if value else "editor.no")
    if isinstance(shape, Word):
        word, number = word_and_number(shape, value)
        said = word_label(t, shape, word)
        return t.say("editor.counted", word=said, number=number) if number else said
    if isinstance(shape, Name):
        return name_label(t, shape, value)
    if entry.is_field:
        return str(value or 0)
    said_parts = (
        t.say("editor.field" if part.is_field else "editor.group", label=label(t, part), value=words)
        for part in entry.parts()
        if part.value != "" and (words := value_words(t, part))
    )
    return t.join(said_parts)


def fault_words(t: Translator, draft: Draft, entry: Entry, fault: Reason) -> str:
    """A fault's message, with the form's labels in place of the file's keys."""
    values = fault.values() | {"entry": label(t, entry)}
    if "other" in values:
        values["other"] = labels(t, draft.trail(path_of(values["other"])))
    if isinstance(entry.shape, Word) and "allowed" in values:
        allowed = (word_label(t, entry.shape, word) for word in entry.shape.words)
        key = "editor.fault.not-listed" if entry.value else "editor.fault.not-chosen"
        return t.say(key, **values | {"allowed": t.join(allowed)})
    key = f"editor.{fault.message_key()}"
    return t.say(key if t.knows(key) else fault.message_key(), **values)
