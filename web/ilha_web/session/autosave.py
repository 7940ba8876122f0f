"""Keeps one game saved, without ever writing over a save that holds something else."""

from typing import Literal

from ilha import Game, IllegalMove
from ilha_web.library.entries import new_slot
from ilha_web.library.kinship import Families, Kinship, Relative, relative
from ilha_web.library.saves import Save, Saves
from ilha_web.platform.browser import Trouble
from ilha_web.session.drivers import Driver
from ilha_web.session.session import Session

Remark = Literal["", "full", "blocked", "other-tab", "forked"]  # `saves.<remark>` in the catalogues


class Autosave:
    def __init__(self, saves: Saves, game: Game) -> None:
        """Finds the save of a game that has just been opened."""
        self._saves = saves
        self._slot = ""
        self._kept = ""  # the code that this tab last read from the slot, or wrote to it
        self._trouble: Trouble = ""
        relatives = Families(saves.namesakes(game)).relatives(game, game.code())
        self.closest = relatives[0] if relatives else None
        self.seats = next((one.seats for one in relatives if one.seats), frozenset[int]())
        self.is_taken_up = game.tags.receiver is None and _is_taken_up(game, self.closest)
        if self.closest and self.closest.kinship is not Kinship.DIFFERS:
            self._slot = self.closest.slot
            if self.closest.kinship is not Kinship.OLDER:
                self._kept = self.closest.save.code
            if self.closest.kinship is Kinship.SAME:
                _restore_redo(game, self.closest.save)

    def keep(self, game: Game, code: str, seats: frozenset[int]) -> Remark:
        remark: Remark = ""
        stored = self._saves.get(self._slot) if self._slot else None
        if stored and stored.code != self._kept:
            kin = relative(game, code, self._slot, stored)
            if kin and kin.kinship is Kinship.OLDER:
                return ""  # the save holds all this, and more
            if kin is None or kin.kinship is Kinship.DIFFERS:
                self._slot, remark = "", "other-tab" if self._kept else "forked"
        elif stored is None and self._slot and self._saves.raw(self._slot):
            self._slot = ""  # perhaps a newer release in another tab wrote it
        self._slot = self._slot or new_slot()
        save = Save.of(game, code, stored.title if stored else "", seats)
        trouble = self._saves.put(self._slot, save)
        if not trouble:
            self._kept = code
        elif trouble != self._trouble:
            remark = trouble
        self._trouble = trouble
        return remark


def _is_taken_up(game: Game, closest: Relative | None) -> bool:
    """Whether its people's decisions so far were not made here, or some of them are being taken back."""
    if closest is None:
        return bool(Session(game, Driver()).last_choice())
    is_behind = closest.kinship in (Kinship.OLDER, Kinship.DIFFERS)
    return is_behind and Session(closest.saved_game, Driver()).last_choice() > closest.shared


def _restore_redo(game: Game, save: Save) -> None:
    played = 0
    try:
        for move in save.undone:
            game.play(move)
            played += 1
    except IllegalMove:
        pass  # a damaged tail costs only that much of the redo
    for _ in range(played):
        game.undo()
