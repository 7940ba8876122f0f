"""Shows a big moment, such as a round's end, over the board for a few seconds. A tap skips it."""

from collections.abc import Sequence
from itertools import accumulate
from typing import Any

from ilha.game import Moment
from ilha.text import Translator
from ilha_web.platform.wire import Command
from ilha_web.table.session.policy import Can
from ilha_web.table.story import Beat, Interlude
from ilha_web.table.table import Table, TablePlugin
from ilha_web.ui.markup import Child, Html, h
from ilha_web.ui.parts import Outcome
from ilha_web.ui.scene import Scene
from ilha_web.ui.widgets import button, face, icon, signed

_MOST_NEW = 24  # Decisions. After a longer leap, such as a room that catches up, only the end of it is shown.
_MOST_STEPPED = 8  # Decisions. A watcher who goes further at once is searching, not watching.
_STANDINGS_SECONDS = 2.2


class EndInterlude(Command):
    pass


class Interludes(TablePlugin[EndInterlude]):
    """Opens an interlude when play reaches one.

    Nothing that happened before the table was opened has one, except the news in a game by link.
    """

    commands = EndInterlude

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._reached = self._position()
        self._owes_news = table.session.is_by_link
        self._span = (0, 0)  # The interlude is of the decisions after the first of these, up to the second.

    def handle(self, command: EndInterlude) -> Outcome:
        self.close()
        return None

    def close(self) -> bool:
        was_open, self.table.has_interlude = self.table.has_interlude, False
        return was_open

    def notice_progress(self, *, is_quietly: bool) -> None:
        """Opens or closes the interlude, as the position has moved on or back since the last call.

        With `is_quietly` it opens none, as while a turn is being replayed.
        """
        table, before, now = self.table, self._reached, self._position()
        if self._owes_news and table.session.seats:  # What is news depends on who has opened the link.
            self._owes_news, before = False, min(table.seen(), before)
        self._reached, is_watched = now, not table.session.allows(Can.PLAY)
        if now == before:
            return
        # Other people's moves, which an online table does not wait for, leave it open.
        movers = {moment.seat for moment in table.game.history()[before + 1 : now + 1]}
        if now < before or is_watched or movers & {*table.session.people_here()}:
            self.close()
        is_leap = now < before or (is_watched and now - before > _MOST_STEPPED)
        if is_quietly or is_leap or not self._is_wanted():
            return
        span = max(self._span[0] if table.has_interlude else before, now - _MOST_NEW), now
        if self._interlude((max(before, span[0]), now)) and (interlude := self._interlude(span)):
            self._span, table.has_interlude = span, True
            self.services.browser.later(EndInterlude().wire(), round(1000 * _length(interlude)))

    def before_render(self) -> None:
        if self.table.shown is not None and self.table.session.allows(Can.PLAY):
            self.close()

    def card(self, scene: Scene[Any]) -> Child:
        interlude = self.table.has_interlude and self._interlude(self._span)
        if not interlude:
            return None
        section = h(
            "section.interlude",
            _contents(scene.t, interlude),
            id="interlude",
            also=interlude.css_class,
            aria_label=interlude.title,
            data_do=EndInterlude().wire(),
            style=f"--length:{_length(interlude):.1f}s",
        )
        # A new parent for each interlude starts its animations again when one follows another directly.
        return h(".interlude-frame", section, id=f"interlude-at-{self._span[1]}")

    def _position(self) -> int:
        """How far play has come. A player who looks back and forth through the game does not change that."""
        table = self.table
        return len(table.game.moves) if table.shown is None or table.session.allows(Can.PLAY) else table.shown

    def _is_wanted(self) -> bool:
        """A screen reader is told everything anyway, and whoever hurries a table of bots wants its end."""
        session, settings = self.table.session, self.services.store.settings
        is_hurried = settings.pace == "instant" or session.bots.is_hurried
        return settings.reader == "off" and not (is_hurried and not session.people_here())

    def _interlude(self, span: tuple[int, int]) -> Interlude | None:
        history = self.table.game.history()[: span[1] + 1]
        interlude = self.table.view.story.interlude(self.t, history, span[1] - span[0])
        if interlude and interlude.has_standings:
            standings = Beat(_standings(self.t, history), _STANDINGS_SECONDS)
            return interlude._replace(beats=[*interlude.beats, standings])
        return interlude


def _length(interlude: Interlude) -> float:
    return sum(beat.seconds for beat in interlude.beats)


def _contents(t: Translator, interlude: Interlude) -> Child:
    starts = accumulate((beat.seconds for beat in interlude.beats), initial=0.0)
    beats = (
        h(".beat", beat.content, style=f"--at:{start:.1f}s")
        for beat, start in zip(interlude.beats, starts, strict=False)
    )
    skip = button(
        EndInterlude(), t.say("table.skip-interlude"), icon("skip"), id="skip-interlude", data_next=True
    )
    return [h("header", h("h2.display", interlude.title), skip), h(".beats", beats)]


def _standings(t: Translator, history: Sequence[Moment]) -> Html:
    """The seats in order of their points, with what each has gained in the round that has just ended."""
    state = history[-1].view
    start = next(moment.view for moment in history if moment.view.round >= state.round - 1)
    scores, earlier = state.scores(), start.scores()
    seats = (
        h(
            "li",
            face(t, seat),
            h("b", scores[seat]),
            h("bdi", t.name(seat)),
            h("span.change", signed(scores[seat] - earlier[seat])),
            also=f"seat-{seat}",
            style=f"--rank:{rank}",
        )
        for rank, seat in enumerate(sorted(range(state.players), key=lambda seat: -scores[seat]))
    )
    return h(".standings", h("h3", t.say("table.standings")), h("ol", seats))
