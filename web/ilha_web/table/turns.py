"""A game's history cut into turns, and each turn in a line."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from ilha.core.events import Forced, RoundStarted, TurnStarted
from ilha.core.message import Event
from ilha.game import Moment
from ilha.text import Translator
from ilha_web.table.game_view import GameView
from ilha_web.ui.widgets import capital


def turns(view: GameView, history: Sequence[Moment]) -> list[range]:
    """The numbers of each turn's decisions. A rival's small choice stays in the turn that caused it."""
    starts: list[int] = []
    mover = None
    for number, moment in enumerate(history[1:], 1):
        is_new = any(isinstance(event, TurnStarted | RoundStarted) for event in history[number - 1].events)
        is_quiet = moment.move is not None and view.is_quiet(moment.move)
        if is_new or not starts or (moment.seat != mover and not is_quiet):
            starts.append(number)
            mover = moment.seat
    return [range(*pair) for pair in zip(starts, [*starts[1:], len(history)], strict=False)]


def summary(t: Translator, view: GameView, moments: Sequence[Moment]) -> str:
    """Every real choice among them, or else the first thing that happened."""
    told = [event for moment in moments for event in _headlines(view, moment)]
    return in_brief(t, told) or steps(t, view, moments[0])[0][1]


def in_brief(t: Translator, events: Sequence[Event]) -> str:
    """The events in sentences. Neighbours that read the same are told once, with their number."""
    return t.sentences(_in_brief(t, run) for run in _runs(t, events))


def steps(t: Translator, view: GameView, moment: Moment) -> list[tuple[Event | None, str]]:
    """A decision's events with their sentences; never empty."""
    events = (
        event for event in moment.events if not (view.is_routine(event) or isinstance(event, TurnStarted))
    )
    lines: list[tuple[Event | None, str]] = [(event, capital(t.words(event))) for event in events]
    if not lines and moment.move and moment.seat is not None:
        lines.append((None, t.say("table.played", seat=t.name(moment.seat), move=t.words(moment.move))))
    return lines


def places(view: GameView, moments: Sequence[Moment]) -> str:
    found = (place for moment in moments for event in moment.events for place in view.places(event))
    return " ".join(dict.fromkeys(found))


def _headlines(view: GameView, moment: Moment) -> Iterator[Event]:
    chosen = moment.move is not None and not view.is_quiet(moment.move)
    for event in view.gist(moment.events):
        if isinstance(event, Forced):
            chosen = not view.is_quiet(event.move)
        elif isinstance(event, RoundStarted):
            chosen = False
        elif chosen or view.is_milestone(event):
            chosen = False
            yield event


def _runs(t: Translator, events: Sequence[Event]) -> list[list[Event]]:
    """Groups one seat's neighbouring events that read the same, since the first is told for them all."""
    runs = groupby(events, lambda event: (t.words(event), getattr(event, "seat", None)))
    return [list(run) for _, run in runs]


def _in_brief(t: Translator, run: Sequence[Event]) -> str:
    first = capital(t.words(run[0]))
    return t.say("table.run", first=first, count=len(run)) if len(run) > 1 else first
