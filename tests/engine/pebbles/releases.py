from contextlib import ExitStack, contextmanager
from unittest.mock import patch

from engine.pebbles import WORDS, first, second
from ilha.registry import GAMES
from ilha.text import catalogue

DEFINITIONS = {"first": first.DEFINITION, "second": second.DEFINITION}


@contextmanager
def release(name="first", words=WORDS):
    """Add the `first` or `second` release of Pebbles to the games, and its words to the catalogues."""
    with ExitStack() as patches:
        patches.enter_context(patch.dict(GAMES, pebbles=lambda: DEFINITIONS[name]))
        for language, sentences in words.items():
            own = {f"pebbles.{key}": sentence for key, sentence in sentences.items()}
            patches.enter_context(patch.dict(catalogue(language).sentences, own))
        yield
