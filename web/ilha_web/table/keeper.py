"""Keeps one game saved, without ever writing over a save that holds something else."""

import ilha
from ilha import BadLink, Game, IllegalMove
from ilha.text import Speaker
from ilha_web.parts import Notice
from ilha_web.saves import Relative, Save, Saves, compare, new_slot


class Keeper:
    def __init__(self, saves: Saves) -> None:
        self._saves = saves
        self._slot = ""
        self._kept = ""  # the code that this tab last read from the slot, or wrote to it
        self._stale = ""  # the code of an older link, which is not saved unless somebody plays on from it
        self._trouble = ""
        self.is_known = False  # whether this very position was saved already

    def adopt(self, t: Speaker, game: Game, code: str) -> Notice | None:
        """Finds the save of a game that has just been opened."""
        relative = self._saves.closest(game, code)
        if relative is None:
            return None
        if relative.kinship == "differs":
            return _parting(t, game, relative)
        if relative.kinship == "older":
            self._stale = code
            behind = len(relative.saved_game.moves) - relative.shared
            return Notice(
                "link", t.say("link.older", count=behind), t.say("link.latest"), "open", relative.save.code
            )
        self._slot, self._kept = relative.slot, relative.save.code
        if relative.kinship == "same":
            self.is_known = True
            _restore_redo(game, relative.save.undone)
        return None

    def keep(self, t: Speaker, game: Game, code: str) -> Notice | None:
        if code == self._stale:
            return None
        self._stale, notice = "", None
        stored = self._saves.get(self._slot) if self._slot else None
        title = stored.title if stored else ""
        if stored and stored.code != self._kept and not _includes(game, stored.code):
            self._slot, notice = "", Notice("storage", t.say("saves.other-tab"))
        self._slot = self._slot or new_slot()
        trouble = self._saves.put(self._slot, Save.of(game, code, title).text())
        if not trouble:
            self._kept = code
        elif trouble != self._trouble:
            notice = Notice("storage", t.say(f"saves.{trouble}"))
        self._trouble = trouble
        return notice


def _includes(game: Game, code: str) -> bool:
    try:
        return compare(game, ilha.load(code))[0] in ("same", "continues")
    except BadLink:
        return False


def _parting(t: Speaker, game: Game, relative: Relative) -> Notice:
    number = relative.shared
    before = game.history()[number].view
    text = t.say(
        "link.differs",
        round=before.round,
        number=number + 1,
        seat=t.name(before.player or 0),
        link=t.words(game.moves[number]),
        saved=t.words(relative.saved_game.moves[number]),
    )
    return Notice("link", text, t.say("link.open-saved"), "open", relative.save.code)


def _restore_redo(game: Game, undone: list[str]) -> None:
    played = 0
    try:
        for move in undone:
            game.play(move)
            played += 1
    except IllegalMove:
        pass  # a damaged tail costs only that much of the redo
    for _ in range(played):
        game.undo()
