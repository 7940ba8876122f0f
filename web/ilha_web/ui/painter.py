"""Works out which regions of the page have changed."""

from typing import NamedTuple

from ilha_web.ui.markup import Frame, Html, Region, group

ROOT = "app"
_REMEMBERED = 3  # drawings of each region, since many go to and fro, as when a row of spots is lit


class _Drawn(NamedTuple):
    inputs: object
    markup: Html


class Painter:
    def __init__(self) -> None:
        self._drawn: dict[str, list[_Drawn]] = {}  # the one on the page first

    def patches(self, page: Html) -> list[tuple[str, str]]:
        """Each changed region's id and children, outer ones first. If drawing fails, none counts."""
        drawn: dict[str, list[_Drawn]] = {}
        found: list[tuple[str, str]] = []

        def visit(region: Region) -> None:
            known = self._drawn.get(region.id, [])
            for now in known:
                if now.inputs == region.inputs:
                    break
            else:
                now = _Drawn(region.inputs, group(region.draw()))
            markup = now.markup
            if not known or now is not known[0]:
                if not known or markup != known[0].markup:
                    found.append((region.id, str(markup)))
                known = [now, *(one for one in known if one is not now)][:_REMEMBERED]
            drawn[region.id] = known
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
