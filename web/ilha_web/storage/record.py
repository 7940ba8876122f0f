"""The record of finished games: one storage entry each, so that two backups merge."""

import json
import time
import zlib
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from ilha import Game
from ilha.registry import GAMES
from ilha_web.platform.browser import Storage, WriteError
from ilha_web.storage.entries import is_list, read_object

FORMAT = 1
PREFIX = "result:"
AIDED = "aided:"  # an unfinished game that has had hints or undo
REMOVED = "unrecorded:"  # a game whose result was removed, so that opening the game does not add it again
INCIDENTS = ("resigned", "replaced", "late")
CUT_SHORT = ("resigned", "abandoned")


class Result(NamedTuple):
    """How one game ended, and who played it."""

    game: str
    scores: Sequence[int]
    names: Sequence[str] = ()
    bots: Sequence[str] = ()
    seats: Sequence[int] = ()  # played by people at this device, or at the real table
    is_aided: bool = False
    has_own_box: bool = False  # so its scores compare with no others
    time: int = 0
    sheets: Sequence[dict[str, int]] = ()  # each seat's points by category, if it came from a score pad
    styles: Sequence[str] = ()  # those of the bots
    incidents: Sequence[Sequence[str]] = ()  # each is one of INCIDENTS, and the player's name
    cut_short: str = ""  # one of CUT_SHORT, if the scores are not a finished game's

    @classmethod
    def read(cls, text: str) -> "Result | None":
        """Parses a stored result. Returns None if it is damaged, or from a newer release."""
        # Release 0.2.0 kept none of these.
        entry: dict[str, Any] = {"sheets": [], "styles": [], "incidents": [], "cut_short": ""}
        entry |= read_object(text)
        if entry.get("format") != FORMAT or not all(name in entry for name in cls._fields):
            return None
        result = cls._make(entry[name] for name in cls._fields)
        is_typed = (
            all(is_list(words, str) for words in (result.names, result.bots, result.styles, [result.game]))
            and all(is_list(numbers, int) for numbers in (result.scores, result.seats, [result.time]))
            and is_list([result.is_aided, result.has_own_box], bool)
            and _are_sheets(result.sheets, len(result.scores))
            and is_list(result.incidents, list)
            and all(is_list(one, str) and len(one) == 2 and one[0] in INCIDENTS for one in result.incidents)
            and result.cut_short in ("", *CUT_SHORT)
        )
        is_seated = is_typed and result.seats and {*result.seats} <= {*range(len(result.scores))}
        return result if is_seated and len(result.scores) > 1 and result.game in GAMES else None

    @property
    def is_own(self) -> bool:
        """Whether one person played here. Where several did, nobody is "you"."""
        return len(self.seats) == 1

    @property
    def best_seat(self) -> int:
        return max(self.seats, key=lambda seat: self.scores[seat])

    @property
    def is_won(self) -> bool:
        """Whether a seat played here won, without a tie."""
        return not self.cut_short and self.scores[self.best_seat] > sorted(self.scores)[-2]


def _are_sheets(sheets: Sequence[dict[str, int]], players: int) -> bool:
    return (
        is_list(sheets, dict)
        and len(sheets) in (0, players)
        and all(sheet.keys() == sheets[0].keys() and is_list([*sheet.values()], int) for sheet in sheets)
    )


class ResultStore:
    """This device's results, by the ids of their games."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage

    def add(self, id_: str, result: Result) -> WriteError:
        """Stores a result, in place of any with that id."""
        result = result._replace(time=result.time or int(time.time()))
        error = self._storage.write(PREFIX + id_, json.dumps({"format": FORMAT} | result._asdict()))
        return error or self._storage.write(AIDED + id_, "")

    def add_real_game(
        self,
        id_: str,
        game: str,
        names: Sequence[str],
        scores: Sequence[int],
        has_own_box: bool = False,
        sheets: Sequence[dict[str, int]] = (),
    ) -> WriteError:
        """Adds a game that was played at a real table. One that is there already keeps its date."""
        when = earlier.time if (earlier := self.get(id_)) else 0
        seats = [*range(len(scores))]
        return self.add(id_, Result(game, scores, names, (), seats, False, has_own_box, when, sheets))

    def get(self, id_: str) -> Result | None:
        return Result.read(self._storage.read(PREFIX + id_))

    def has(self, id_: str) -> bool:
        return bool(self._storage.read(PREFIX + id_))

    def note_removal(self, id_: str) -> None:
        self._storage.write(REMOVED + id_, "yes")

    def was_removed(self, id_: str) -> bool:
        return bool(self._storage.read(REMOVED + id_))

    def note_aid(self, id_: str) -> WriteError:
        return self._storage.write(AIDED + id_, "yes")

    def was_aided(self, id_: str) -> bool:
        return bool(self._storage.read(AIDED + id_))

    def by_id(self) -> dict[str, Result]:
        """Every result that can be read, the latest first."""
        stored = json.loads(self._storage.stored(PREFIX)).items()
        found = [(key.removeprefix(PREFIX), result) for key, text in stored if (result := Result.read(text))]
        return dict(sorted(found, key=lambda entry: -entry[1].time))

    def results(self, game: str) -> list[Result]:
        return [result for result in self.by_id().values() if result.game == game]


def id_of(game: Game) -> str:
    """The id under which a game is recorded. A game begun by a script has none, so its set-up is hashed."""
    return game.tags.id or f"{zlib.crc32(game.after(0).code().encode()):x}"


def best(results: Iterable[Result], players: int, is_aided: bool) -> Result | None:
    """The result with the highest score among those like it. Of two that are equal, the earlier."""
    alike = (one for one in results if len(one.scores) == players and one.is_aided == is_aided)
    fair = (one for one in alike if not (one.has_own_box or one.cut_short))
    return max(fair, key=lambda one: (one.scores[one.best_seat], -one.time), default=None)
