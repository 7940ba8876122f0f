"""Cuts the display face down to the letters that the page's titles and names use."""

import io
import string

from fontTools import subset
from fontTools.ttLib import TTFont

from ilha.text import catalogue, languages
from ilha_tools.site import cache, vendor
from ilha_tools.site.archives import Files

# The package divides the face by script.
_SCRIPTS = ("latin", "chinese-traditional")
_DISPLAYED_KEYS = ("title", "name")


def assets() -> Files:
    """The cut fonts, by asset path."""
    text = displayed_letters()
    return {f"fonts/display-{script}.woff": _cut(script, text) for script in _SCRIPTS}


def displayed_letters() -> str:
    """ASCII, and every letter of the sentences whose keys end in `title` or `name`, in any language."""
    sentences = (
        sentence
        for language in languages()
        for key, sentence in catalogue(language).sentences.items()
        if key.endswith(_DISPLAYED_KEYS)
    )
    return "".join(sorted(set(string.printable).union(*sentences)))


def _cut(script: str, text: str) -> bytes:
    def make() -> bytes:
        whole = vendor.files(vendor.HUNINN)[f"files/huninn-{script}-400-normal.woff"]
        font, cut = TTFont(io.BytesIO(whole), recalcTimestamp=False), io.BytesIO()
        subsetter = subset.Subsetter(subset.Options(hinting=False))
        subsetter.populate(text=text)
        subsetter.subset(font)
        font.save(cut)
        return cut.getvalue()

    return cache.remembered(cache.digest(vendor.HUNINN.sha256, script, text), make)
