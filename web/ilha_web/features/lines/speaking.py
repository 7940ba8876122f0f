"""Chooses when a rival speaks, and which line. A line is only a speech bubble, so play never waits for it."""

from collections.abc import Iterator
from typing import Never

from ilha_web.games.registry import extras_of
from ilha_web.table.table import Place, Table, TablePlugin
from ilha_web.ui.markup import Child, h
from ilha_web.ui.names import character_at
from ilha_web.ui.widgets import face

QUIET_DECISIONS = 8  # After a line, nobody speaks for this many decisions.
_GREETING_DECISIONS = 4  # A game that has gone further gets no greeting.


class Lines(TablePlugin[Never]):
    """Has each character greet, remark on events and react to the result. No line is said twice."""

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._occasion = extras_of(table.game.name).occasion
        self._seen = len(table.game.moves)
        self._quiet_until = 0
        self._said: set[str] = set()

    def position_changed(self) -> None:
        game = self.table.game
        first, self._seen = self._seen + 1, len(game.moves)
        if not self._is_on() or game.is_over or self._seen < max(first, self._quiet_until):
            return
        for seat, occasion in self._occasions(first):
            if (words := self._line(seat, occasion)) and words not in self._said:
                self._said.add(words)
                self._quiet_until = self._seen + QUIET_DECISIONS
                self.table.speak(seat, words)
                return

    def buttons(self, place: Place) -> Child:
        """At the ending, the last word of the rival who did best. A shared first place gets none."""
        game = self.table.game
        if place != "ending" or not self._is_on() or not self._rivals():
            return None
        seat, winners = max(self._rivals(), key=game.scores().__getitem__), game.view().winners()
        if len(winners) > 1 or winners[0] not in (seat, *self.table.session.people_here()):
            return None
        words = self._line(seat, "won" if seat in winners else "lost")
        return bool(words) and h("p.last-word", face(self.t, seat), h("q", words), id="last-word")

    def _is_on(self) -> bool:
        return self.services.store.settings.lines == "on" and bool(self.table.session.people_here())

    def _rivals(self) -> list[int]:
        return [seat for seat in range(self.table.game.players) if character_at(self.t, seat)]

    def _occasions(self, first: int) -> Iterator[tuple[int, str]]:
        """What the decisions from `first` on give each rival to say. None remarks on another."""
        rivals, moments = self._rivals(), self.table.game.history()[first:]
        for moment in moments:
            if self._seen <= _GREETING_DECISIONS and rivals:
                yield moment.seat if moment.seat in rivals else rivals[0], "hello"
            for event in moment.events:
                whose = getattr(event, "seat", None)
                for seat in [whose] if whose in rivals else rivals:
                    if occasion := self._occasion(event, moment.view, seat):
                        yield seat, occasion

    def _line(self, seat: int, occasion: str) -> str:
        """The character's own words for the occasion, else anybody's, else ""."""
        t, character = self.t, character_at(self.t, seat)
        keys = (f"lines.{who}.{occasion}" for who in (character.id if character else "", "anybody"))
        return next((t.say(key) for key in keys if t.knows(key)), "")
