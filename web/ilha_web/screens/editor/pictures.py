"""The pieces' own pictures, for the editor's rows and fields."""

from ilha.boxes.schema import Word
from ilha.formosa_tea.rules.components import GRADES
from ilha.text import Translator
from ilha_web.games.formosa_tea.pictures import portrait
from ilha_web.library.boxes.form import Entry
from ilha_web.ui.markup import Child
from ilha_web.ui.widgets import sprite

EFFECTS = "effect-name"
_SPRITES = {EFFECTS: "ft-effect-", "tea": "ft-cube-"}


def of_word(shape: Word, word: str) -> Child:
    is_pictured = word and word in shape.words and shape.vocabulary in _SPRITES
    return sprite(_SPRITES[shape.vocabulary] + word) if is_pictured else None


def of_card(t: Translator, card: Entry) -> Child:
    if card.table == "events":
        name = card.value["name"]
        return sprite(f"ft-event-{name if t.knows(f'history.{name}') else 'other'}")
    return card.table == "merchants" and portrait(card.number or 0)


def of_column(field: Entry) -> Child:
    if field.key == "grade" and field.number:
        return sprite(f"ft-grade-{GRADES[field.number - 1]}")
    return ".wants." in field.path and sprite(f"ft-chest-{field.key}")
