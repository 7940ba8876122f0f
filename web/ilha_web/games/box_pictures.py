"""The pictures that a game lends to the box editor."""

from ilha.boxes.schema import Word
from ilha.text import Translator
from ilha_web.storage.boxes.form import Entry
from ilha_web.ui.markup import Child


class BoxPictures:
    """Draws nothing. A game whose box has things worth a picture overrides these methods."""

    def of_word(self, shape: Word, word: str) -> Child:
        """The picture for one choice of a field."""
        return None

    def of_card(self, t: Translator, card: Entry) -> Child:
        """The picture for a row of a table."""
        return None

    def of_column(self, field: Entry) -> Child:
        """The picture for a field's label."""
        return None
