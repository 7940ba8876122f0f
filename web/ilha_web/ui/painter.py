"""Works out which regions and pieces of the page have changed."""

from collections.abc import Iterable, Set
from typing import NamedTuple, TypeAlias

from ilha_web.ui.markup import Child, Html, Piece, Region, group, regions_in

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
        self._ahead: dict[str, list[_Drawing]] = {}  # The same, as they will be after `note_shown_ahead`.

    def patches(self, page: Html) -> list[Patch]:
        """The changes that give this page, outer regions first. If drawing fails, none counts."""
        found, self._drawings = self._compare(_root(page), "")
        return found

    def page_ahead(self, page: Html) -> list[Patch]:
        """The same as `patches`, but they count as made only after `note_shown_ahead`."""
        found, self._ahead = self._compare(_root(page), "")
        return found

    def board_ahead(self, board: Html, skipped: Set[str]) -> list[Patch]:
        """Like `page_ahead`, for the board. Areas in `skipped` are not patched, unless no other changes."""
        (region,), root = regions_in(board), _path("", _root(board))
        found, drawings = self._compare(region, root, skipped)
        if all(id_ == region.id for id_, _ in found):
            found, drawings = self._compare(region, root)
        inside = f"{_path(root, region)}/"
        self._ahead = {
            path: one for path, one in self._drawings.items() if not path.startswith(inside)
        } | drawings
        return found

    def note_shown_ahead(self) -> None:
        self._drawings = self._ahead

    def _compare(
        self, outermost: Region, parent: str, skipped: Set[str] = frozenset()
    ) -> tuple[list[Patch], dict[str, list[_Drawing]]]:
        """The patches for a region and those inside it, and their drawings once patched."""
        drawings: dict[str, list[_Drawing]] = {}
        found: list[Patch] = []

        def visit(parent: str, region: Region) -> None:
            path = _path(parent, region)
            known = self._drawings.get(path, [])
            now = next((one for one in known if region.id in skipped or one.inputs == region.inputs), None)
            now = now or _Drawing(region.inputs, _content(region))
            if not known or now is not known[0]:
                if patch := _patch(region.id, known[0].content if known else None, now.content):
                    found.append(patch)
                known = [now, *[one for one in known if one is not now]][:_REMEMBERED]
            drawings[path] = known
            for inner in regions_in(now.content):
                visit(path, inner)

        visit(parent, outermost)
        return found, drawings


def filled(markup: Html) -> Html:
    """The markup with every region drawn in its place, for a page that will not be painted again."""
    text = str(markup)
    for region in regions_in(markup):
        opening, content = f' id="{region.id}" data-region="">', _content(region)
        children = "".join(content.values()) if isinstance(content, dict) else filled(content)
        text = text.replace(opening, opening + children, 1)
    return Html(text)


def _path(parent: str, region: Region) -> str:
    return f"{parent}/{region.tag}#{region.id}"


def _root(page: Html) -> Region:
    return Region(ROOT, "", lambda: page, object())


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
