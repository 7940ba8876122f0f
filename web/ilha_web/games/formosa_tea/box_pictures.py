"""Formosa Tea's pieces, as pictures for the box editor's rows and fields."""

from ilha.boxes.schema import Word
from ilha.formosa_tea.rules.components import GRADES
from ilha.text import Translator
from ilha_web.games.box_pictures import BoxPictures
from ilha_web.games.formosa_tea.pictures import portrait
from ilha_web.storage.boxes.form import Entry
from ilha_web.ui.markup import Child
from ilha_web.ui.widgets import sprite

_SPRITES = {"effect-name": "ft-effect-", "tea": "ft-cube-"}


class TeaPictures(BoxPictures):
    """Pictures of effects, teas, events, merchants and grades."""

    def of_word(self, shape: Word, word: str) -> Child:
        is_pictured = word and word in shape.words and shape.vocabulary in _SPRITES
        return sprite(_SPRITES[shape.vocabulary] + word) if is_pictured else None

    def of_card(self, t: Translator, card: Entry) -> Child:
        if card.table == "events":
            name = card.value["name"]
            return sprite(f"ft-event-{name if t.knows(f'history.{name}') else 'other'}")
        return card.table == "merchants" and portrait(card.number or 0)

    def of_column(self, field: Entry) -> Child:
        if field.key == "grade" and field.number:
            return sprite(f"ft-grade-{GRADES[field.number - 1]}")
        return ".wants." in field.path and sprite(f"ft-chest-{field.key}")
