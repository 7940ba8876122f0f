"""What the areas of Formosa Tea's board share: heaps of pieces, workers, labels and tones."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from math import ceil
from typing import Any

from ilha.formosa_tea.rules.components import Effect
from ilha_web.games.formosa_tea.previews import TeaScene
from ilha_web.ui.geometry import Rect, Share
from ilha_web.ui.markup import Child, Html
from ilha_web.ui.pieces import piece
from ilha_web.ui.widgets import SEAT_COLOURS, seat_mark

Lots = Iterable[tuple[str, int]]  # sprites, and how many there are of each


def area(
    scene: TeaScene, name: str, rect: Rect, draw: Callable[[Rect], Child], *inputs: object, **more: Any
) -> Html | None:
    """An area of the board, which a chapter can point at by its name, with or without its number."""
    is_spot = scene.spot in (name, name.rstrip("-0123456789"))
    also = f"{more.pop('also', '')} {'spot' * is_spot}".strip()
    return scene.area(name, rect, draw, scene.state.box, *inputs, also=also, **more)


def tone(scene: TeaScene, is_usable: object) -> bool | None:
    """Bright if a thing can be used, and stepped back if not. While nobody here decides, it is neither."""
    return bool(is_usable) if scene.legal else None


def label(key: str, rect: Rect, *words: Child, also: str = "") -> Html:
    """Words that only repeat, for the eye, what a control's name already says."""
    return piece(key, rect, "", words, also=also, aria_hidden=True)


def effect(key: str, rect: Rect, what: Effect | None) -> Child:
    """An effect's picture, with its number: beside it in a wide rectangle, and on its corner in a square."""
    if what is None:
        return None
    if what.amount and rect.width >= 1.4 * rect.height:
        picture, figure = rect.columns(rect.height, Share())
        return [
            piece(key, picture, f"ft-effect-{what.name}"),
            label(f"{key}-count", figure, what.amount, also="ft-amount"),
        ]
    square = rect.centred(rect.height)
    return [piece(key, square, f"ft-effect-{what.name}"), what.amount > 0 and count(key, square, what.amount)]


def count(key: str, picture: Rect, number: int) -> Html:
    """A number on the corner of a picture."""
    return label(f"{key}-count", picture.moved(3, 2), number, also="ft-count")


def worker(key: str, rect: Rect, seat: int, role: str) -> Html:
    """A worker who is out at work. It walks from its home, and back there."""
    home = f"home-{seat}"
    travel: dict[str, Any] = {"data_piece": key, "data_from": home, "data_to": home}
    return piece(
        key, rect, f"ft-{role}", seat_mark(seat), tint=SEAT_COLOURS[seat], also="ft-worker", **travel
    )


def heap(key: str, rect: Rect, lots: Lots, size: float, most: int, **travel: Any) -> Child:
    """Every piece of the lots, or one of each with its number if there are more than `most`.

    With `travel`, such as `data_from`, each piece is followed as it comes and goes.
    """
    held = [(sprite, number) for sprite, number in lots if number]
    is_counted = sum([number for _, number in held]) > most
    shown = [
        (f"{key}-{sprite}-{nth}", sprite, number)
        for sprite, number in held
        for nth in range(1 if is_counted else number)
    ]
    placed = [*zip(shown, _spots(rect, len(shown), size, size + 6 * is_counted), strict=True)]
    return [
        [
            piece(name, spot, sprite, **travel, data_piece=name if travel else None)
            for (name, sprite, _), spot in placed
        ],
        [count(name, spot, number) for (name, _, number), spot in placed if is_counted and number > 1],
    ]


def text_width(text: str, size: float) -> float:
    """Roughly how wide a label is, erring on the wide side. A Chinese character is square."""
    return size * sum([1 if letter > "\u2e7f" else 0.3 if letter in "fijlrt " else 0.62 for letter in text])


@lru_cache(maxsize=256)
def _spots(rect: Rect, pieces: int, size: float, pitch: float) -> list[Rect]:
    """Squares for a heap, in as few rows as hold it. They stand `pitch` apart if there is room."""
    if not pieces:
        return []
    across = max(int(rect.width / (0.88 * size)), 1)
    rows = min(ceil(pieces / across), max(int(rect.height / (0.85 * size)), 1))
    step = min(size, (rect.height - size) / max(rows - 1, 1))
    top = rect.y + (rect.height - size - step * (rows - 1)) / 2
    return [
        spot
        for row in range(rows)
        for spot in Rect(rect.x, top + row * step, rect.width, size).spread(
            (pieces + row) // rows, size, pitch
        )
    ]
