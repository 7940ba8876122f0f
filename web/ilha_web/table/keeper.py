"""Keeps one game saved, without ever writing over a save that holds something else."""

from ilha import Game, IllegalMove
from ilha.text import Speaker
from ilha_web.parts import Notice
from ilha_web.saves import Relative, Save, Saves, new_slot
from ilha_web.table.sitting import Sitting


class Keeper:
    def __init__(self, saves: Saves) -> None:
        self._saves = saves
        self._slot = ""
        self._kept = ""  # the code that this tab last read from the slot, or wrote to it
        self._glanced = ""  # the code of a link for another seat, saved only if somebody plays on from it
        self._trouble = ""
        self.is_known = False  # whether this very position was saved already

    def adopt(self, t: Speaker, game: Game, code: str) -> Notice | None:
        """Finds the save of a game that has just been opened."""
        relative = self._saves.closest(game, code)
        if relative is None:
            return None
        if relative.kinship == "differs":
            return _parting(t, game, relative)
        self._slot = relative.slot
        if relative.kinship == "older":
            return _lagging(t, game, relative)
        self._kept = relative.save.code
        if relative.kinship == "continues":
            return None
        self.is_known = True
        ours, theirs = relative.saved_game.tags.receiver, game.tags.receiver
        if ours is not None and theirs is not None and ours != theirs:
            self._glanced = code
            text = t.say("link.sent", seat=t.name(theirs))
            return Notice("link", text, t.say("link.open-saved"), "open", relative.save.code)
        _restore_redo(game, relative.save.undone)
        return None

    def keep(self, t: Speaker, game: Game, code: str) -> Notice | None:
        if code == self._glanced:
            return None
        self._glanced, notice = "", None
        stored = self._saves.get(self._slot) if self._slot else None
        if stored and stored.code != self._kept:
            relative = self._saves.closest(game, code, {self._slot: stored})
            if relative and relative.kinship == "older":
                return None  # the save holds all this, and more
            if relative is None or relative.kinship == "differs":
                cause = "saves.other-tab" if self._kept else "saves.forked"
                self._slot, notice = "", Notice("storage", t.say(cause))
        elif stored is None and self._slot and self._saves.raw(self._slot):
            self._slot = ""  # perhaps a newer release in another tab wrote it
        self._slot = self._slot or new_slot()
        trouble = self._saves.put(self._slot, Save.of(game, code, stored.title if stored else "").text())
        if not trouble:
            self._kept = code
        elif trouble != self._trouble:
            notice = Notice("storage", t.say(f"saves.{trouble}"))
        self._trouble = trouble
        return notice


def _lagging(t: Speaker, game: Game, relative: Relative) -> Notice | None:
    sitting, chosen = Sitting(game), Sitting(relative.saved_game).last_choice()
    if sitting.decider == "bot" and sitting.people_here() and chosen <= relative.shared:
        return None  # a reload caught the bots in mid-turn, and they will play the same again
    text = t.say("link.older", count=len(relative.saved_game.moves) - relative.shared)
    return Notice("link", text, t.say("link.latest"), "open", relative.save.code)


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
