"""Writes a manual's sentences, and marks whatever in them is not known to be the publisher's.

In a sentence, `[tiger: words]` marks the words with the source of the box's table `tiger`, and
`[ruling: words]` with that source itself.
"""

import re
from collections.abc import Mapping

from ilha import Box
from ilha.text import Translator
from ilha_web.games.manual import Chapter, illustrated
from ilha_web.ui.markup import Child, Html, group, h

MARKED_SOURCES = ("provisional", "ruling", "reported", "own")
_MARKED = re.compile(r"\[([a-z]+): ([^\]]*)\]")


def source_tag(t: Translator, source: str) -> Html:
    """A source's name as a label, for a heading or a key."""
    return h("small.source", t.say(f"editor.source.{source}"), also=source)


def source_note_id(source: str) -> str:
    """The id of the popover that explains a source. The rules' key to the marks holds these popovers."""
    return f"source-{source}"


def _source_mark(t: Translator, source: str) -> Html:
    """A footnote's sign, which opens its note. A popover needs no script, so the static pages have it too."""
    name = h("small.sr-only", f" ({t.say(f'editor.source.{source}')})")
    return h("button.source-mark", name, type="button", popovertarget=source_note_id(source))


class Writer:
    def __init__(self, t: Translator, box: Box, values: Mapping[str, object]) -> None:
        self._t, self._box, self._values = t, box, values

    def marked(self, table: str, words: Child) -> Html:
        source = self._box.tables[table]["source"] if table in self._box.tables else table
        if source == "documented":
            return group(words)
        return h("span.marked", words, _source_mark(self._t, source), also=source)

    def sentence(self, key: str) -> Html:
        first, *rest = _MARKED.split(self._t.say(f"manual.{key}", **self._values))
        pieces = zip(rest[::3], rest[1::3], rest[2::3], strict=True)
        return group(first, ([self.marked(table, words), after] for table, words, after in pieces))

    def paragraph(self, key: str) -> Html:
        return h("p", self.sentence(key))

    def lines(self, *pairs: str) -> Html:
        """Each is a sprite and a key."""
        return illustrated((picture, self.sentence(key)) for picture, key in map(str.split, pairs))

    def chapters(self, bodies: Mapping[str, Child]) -> list[Chapter]:
        return [Chapter(id_, self._t.say(f"chapter.{id_}"), group(body)) for id_, body in bodies.items()]
