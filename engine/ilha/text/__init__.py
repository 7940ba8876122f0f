"""The message catalogues, and the `Translator` that turns an event, reason or move into a sentence."""

from ilha.text.catalogue import Catalogue, catalogue, languages
from ilha.text.translator import Translator

__all__ = ["Catalogue", "Translator", "catalogue", "languages"]
