"""Jungle Rumble's board, as the table sees it."""

from ilha.core.events import Forced
from ilha.core.message import Event
from ilha.jungle_rumble.rules import act, events, feed
from ilha.jungle_rumble.text.words import round_label
from ilha_web.games.jungle_rumble.actions import actions, prompt
from ilha_web.games.jungle_rumble.board import board
from ilha_web.games.jungle_rumble.event_views import places
from ilha_web.games.jungle_rumble.pictures import CATEGORY_SPRITES, event_sprite
from ilha_web.games.jungle_rumble.story import STORY
from ilha_web.table.game_view import GameView


def _is_routine(event: Event) -> bool:
    if isinstance(event, Forced):
        return isinstance(event.move, feed.Feed)
    return isinstance(event, events.Fed) and not event.food


VIEW = GameView(
    board=board,
    actions=actions,
    prompt=prompt,
    event_sprite=event_sprite,
    category_sprites=CATEGORY_SPRITES,
    is_quiet=lambda move: isinstance(move, act.Done | feed.Feed),
    is_routine=_is_routine,
    round_label=round_label,
    link_messages=(18, 18),
    is_milestone=lambda event: isinstance(event, events.Starved | events.EndTriggered),
    own_places="food-{0} gold-{0} awake-{0}".format,
    places=places,
    story=STORY,
)
