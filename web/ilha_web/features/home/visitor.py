"""What the home screen knows of the player: where they are in each game, and what waits for them."""

import json
from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from ilha.registry import GAMES
from ilha_web.platform.browser import Storage
from ilha_web.storage import exercises, record, saves
from ilha_web.storage.entries import ROOMS, count_entries, read_object
from ilha_web.storage.journey import TEACHING_CHAPTERS, Progress
from ilha_web.storage.line_up import LineUp
from ilha_web.storage.saves import Save
from ilha_web.storage.solved import Solved
from ilha_web.storage.store import Store
from ilha_web.ui import routes

_SEARCHED = 12  # The latest unfinished saves are searched for turns that wait.
_TURNS_SHOWN = 3


class Standing(NamedTuple):
    """Where the player is in one game, and so what its main button does."""

    game: str
    next_step: Literal["learn", "chapter", "save", "new-game"] = "learn"
    save: Save | None = None  # The one to continue.
    chapter: int = 0  # The one to go on with.
    stars: int = 0
    time: int = 0  # When the game was last played.

    @classmethod
    def read(cls, store: Store, game: str) -> "Standing":
        """Whatever was in play last comes first, then the last set-up, and then the journey."""
        progress = Progress(store.storage, game)
        chapter, unfinished = progress.latest_in_play(), store.saves.unfinished(game)
        played, stars = _last_played(store.storage, game), sum(progress.stars().values())
        time = max(played or 0, chapter.time if chapter else 0, 1 if stars else 0)
        standing = cls(game, "learn", None, progress.next_chapter(), stars, time)
        if unfinished and not (chapter and chapter.time > unfinished.time):
            return standing._replace(next_step="save", save=unfinished)
        if chapter or (stars and played is None):
            return standing._replace(next_step="chapter")
        return standing if played is None else standing._replace(next_step="new-game")

    def route(self) -> routes.Route:
        """Where the main button leads."""
        if self.save:
            return routes.Open(self.save.code)
        if self.next_step == "chapter":
            return routes.Journey(self.game, self.chapter)
        return routes.NewGame(self.game) if self.next_step == "new-game" else routes.Learn(self.game)


class Practice(NamedTuple):
    """The player's puzzles and exercises."""

    day: int
    has_solved_any: bool
    is_today_solved: bool
    streak: int
    mistakes: int  # Those that wait as exercises.


class Visitor(NamedTuple):
    """All that the home screen shows of this device."""

    games: Sequence[Standing]  # The one that was played last comes first.
    line_up: LineUp
    turns: Mapping[str, Save]  # The games by link that wait for this device, by slot.
    practice: Practice | None = None  # None until a first game has been finished.

    @classmethod
    def newcomer(cls) -> "Visitor":
        """The visitor for whom the build draws the page."""
        return cls([Standing(game) for game in GAMES], LineUp(), {})

    @classmethod
    def read(cls, store: Store, day: int) -> "Visitor":
        """The visitor as the storage knows them, on that day."""
        storage, puzzles = store.storage, Solved(store.storage)
        games = sorted((Standing.read(store, game) for game in GAMES), key=lambda standing: -standing.time)
        in_play = store.saves.in_play(_SEARCHED).items()
        turns = [(slot, save) for slot, save in in_play if save.player in (save.seats or ())]
        practice = Practice(
            day, puzzles.has_any(), puzzles.has_day(day), puzzles.streak(day), exercises.count(storage)
        )
        has_finished = (
            practice.has_solved_any
            or practice.mistakes
            or count_entries(storage, record.PREFIX)
            or store.saves.has_finished()
            or any(standing.chapter > TEACHING_CHAPTERS for standing in games)
        )
        return cls(
            games, LineUp.read(storage), dict(turns[:_TURNS_SHOWN]), practice if has_finished else None
        )

    @property
    def is_returning(self) -> bool:
        return any(standing.time for standing in self.games)


def _last_played(storage: Storage, game: str) -> int | None:
    """The time of the game's latest save, room or result. A game that was only watched does not count."""
    times = []
    for prefix in (saves.PREFIX, ROOMS, record.PREFIX):
        _, found = json.loads(storage.latest(prefix, 1, '"is_watched": true', f'"game": "{game}"'))
        times += [read_object(text).get("time") for _, text in found]
    return max((time for time in times if type(time) is int), default=None)
