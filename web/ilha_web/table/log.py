"""What has happened: the log, the recap, and the latest news in brief."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from ilha.core.events import Forced, RoundStarted, TurnStarted
from ilha.core.message import Event
from ilha.game import Moment
from ilha.text import Speaker
from ilha_web.game_view import GameView
from ilha_web.markup import Html, classes, h
from ilha_web.widgets import button, capital, icon, seat_mark, sprite, tool

_RECENT = 20
_HEADLINES = 4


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

    def news(self, t: Speaker, moments: Sequence[Moment], viewer: int) -> str:
        """In brief: what the others chose, and what the rules did to the viewer unasked."""
        told = [event for moment in moments for event in self._headlines(moment, viewer)]
        if not told:
            told = [event for event in moments[-1].events if not isinstance(event, TurnStarted | Forced)]
            return t.sentences(capital(t.words(event)) for event in told[-_HEADLINES:])
        # One field or river stands for a run of them.
        runs = [
            list(run) for _, run in groupby(told, lambda event: (event.kind, getattr(event, "seat", None)))
        ]
        milestones = [at for at, run in enumerate(runs) if self._view.is_milestone(run[0])]
        if milestones:
            latest, *since = runs[milestones[-1] :]
            runs = [latest[-1:], *since[1 - _HEADLINES :]]
        return t.sentences(_in_brief(t, run) for run in runs[-_HEADLINES:])

    def _headlines(self, moment: Moment, viewer: int) -> Iterator[Event]:
        chosen = moment.move is not None and moment.seat != viewer and not self._view.is_quiet(moment.move)
        for event in self._view.gist(moment.events):
            if isinstance(event, Forced):
                chosen = event.seat == viewer and not self._view.is_quiet(event.move)
                if chosen:
                    yield event
            elif chosen or isinstance(event, RoundStarted) or self._view.is_milestone(event):
                chosen = False
                yield event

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


def _in_brief(t: Speaker, run: Sequence[Event]) -> str:
    first = capital(t.words(run[0]))
    return t.say("table.run", first=first, count=len(run) - 1) if len(run) > 1 else first
