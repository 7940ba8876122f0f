"""Which puzzles have been solved, and on which days the day's own was. One entry each, so backups merge."""

import json

from ilha.registry import GAMES
from ilha_web.platform.browser import Storage, WriteError
from ilha_web.storage.entries import count_entries

_PUZZLE, _DAY, _HINT = "puzzle:", "puzzle-day:", "puzzle-hint:"
_ALONE, _AIDED = "solved", "aided"
EASIEST = 1  # The number of each game's first puzzle, which is an easy one.
_STRIDE = 97  # a prime, so that every puzzle has its day before any comes again


def game_of(day: int) -> str:
    return [*GAMES][day % len(GAMES)]


def number_of(day: int, count: int) -> int:
    """The number of the day's puzzle, in a game that has `count` puzzles."""
    return day // len(GAMES) * _STRIDE % count + 1


class Solved:
    """This device's solved puzzles, and its streak of daily ones."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage

    def note_hint(self, game: str, number: int) -> WriteError:
        """Remembers a hint until the puzzle is solved, on this visit or a later one."""
        return self._storage.write(f"{_HINT}{game}:{number}", _AIDED)

    def add(self, game: str, number: int, is_aided: bool, day: int | None = None) -> WriteError:
        """Records a puzzle as solved. Give today as `day` if this is the daily puzzle."""
        key, hint_key = f"{_PUZZLE}{game}:{number}", f"{_HINT}{game}:{number}"
        is_aided = is_aided or bool(self._storage.read(hint_key))
        how = _AIDED if is_aided and self._storage.read(key) != _ALONE else _ALONE
        error = self._storage.write(key, how) or self._storage.write(hint_key, "")
        return error if day is None else error or self._storage.write(f"{_DAY}{day}", _ALONE)

    def of_game(self, game: str) -> dict[int, bool]:
        """For each solved puzzle's number, whether it took a hint."""
        prefix = f"{_PUZZLE}{game}:"
        stored = json.loads(self._storage.stored(prefix))
        numbers = {key.removeprefix(prefix): how for key, how in stored.items()}
        return {int(number): how != _ALONE for number, how in numbers.items() if number.isdecimal()}

    def has_any(self) -> bool:
        """Whether any puzzle of any game has been solved."""
        return count_entries(self._storage, _PUZZLE) > 0

    def has_day(self, day: int) -> bool:
        return bool(self._storage.read(f"{_DAY}{day}"))

    def streak(self, day: int) -> int:
        """How many daily puzzles in a row have been solved, up to that day or the day before."""
        last = day if self.has_day(day) else day - 1
        first = last
        while self.has_day(first):
            first -= 1
        return last - first

    def longest_streak(self) -> int:
        """The most daily puzzles that were ever solved in a row."""
        keys = (key.removeprefix(_DAY) for key in json.loads(self._storage.stored(_DAY)))
        runs: dict[int, int] = {}
        for day in sorted(int(key) for key in keys if key.isdecimal()):
            runs[day] = runs.get(day - 1, 0) + 1
        return max(runs.values(), default=0)
