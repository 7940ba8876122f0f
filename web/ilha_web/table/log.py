"""What has happened: the log, the recap, and the latest news in brief."""

from collections.abc import Sequence

from ilha.core.events import Forced, RoundStarted, TurnStarted
from ilha.core.game import Moment
from ilha.core.message import Event
from ilha.text import Speaker
from ilha_web.game_view import GameView
from ilha_web.markup import Html, classes, h
from ilha_web.widgets import button, capital, icon, seat_mark, sprite, tool

_RECENT = 20


class Log:
    def __init__(self, view: GameView) -> None:
        self._view = view
        self._voice: tuple[str, ...] = ()
        self._lines: dict[Moment, Html] = {}
        self.is_whole = False

    def render(self, t: Speaker, history: Sequence[Moment], shown: int | None) -> Html:
        first = (
            0
            if self.is_whole
            else max(min(len(history) - _RECENT, len(history) if shown is None else shown), 0)
        )
        self._listen(t, history)
        entries = (
            h(
                "li",
                h(
                    "button",
                    self._moment(t, history[number]),
                    type="button",
                    tabindex=-1,
                    data_do="show",
                    data_arg=number,
                    aria_current=number == shown or None,
                ),
                id=f"log-{number}",
            )
            for number in range(first, len(history))
        )
        earlier = first > 0 and button("whole-log", t.say("table.whole-log"), also="link")
        return h(
            "section.log",
            h("h2", icon("log"), t.say("table.log"), id="log-title"),
            h(
                ".scroller",
                h("div", earlier, h("ol", entries)),
                tabindex=0,
                role="group",
                aria_labelledby="log-title",
            ),
            id="log",
        )

    def recap(self, t: Speaker, history: Sequence[Moment], seen: int) -> Html:
        self._listen(t, history)
        lines = (self._moment(t, moment) for moment in history[seen + 1 :])
        heading = h("h2", t.say("table.recap" if seen else "table.so-far"), id="recap-title")
        return h(
            "section.recap",
            h("header", heading, tool("close-recap", "close", t.say("app.close"))),
            h(".scroller", h("div", lines), tabindex=0, role="group", aria_labelledby="recap-title"),
            id="recap",
        )

    def news(self, t: Speaker, moment: Moment) -> str:
        """The latest decision in brief, from the first thing that the rules did unasked: it may surprise."""
        events = [
            one for one in moment.events if not (isinstance(one, TurnStarted) or self._view.is_routine(one))
        ]
        forced = next((index for index, event in enumerate(events) if isinstance(event, Forced)), 0)
        return t.sentences(capital(t.words(event)) for event in events[forced:])

    def _listen(self, t: Speaker, history: Sequence[Moment]) -> None:
        voice = (t.language, *map(t.name, range(history[0].view.players)))
        if voice != self._voice:
            self._voice, self._lines = voice, {}

    def _moment(self, t: Speaker, moment: Moment) -> Html:
        if moment not in self._lines:
            lines = [self._line(t, event) for event in moment.events if not self._view.is_routine(event)]
            if not lines and moment.move:
                said = t.say("table.played", seat=t.name(moment.seat or 0), move=t.words(moment.move))
                lines = [h("span.line", seat_mark(moment.seat or 0), h("span", said))]
            self._lines[moment] = h("span.moment", lines)
        return self._lines[moment]

    def _line(self, t: Speaker, event: Event) -> Html:
        seat, picture = getattr(event, "seat", None), self._view.event_sprite(event)
        mark = sprite(picture) if picture else icon("info") if seat is None else seat_mark(seat)
        kind = classes(
            round=isinstance(event, RoundStarted),
            turn=isinstance(event, TurnStarted),
            forced=isinstance(event, Forced),
        )
        return h(
            "span.line",
            mark,
            h("span", capital(t.words(event))),
            also=kind if seat is None else f"{kind} seat-{seat}",
        )
