"""Works out which regions and pieces of the page have changed."""

from collections.abc import Iterable
from typing import NamedTuple, TypeAlias

from ilha_web.ui.markup import Child, Frame, Html, Piece, Region, group

ROOT = "app"
_REMEMBERED = 3  # Drawings of each region, since many go to and fro, as when a row of spots is lit.

# A region's id and its children: markup, or for an area each piece's key, with its markup if that is new.
Patch: TypeAlias = tuple[str, str | list[tuple[str, str | None]]]


class _Drawing(NamedTuple):
    inputs: object
    content: Html | dict[str, Piece]


class Painter:
    """Remembers what is on the page, in order to send the browser only what differs."""

    def __init__(self) -> None:
        # By each region's path, since the browser makes a new element for one with another parent or tag.
        # The drawing that is on the page comes first.
        self._drawings: dict[str, list[_Drawing]] = {}

    def patches(self, page: Html) -> list[Patch]:
        """The changes that give this page, outer regions first. If drawing fails, none counts."""
        drawings: dict[str, list[_Drawing]] = {}
        found: list[Patch] = []

        def visit(parent: str, region: Region) -> None:
            path = f"{parent}/{region.tag}#{region.id}"
            known = self._drawings.get(path, [])
            for now in known:
                if now.inputs == region.inputs:
                    break
            else:
                now = _Drawing(region.inputs, _content(region))
            if not known or now is not known[0]:
                if patch := _patch(region.id, known[0].content if known else None, now.content):
                    found.append(patch)
                known = [now, *[one for one in known if one is not now]][:_REMEMBERED]
            drawings[path] = known
            if isinstance(now.content, Frame):
                for inner in now.content.regions:
                    visit(path, inner)

        visit("", Region(ROOT, "", lambda: page, object()))
        self._drawings = drawings
        return found


def filled(markup: Html) -> Html:
    """The markup with every region drawn in its place, for a page that will not be painted again."""
    text = str(markup)
    for region in markup.regions if isinstance(markup, Frame) else ():
        opening, content = f' id="{region.id}" data-region="">', _content(region)
        children = "".join(content.values()) if isinstance(content, dict) else filled(content)
        text = text.replace(opening, opening + children, 1)
    return Html(text)


def _content(region: Region) -> Html | dict[str, Piece]:
    if not region.holds_pieces:
        return group(region.draw())
    pieces: dict[str, Piece] = {}
    _collect([region.draw()], pieces)
    return pieces


def _collect(children: Iterable[Child], pieces: dict[str, Piece]) -> None:
    for child in children:
        if type(child) is Piece:
            if child.key in pieces:
                raise ValueError(f"two pieces of one area have the key {child.key}")
            pieces[child.key] = child
        elif not child:
            continue
        elif isinstance(child, str | int):
            raise TypeError(f"an area holds only pieces, so this must be given to place(): {child}")
        else:
            _collect(child, pieces)


def _patch(id_: str, old: Html | dict[str, Piece] | None, new: Html | dict[str, Piece]) -> Patch | None:
    if not isinstance(new, dict):
        return None if new == old else (id_, new)
    before = old if isinstance(old, dict) else {}
    if new == old and list(new) == list(before):
        return None
    return id_, [(key, None if piece == before.get(key) else piece) for key, piece in new.items()]
