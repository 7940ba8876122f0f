"""Keeps one game saved, without ever writing over a save that holds something else."""

from dataclasses import replace
from typing import Literal

from ilha import Game, IllegalMove
from ilha_web.platform.browser import WriteError
from ilha_web.storage.compare_saves import RelatedSave, SaveIndex, SaveRelation, compare_with_save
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
        self._write_error: WriteError = ""
        related = SaveIndex(saves.with_same_id(game)).related_to(game, game.code())
        self.closest = related[0] if related else None
        self.seats = next((one.seats for one in related if one.seats), frozenset[int]())
        self.is_taken_up = game.tags.receiver is None and _is_taken_up(game, self.closest)
        if self.closest and self.closest.relation is not SaveRelation.DIFFERS:
            self._slot = self.closest.slot
            if self.closest.relation is not SaveRelation.OLDER:
                self._kept = self.closest.save.code
            if self.closest.relation is SaveRelation.SAME:
                _restore_redo(game, self.closest.save)
            restore_names(game, self.closest, self.seats)
            self._names = self.closest.saved_game.tags.names

    def later_draw(self, game: Game) -> Save | None:
        """The unfinished save that has drawn since this position, where playing would draw again."""
        stored = self._saves.get(self._slot) if self._slot else None
        if stored is None or stored.code == self._kept or stored.is_over:
            return None
        one = compare_with_save(game, game.code(), self._slot, stored)
        is_older = one is not None and one.relation is SaveRelation.OLDER
        return stored if one and is_older and one.saved_game.has_drawn_since(one.shared) else None

    def keep(self, game: Game, code: str, seats: frozenset[int]) -> Remark:
        """Saves the game, in a new slot if its own has come to hold another line. Returns what to tell."""
        remark: Remark = ""
        stored = self._saves.get(self._slot) if self._slot else None
        if stored and stored.code != self._kept:
            related = compare_with_save(game, code, self._slot, stored)
            if related and related.relation is SaveRelation.OLDER:
                return ""  # the save holds all this, and more
            if related is None or related.relation is SaveRelation.DIFFERS:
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
        error = self._saves.put(self._slot, save)
        if not error:
            self._kept, self._names = code, names
        elif error != self._write_error:
            remark = error
        self._write_error = error
        return remark

    def _merged_names(self, game: Game, stored: Save) -> tuple[str, ...]:
        """The save's names, which another tab may have changed, except where this tab has renamed a seat."""
        versions = [by_seat(game, names) for names in (game.tags.names, self._names, stored.names)]
        seats = zip(*versions, strict=True)
        return as_tag([saved if name == before else name for name, before, saved in seats])


def _is_taken_up(game: Game, closest: RelatedSave | None) -> bool:
    """Whether its people's decisions so far were not made here, or some of them are being taken back."""
    if closest is None:
        return bool(Session(game, Rivals()).last_choice())
    is_behind = closest.relation in (SaveRelation.OLDER, SaveRelation.DIFFERS)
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
