"""The message catalogues, and the one function that puts an event, reason or move into words."""

from ilha.text.catalogue import Catalogue, catalogue, languages
from ilha.text.translator import Translator

__all__ = ["Catalogue", "Translator", "catalogue", "languages"]
