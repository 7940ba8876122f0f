"""The page: screens as pure functions of the engine's values, and the glue that shows them."""

from pathlib import Path

from ilha.text.catalogue import add_words

add_words(Path(__file__).parent)
