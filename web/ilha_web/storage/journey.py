"""Progress on each game's journey: the stars that have been won, and the chapters that are in play.

Each number of stars that a chapter has given is an entry of its own, so two backups merge into the better.
"""

import json
import time
from typing import NamedTuple

from ilha_web.platform.browser import Storage, WriteError
from ilha_web.storage import record, saves
from ilha_web.storage.entries import CACHE, TIMES, read_object

FORMAT = 1
MOST_STARS = 3
TEACHING_CHAPTERS = 3  # The first chapters of a journey, which teach the game.
LESSON_ID = "1e55"  # Release 0.2.0 began the id of a finished lesson's game with this.
_STARS, _IN_PLAY = "stars:", "chapter:"
_ENDED = f"{CACHE}chapter-ended:"
_WAY_BACK = f"{CACHE}way-back:"
_WAY_BACK_SECONDS = 2 * 60 * 60  # After this long, nobody is still waiting at that table.


class ChapterInPlay(NamedTuple):
    """A chapter that was begun and has not ended."""

    chapter: int
    code: str  # Its game so far.
    time: int  # Of its last move, in seconds since 1970, like a save's.


class Progress:
    """One game's journey on this device. Chapters are numbered from 1."""

    def __init__(self, storage: Storage, game: str) -> None:
        self._storage = storage
        self._game = game

    def stars(self) -> dict[int, int]:
        """The most stars that each chapter has given, for those that have been passed."""
        prefix, best = f"{_STARS}{self._game}:", self._lesson_credit()
        for key in json.loads(self._storage.stored(prefix)):
            chapter, _, count = key.removeprefix(prefix).partition(":")
            if chapter.isdecimal() and count.isdecimal() and 0 < int(count) <= MOST_STARS:
                best[int(chapter)] = max(best.get(int(chapter), 0), int(count))
        return best

    def add_stars(self, chapter: int, count: int) -> WriteError:
        """Notes that a chapter was passed with that many stars. A better result stays the best."""
        return self._storage.write(f"{_STARS}{self._game}:{chapter}:{count}", "won")

    def keep_lesson_credit(self) -> None:
        """Stores a finished lesson's credit as stars, so that it outlasts the lesson's saved game."""
        for chapter, count in self._lesson_credit().items():
            self.add_stars(chapter, count)

    def next_chapter(self) -> int:
        """The chapter to go on with: the latest in play, else the one after the last that was passed.

        After the last chapter this is one too many, and its route opens the map.
        """
        playing = self.latest_in_play()
        return playing.chapter if playing else max(self.stars(), default=0) + 1

    def in_play(self) -> dict[int, ChapterInPlay]:
        """The chapters in play, by number. An entry that is damaged, or of a later format, is passed over."""
        prefix, found = f"{_IN_PLAY}{self._game}:", {}
        for key, text in json.loads(self._storage.stored(prefix)).items():
            chapter, stored = key.removeprefix(prefix), read_object(text)
            code, when = stored.get("code"), stored.get("time")
            is_readable = stored.get("format") == FORMAT and chapter.isdecimal()
            if is_readable and isinstance(code, str) and type(when) is int and when in TIMES:
                found[int(chapter)] = ChapterInPlay(int(chapter), code, when)
        return found

    def latest_in_play(self) -> ChapterInPlay | None:
        """The chapter in play that was moved in last."""
        return max(self.in_play().values(), key=lambda playing: playing.time, default=None)

    def keep_in_play(self, chapter: int, code: str) -> WriteError:
        """Stores a chapter's game so far. An empty code means that the chapter is no longer in play."""
        text = code and json.dumps({"format": FORMAT, "code": code, "time": int(time.time())})
        return self._storage.write(f"{_IN_PLAY}{self._game}:{chapter}", text)

    def keep_ended(self, code: str) -> None:
        """Notes the game of a chapter whose result is on show, for a reload. Empty forgets it."""
        self._storage.write(_ENDED + self._game, code)

    def ended(self) -> str:
        """The game of the chapter whose result was on show when the page was last closed, if one was."""
        return self._storage.read(_ENDED + self._game)

    def keep_way_back(self, address: str) -> None:
        """Notes the address of an invitation, to which a chapter's end leads back. Empty forgets it."""
        text = address and json.dumps({"address": address, "time": int(time.time())})
        self._storage.write(_WAY_BACK + self._game, text)

    def way_back(self) -> str:
        """The address of the invitation that lately led to this journey, if one did."""
        stored = read_object(self._storage.read(_WAY_BACK + self._game))
        address, when = stored.get("address"), stored.get("time")
        is_fresh = type(when) is int and time.time() - when < _WAY_BACK_SECONDS
        return address if is_fresh and isinstance(address, str) else ""

    def _lesson_credit(self) -> dict[int, int]:
        """A star for each teaching chapter, if a lesson's game is among the saves or in the record."""
        of_game = f'"game": {json.dumps(self._game)}'
        saved = json.loads(self._storage.stored(saves.PREFIX, f'"id": "{LESSON_ID}')).values()
        recorded = json.loads(self._storage.stored(record.PREFIX + LESSON_ID)).values()
        has_finished = any(of_game in text for text in (*saved, *recorded))
        return dict.fromkeys(range(1, TEACHING_CHAPTERS + 1), 1) if has_finished else {}
