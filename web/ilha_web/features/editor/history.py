"""Undo and redo for the draft on the screen."""

from ilha_web.storage.boxes.draft import Draft

_DEEPEST = 200


class History:
    """A draft, with its earlier and undone versions."""

    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.past: list[Draft] = []
        self.future: list[Draft] = []
        self._typing_in = ""

    def record(self, draft: Draft, typing_in: str = "") -> None:
        """Makes this the current draft. Consecutive key presses in one field are one undo step."""
        if not typing_in or typing_in != self._typing_in:
            self.past = [*self.past[-_DEEPEST:], self.draft]
        self.draft, self.future, self._typing_in = draft, [], typing_in

    def undo(self) -> None:
        self._step(self.past, self.future)

    def redo(self) -> None:
        self._step(self.future, self.past)

    def _step(self, source: list[Draft], target: list[Draft]) -> None:
        if source:
            target.append(self.draft)
            self.draft, self._typing_in = source.pop(), ""
