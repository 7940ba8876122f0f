"""Keeps one game saved, without ever writing over a save that holds something else."""

from dataclasses import replace
from typing import Literal

from ilha import Game, IllegalMove
from ilha_web.platform.browser import WriteError
from ilha_web.storage.compare_saves import Families, Kinship, Relative, relative
from ilha_web.storage.entries import new_slot
from ilha_web.storage.names import as_tag, by_seat, restore_names
from ilha_web.storage.saves import Save, Saves
from ilha_web.table.session.drivers import Rivals
from ilha_web.table.session.session import Session

Remark = Literal["", "full", "blocked", "other-tab", "forked"]  # `saves.<remark>` in the catalogues


class Autosave:
    """The save of the game at one table."""

    def __init__(self, saves: Saves, game: Game) -> None:
        """Finds the save of a game that has just been opened."""
        self._saves = saves
        self._slot = ""
        self._kept = ""  # the code that this tab last read from the slot, or wrote to it
        self._names = game.tags.names  # Where the game's names differ from these, this tab has changed them.
        self._trouble: WriteError = ""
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
            restore_names(game, self.closest, self.seats)
            self._names = self.closest.saved_game.tags.names

    def later_draw(self, game: Game) -> Save | None:
        """The unfinished save that has drawn since this position, where playing would draw again."""
        stored = self._saves.get(self._slot) if self._slot else None
        if stored is None or stored.code == self._kept or stored.is_over:
            return None
        one = relative(game, game.code(), self._slot, stored)
        is_older = one is not None and one.kinship is Kinship.OLDER
        return stored if one and is_older and one.saved_game.has_drawn_since(one.shared) else None

    def keep(self, game: Game, code: str, seats: frozenset[int]) -> Remark:
        """Saves the game, in a new slot if its own has come to hold another line. Returns what to tell."""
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
        names = game.tags.names
        if stored and not remark and (merged := self._merged_names(game, stored)) != names:
            game = game.copy()
            game.tags = replace(game.tags, names=merged)
            code = game.code()
        save = Save.of(game, code, stored.title if stored else "", seats)
        trouble = self._saves.put(self._slot, save)
        if not trouble:
            self._kept, self._names = code, names
        elif trouble != self._trouble:
            remark = trouble
        self._trouble = trouble
        return remark

    def _merged_names(self, game: Game, stored: Save) -> tuple[str, ...]:
        """The save's names, which another tab may have changed, except where this tab has renamed a seat."""
        versions = [by_seat(game, names) for names in (game.tags.names, self._names, stored.names)]
        seats = zip(*versions, strict=True)
        return as_tag([saved if name == before else name for name, before, saved in seats])


def _is_taken_up(game: Game, closest: Relative | None) -> bool:
    """Whether its people's decisions so far were not made here, or some of them are being taken back."""
    if closest is None:
        return bool(Session(game, Rivals()).last_choice())
    is_behind = closest.kinship in (Kinship.OLDER, Kinship.DIFFERS)
    return is_behind and Session(closest.saved_game, Rivals()).last_choice() > closest.shared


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
