"""Jungle Rumble's interludes: how each village was fed when a round ends, and the last round's bell."""

from collections.abc import Sequence
from itertools import pairwise

from ilha.game import Moment
from ilha.jungle_rumble.rules import events
from ilha.jungle_rumble.rules.state import JungleState
from ilha.text import Translator
from ilha_web.table.story import Beat, Interlude, events_of
from ilha_web.ui.markup import Html, h
from ilha_web.ui.widgets import sprite

_FEEDING_SECONDS, _BELL_SECONDS = 1.3, 3.0
_MOST_CATS = 3


def interlude(t: Translator, history: Sequence[Moment], new: int) -> Interlude | None:
    happened, state = events_of(history[-new:]), history[-1].view
    assert isinstance(state, JungleState)
    if state.player is None:
        return None
    bells = [
        Beat(_bell(t, event), _BELL_SECONDS) for event in happened if isinstance(event, events.EndTriggered)
    ]
    if state.round == history[-new - 1].view.round:
        return Interlude(t.say("story.bell-title"), bells, "jr-dusk") if bells else None
    feeding = Beat(_feeding(t, history, state), _FEEDING_SECONDS)
    return Interlude(
        t.say("story.night-title", round=state.round - 1), [feeding, *bells], "jr-dusk", has_standings=True
    )


def _feeding(t: Translator, history: Sequence[Moment], state: JungleState) -> Html:
    """Each village's cats at their bowl, as it was fed in the round that has just ended."""
    of_round = (moment for before, moment in pairwise(history) if before.view.round == state.round - 1)
    meals = {
        event.seat: event for event in events_of(of_round) if isinstance(event, events.Fed | events.Starved)
    }
    villages = (_meal(t, meals[seat], state.villages[seat].cats) for seat in sorted(meals))
    return h(".jr-feeding", h("h3", t.say("story.feeding")), h("ul", villages))


def _meal(t: Translator, meal: events.Fed | events.Starved, cats: int) -> Html:
    if isinstance(meal, events.Starved):
        bowl, pose, words = "jr-penalty", "awake", t.say("story.hungry", count=meal.penalties)
    else:
        bowl, pose = "jr-bowl", "asleep"
        words = t.say("story.ate", food=meal.food) if meal.food else t.say("story.ate-free")
    return h(
        "li",
        h("span.cats", [sprite(f"jr-cat-{meal.seat}-{pose}")] * min(cats, _MOST_CATS)),
        sprite(bowl, "bowl"),
        h("bdi", t.name(meal.seat)),
        h("span.meal", words),
        also=f"seat-{meal.seat} {meal.kind}",
    )


def _bell(t: Translator, event: events.EndTriggered) -> Html:
    return h(".jr-last-bell", sprite("jr-bell"), h("h3", t.words(event)))
