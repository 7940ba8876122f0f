"""Jungle Rumble on the page."""

from ilha.core.events import Forced
from ilha.jungle_rumble import act, feed
from ilha_web.game_view import GameView
from ilha_web.jungle_rumble.board import board
from ilha_web.jungle_rumble.pictures import CATEGORY_SPRITES, event_sprite
from ilha_web.jungle_rumble.position import position, round_label

VIEW = GameView(
    board=board,
    position=position,
    event_sprite=event_sprite,
    category_sprites=CATEGORY_SPRITES,
    is_quiet=lambda move: isinstance(move, act.Done | feed.Feed),
    is_routine=lambda event: isinstance(event, Forced) and isinstance(event.move, feed.Feed),
    round_label=round_label,
    link_messages=(18, 18),
)
