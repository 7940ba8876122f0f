"""Rectangles, and the ways to divide them, with which a view lays out its board."""

from typing import NamedTuple


class Share(NamedTuple):
    """A row or column that takes its part of whatever room the fixed ones leave."""

    weight: float = 1


class Rect(NamedTuple):
    """A rectangle in board units. A unit is a CSS pixel, unless the stage is scaled.

    >>> bar, body = Rect(0, 0, 300, 200).rows(40, Share())
    >>> body.inset(10).anchored(1, 0, 30, 20)
    Rect(x=260, y=50, width=30, height=20)
    """

    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def inside(self) -> "Rect":
        """The same size at the origin. An area's pieces are placed from the area's own corner."""
        return Rect(0, 0, self.width, self.height)

    def rounded(self) -> "Rect":
        """With its edges on whole units, so that neighbours still meet exactly."""
        x, y = round(self.x), round(self.y)
        return Rect(x, y, round(self.right) - x, round(self.bottom) - y)

    def moved(self, across: float, down: float) -> "Rect":
        return Rect(self.x + across, self.y + down, self.width, self.height)

    def inset(self, across: float, down: float | None = None) -> "Rect":
        """Smaller by a margin on each side, or larger if the margin is negative."""
        down = across if down is None else down
        return Rect(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def anchored(self, across: float, down: float, width: float, height: float | None = None) -> "Rect":
        """A rectangle within this one: (0, 0) is at the top left, and (1, 1) at the bottom right.

        It is a square if no height is given.
        """
        height = width if height is None else height
        x, y = self.x + (self.width - width) * across, self.y + (self.height - height) * down
        return Rect(x, y, width, height)

    def centred(self, width: float, height: float | None = None) -> "Rect":
        return self.anchored(0.5, 0.5, width, height)

    def rows(self, *heights: float | Share, gap: float = 0) -> "list[Rect]":
        """Divides it from top to bottom."""
        return [Rect(self.x, y, self.width, size) for y, size in _divide(self.y, self.height, heights, gap)]

    def columns(self, *widths: float | Share, gap: float = 0) -> "list[Rect]":
        """Divides it from left to right."""
        return [Rect(x, self.y, size, self.height) for x, size in _divide(self.x, self.width, widths, gap)]

    def grid(self, columns: int, rows: int = 1, gap: float = 0) -> "list[Rect]":
        """Equal cells, in reading order."""
        lines = self.rows(*[Share()] * rows, gap=gap)
        return [cell for line in lines for cell in line.columns(*[Share()] * columns, gap=gap)]

    def spread(self, count: int, width: float, step: float, align: float = 0.5) -> "list[Rect]":
        """A row of things that stand `step` apart, or closer if they would not fit. `align` 0 is the left."""
        step = min(step, max(self.width - width, 0) / max(count - 1, 1))
        left = self.x + (self.width - width - step * (count - 1)) * align
        return [Rect(left + step * number, self.y, width, self.height) for number in range(count)]

    def at_least(self, width: float, height: float) -> "Rect":
        """Room for a layout that needs this much. If too narrow it is scaled, and if too low it scrolls."""
        factor = max(width / self.width, 1)
        return Rect(0, 0, self.width * factor, max(self.height * factor, height))

    def at_most(self, width: float, height: float) -> "Rect":
        """If both sides are longer than these, the same shape in fewer units, which are drawn larger."""
        factor = min(max(width / self.width, height / self.height), 1)
        return Rect(0, 0, self.width * factor, self.height * factor)


class BoardSize(NamedTuple):
    """The board's element in CSS pixels, and how much larger than usual the reader's text is."""

    width: float = 390
    height: float = 560
    text_scale: float = 1


def _divide(
    start: float, length: float, sizes: tuple[float | Share, ...], gap: float
) -> list[tuple[float, float]]:
    fixed = sum([size for size in sizes if not isinstance(size, Share)]) + gap * (len(sizes) - 1)
    weights = sum([size.weight for size in sizes if isinstance(size, Share)])
    spans = []
    for size in sizes:
        span = max(length - fixed, 0) * size.weight / weights if isinstance(size, Share) else size
        spans.append((start, span))
        start += span + gap
    return spans
