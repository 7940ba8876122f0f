"""Formosa Tea's board, as the table sees it."""

from collections.abc import Sequence

from ilha.core.events import Forced
from ilha.core.message import Event
from ilha.formosa_tea.rules.events import Exported, Picked, WorkEnded, WorkerPlaced
from ilha.formosa_tea.rules.harvest import TakeBud
from ilha.formosa_tea.rules.process import Skip, Step
from ilha.formosa_tea.rules.turn import End, Pass
from ilha.formosa_tea.text.words import round_label
from ilha_web.games.formosa_tea import event_views
from ilha_web.games.formosa_tea.actions import actions, chooser_due
from ilha_web.games.formosa_tea.board import board
from ilha_web.games.formosa_tea.story import STORY
from ilha_web.table.game_view import GameView

_CATEGORY_SPRITES = {
    "exports": "ft-ship",
    "good": "ft-grade-good",
    "scented": "ft-cube-scented",
    "rewards": "ft-effect-points",
    "domestic": "ft-effect-domestic",
    "technology": "ft-effect-tech",
    "events": "ft-event-other",
}


def _gist(events: Sequence[Event]) -> Sequence[Event]:
    """What was picked says more than who was sent."""
    picked = any(isinstance(event, Picked) for event in events)
    return [event for event in events if not (picked and isinstance(event, WorkerPlaced))]


VIEW = GameView(
    board=board,
    actions=actions,
    event_sprite=event_views.event_sprite,
    category_sprites=_CATEGORY_SPRITES,
    is_quiet=lambda move: isinstance(move, End | Pass | Skip | Step | TakeBud),
    is_routine=lambda event: isinstance(event, Forced) and isinstance(event.move, End),
    round_label=round_label,
    link_messages=(100, 80),
    is_milestone=lambda event: isinstance(event, Exported | WorkEnded),
    gist=_gist,
    chooser_due=chooser_due,
    own_places="estate-{}".format,
    places=event_views.places,
    story=STORY,
)
