"""The interlude between rounds: night falls, the masters move, the event's card turns, and morning comes."""

from collections.abc import Sequence

from ilha.core.message import Event
from ilha.formosa_tea.rules import events
from ilha.formosa_tea.rules.components import History
from ilha.formosa_tea.rules.state import TeaState
from ilha.formosa_tea.text import words
from ilha.game import Moment
from ilha.text import Translator
from ilha_web.table.story import Beat, Interlude, events_of
from ilha_web.ui.markup import Html, classes, h
from ilha_web.ui.pieces import picture
from ilha_web.ui.widgets import SEAT_COLOURS, capital, face, sprite

_NIGHT_SECONDS, _EVENT_SECONDS, _MORNING_SECONDS = 1.4, 3.2, 1.2
_ALONE_SECONDS = 1.4  # More for the last part, when no standings follow to keep it in view.


def interlude(t: Translator, history: Sequence[Moment], new: int) -> Interlude | None:
    """A player's choice may come between the parts, which are then shown in separate interludes."""
    happened, state = events_of(history[-new:]), history[-1].view
    latest = {type(event): at for at, event in enumerate(happened)}
    night = latest.get(events.WorkEnded, -1)
    card, morning = (latest.get(kind, -1) for kind in (events.HistoryHappened, events.WorkersReturned))
    has_night, has_card, has_morning = night >= 0, card > night, morning > max(night, card)
    if not (has_night or has_card or has_morning):
        return None
    assert isinstance(state, TeaState)
    ended, beats = state.round - has_morning, []
    if has_night:
        beats.append(Beat(_masters(t, happened[night : card if has_card else None]), _NIGHT_SECONDS))
    if has_card:
        beats.append(Beat(_event_card(t, state.timeline[ended - 1]), _EVENT_SECONDS))
    if has_morning:
        beats.append(Beat(_morning(t, state, happened[morning:]), _MORNING_SECONDS))
    else:
        beats[-1] = beats[-1]._replace(seconds=beats[-1].seconds + _ALONE_SECONDS)
    css_class = classes(ft_night=True, ft_to_morning=has_morning)
    return Interlude(t.say("story.night-title", round=ended), beats, css_class, has_standings=has_morning)


def _masters(t: Translator, happened: Sequence[Event]) -> Html:
    moves = [
        h(
            "li",
            face(t, event.seat),
            picture("ft-master", also="walker", tint=SEAT_COLOURS[event.seat]),
            sprite(f"ft-cube-{event.track}"),
            h("span", capital(t.term("step", event.step)), aria_hidden=True)
            if isinstance(event, events.MasterMoved)
            else sprite("ft-track-end"),
            h("span.sr-only", t.words(event)),
        )
        for event in happened
        if isinstance(event, events.MasterMoved | events.MasterArrived)
    ]
    heading = h("h3", t.say("story.masters-move" if moves else "story.masters-rest"))
    return h(".ft-night-work", heading, bool(moves) and h("ul", moves))


def _event_card(t: Translator, card: History) -> Html:
    _, *rules = words.history(t, card).split("\n")
    story = rules.pop() if t.knows(f"text.story.{card.name}") else ""
    return h(
        ".ft-event-card",
        sprite(f"ft-event-{card.name if t.knows(f'history.{card.name}') else 'other'}"),
        h("h3", h("span.year", card.year), " ", t.term("history", card.name)),
        bool(story) and h("p.story", story),
        bool(rules) and h("p.rule", t.sentences(rules)),
    )


def _morning(t: Translator, state: TeaState, happened: Sequence[Event]) -> Html:
    grown = sum(event.count for event in happened if isinstance(event, events.LeavesGrew))
    weather = [event for event in happened if isinstance(event, events.WeatherChanged)]
    joined = [event for event in happened if isinstance(event, events.MasterJoined)]
    tiles = (sprite(f"ft-weather-{state.moisture(column)}") for column in range(state.box.columns))
    return h(
        ".ft-morning",
        h("h3", words.round_label(t, state)),
        h("p.weather", tiles, role="img", aria_label=t.sentences(map(t.words, weather))),
        grown > 0 and h("p.growth", sprite("ft-effect-harvest"), t.say("story.leaves", count=grown)),
        (h("p", sprite("ft-teapot"), t.words(event)) for event in joined),
    )
