"""Works out which regions of the page have changed."""

from typing import NamedTuple

from ilha_web.ui.markup import Frame, Html, Region, group

ROOT = "app"


class _Drawn(NamedTuple):
    inputs: object
    markup: Html


class Painter:
    def __init__(self) -> None:
        self._drawn: dict[str, _Drawn] = {}

    def patches(self, page: Html) -> list[tuple[str, str]]:
        """Each changed region's id and children, outer ones first. If drawing fails, none counts."""
        drawn: dict[str, _Drawn] = {}
        found: list[tuple[str, str]] = []

        def visit(region: Region) -> None:
            last = self._drawn.get(region.id)
            markup = last.markup if last and last.inputs == region.inputs else group(region.draw())
            if last is None or markup != last.markup:
                found.append((region.id, str(markup)))
            drawn[region.id] = _Drawn(region.inputs, markup)
            for inner in markup.regions if isinstance(markup, Frame) else ():
                visit(inner)

        visit(Region(ROOT, lambda: page, object()))
        self._drawn = drawn
        return found


def filled(markup: Html) -> Html:
    """With every region drawn in its place, for a page that will not be painted again."""
    text = str(markup)
    for region in markup.regions if isinstance(markup, Frame) else ():
        opening = f' id="{region.id}" data-region="">'
        text = text.replace(opening, opening + filled(group(region.draw())), 1)
    return Html(text)
