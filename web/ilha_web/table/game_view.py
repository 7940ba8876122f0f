"""What the table needs of a game in order to draw it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from ilha import Move
from ilha.core.message import Event
from ilha.text import Translator
from ilha_web.table.story import Story
from ilha_web.ui.markup import Child, Html
from ilha_web.ui.scene import Scene, Subject


class GameView(NamedTuple):
    """A game's board, and how its moves and events are shown."""

    board: Callable[[Scene[Any]], Html]  # a frame of regions
    actions: Callable[[Scene[Any]], Child]  # the controls that stand beside the prompt
    event_sprite: Callable[[Event], str]
    category_sprites: Mapping[str, str]
    is_quiet: Callable[[Move], bool]  # not worth a pause when a bot plays it
    is_routine: Callable[[Event], bool]  # not worth a line in the log
    round_label: Callable[[Translator, Any], str]
    link_messages: tuple[int, int]  # between two people: played plainly, and with standing orders
    is_milestone: Callable[[Event], bool] = lambda _: False  # in its turn's one line, whoever caused it
    gist: Callable[[Sequence[Event]], Sequence[Event]] = tuple  # a move's events, the telling one first
    places: Callable[[Event], Iterable[str]] = lambda _: ()  # where it happened, as words of `data-place`
    chooser_due: Callable[[Any], Subject | None] = lambda _: None  # what opens by itself, in this state
    own_places: Callable[[int], str] = lambda _: ""  # a seat's own area, as words of `data-place`
    story: Story = Story()
    prompt: Callable[[Scene[Any]], str] = lambda _: ""  # words to use in place of the engine's prompt, if any
