"""Finds words in a manual, in whichever language they are typed."""

import re
from html import unescape

from ilha.boxes.schema import plain
from ilha.core.rules import Setup
from ilha.text import Translator, languages
from ilha_web.games.manual import Chapter, Manual
from ilha_web.games.registry import manual_of
from ilha_web.ui.markup import Html, group, h
from ilha_web.ui.names import translator_for

LONGEST_QUERY = 60
SET_UP = "set-up"
_TAG = re.compile(r"(<[^>]*>)")
_SOURCE_TAG = re.compile(r"<small.*?</small>")  # it may stand in the middle of a phrase


def searched(t: Translator, manual: Manual) -> list[Chapter]:
    """What a search looks through: the rules, and the set-up as one more chapter."""
    steps = h("ol", (h("li", step, " ") for step in manual.set_up))
    return [*manual.chapters, Chapter(SET_UP, t.say("rules.set-up"), steps)]


class Index:
    """The plain text of a manual's chapters in every language, for searching."""

    def __init__(self, setup: Setup) -> None:
        translators = (
            translator_for(language, setup.rules.name, labels=setup.box.labels()) for language in languages()
        )
        self._texts = [(one.id, _text(one)) for t in translators for one in searched(t, manual_of(t, setup))]

    def find(self, query: str) -> set[str]:
        """The ids of the chapters that hold all its words in any one language."""
        words = _words(query)
        return {id_ for id_, text in self._texts if all(word in text for word in words)}


def highlighted(markup: Html, query: str) -> Html:
    """The markup with each word of the query wrapped in <mark>."""
    wanted = re.compile(f"({'|'.join(map(re.escape, _words(query)))})", re.IGNORECASE)

    def lit(text: str) -> Html:
        pieces = enumerate(wanted.split(unescape(text)))
        return group(h("mark", piece) if at % 2 else piece for at, piece in pieces)

    return group(Html(part) if at % 2 else lit(part) for at, part in enumerate(_TAG.split(markup)))


def is_blank(query: str) -> bool:
    return not _words(query)


def _words(query: str) -> list[str]:
    return plain(query[:LONGEST_QUERY]).replace("'", "’").split()


def _text(chapter: Chapter) -> str:
    tags = _TAG.sub(" ", "".join(_SOURCE_TAG.findall(chapter.body)))
    return unescape(f"{chapter.heading} {_TAG.sub('', _SOURCE_TAG.sub('', chapter.body))} {tags}").lower()
